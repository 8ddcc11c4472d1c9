"""The voice for a player who cannot read yet, with the browser's speech replaced by a recorder."""

import pytest

from tapping import PHONE
from truhla.app.storage.roster import Profile

RECORDER = """
window.heard = [];
window.voices = [
  { lang: "cs-CZ", name: "remote cs", localService: false, default: true },
  { lang: "en-GB", name: "remote en", localService: false },
];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.assign(speechSynthesis, {
  getVoices: () => voices,
  speak: (it) => it.text && heard.push(`${it.voice.name}: ${it.text}`) && it.onstart(),
});
"""
INSTALL = """(lang) => {
  voices.push({ lang: "de-DE", name: "German", localService: true });
  voices.push({ lang, name: "local", localService: true });
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
}"""


@pytest.mark.parametrize(
    ("language", "aim", "refusal"),
    [("cs", "Vyhrává", "Nejdřív"), ("en", "pawns there wins", "Tap the die first")],
)
def test_only_a_local_voice_reads_the_lesson_the_prompt_and_a_refusal(
    revisit, language, aim, refusal
):
    visitor = revisit(PHONE)
    page = visitor.page
    page.add_init_script(RECORDER)
    visitor.open(f"lang={language}&seed=7&speed=instant")
    visitor.store_meanwhile(
        {"player/kuba": Profile("kuba", "Kuba", 0, "fox", cannot_read=True).dumps()}
    )
    visitor.start("ludo", ["Kuba", "Eva"])
    page.get_by_test_id("lesson").wait_for()
    page.wait_for_timeout(200)
    assert page.evaluate("heard") == []

    page.evaluate(INSTALL, f"{language}-XX")
    page.wait_for_function("() => heard.length")
    (first,) = page.evaluate("heard")
    assert first.startswith("local: ")
    assert aim in first
    assert "Kuba" in first

    page.get_by_test_id("board").tap(position={"x": 60, "y": 200})
    page.wait_for_function("() => heard.length > 1")
    assert refusal in page.evaluate("heard[1]")
    assert aim not in page.evaluate("heard[1]")
