"""The voice, with the rules of WebKit's and Android's speech imitated in Chromium."""

import json

import pytest

from tapping import PHONE, TABLET
from truhla.app.storage.players import Profile

# `heard` is what has begun to sound. It goes on until `finish()` or `cancel()`.
SPEECH = """(voices) => {
  Object.assign(window, { heard: [], cancels: 0 });
  window.SpeechSynthesisUtterance = class extends EventTarget {
    constructor(text) { super(); this.text = text; }
  };
  const fire = (utterance, type, more) => {
    const event = Object.assign(new Event(type), more);
    utterance[`on${type}`]?.(event);
    utterance.dispatchEvent(event);
  };
  let [current, unlocked] = [null, false];
  const end = (type, more) => {
    const ended = current;
    current = null;
    if (ended) fire(ended, type, more);
  };
  window.finish = () => end("end");
  Object.defineProperty(speechSynthesis, "speaking", { get: () => current !== null });
  Object.assign(speechSynthesis, {
    getVoices: () => voices,
    speak(utterance) {
      unlocked ||= window.event?.isTrusted && /^(click|pointerup|keydown)$/.test(event.type);
      if (!unlocked || !utterance.text) return;
      current = utterance;
      setTimeout(() => {
        if (current !== utterance) return;
        if (utterance.voice.absent) return end("error", { error: "synthesis-failed" });
        heard.push({ voice: utterance.voice.name, text: utterance.text });
        fire(utterance, "start");
      }, 40);
    },
    cancel() {
      cancels++;
      end("error", { error: "canceled" });
      // The system's word of it comes late, and ends whatever is current by then.
      setTimeout(end, 20, "end");
    },
  });
}"""


def voice(name, lang, **more):
    return {"name": name, "lang": lang, "localService": True, **more}


APPLE = [
    voice(name, lang, default=True)
    for name, lang in [("Bad News", "en-US"), ("Grandpa", "en-GB"), ("Daniel", "en-GB")]
]
ANDROID = [voice("Britain", "en_GB", absent=True), voice("India", "en_IN")]


@pytest.fixture
def table(revisit):
    """Starts a game of Ludo for a child who cannot read, on a device with these voices."""

    def start(voices, size=PHONE):
        visitor = revisit(size, locale="en-GB")
        visitor.page.add_init_script(f"({SPEECH})({json.dumps(voices)})")
        visitor.open()
        visitor.store_meanwhile(
            {"player/kuba": Profile("kuba", "Kuba", 0, "fox", cannot_read=True).dumps()}
        )
        visitor.start("ludo", ["Kuba", "Eva"])
        return visitor

    return start


def heard(page, nth):
    page.wait_for_function("(nth) => heard.length > nth", arg=nth, timeout=10_000)
    return page.evaluate("heard")[nth]


def tap_wrongly(page):
    page.get_by_test_id("board").tap(position={"x": 60, "y": 200})


def test_the_first_instruction_is_heard_in_an_ordinary_voice(table):
    page = table(APPLE).page
    first = heard(page, 0)
    assert "pawns there wins" in first["text"]
    assert (first["voice"], page.evaluate("cancels")) == ("Daniel", 0)


def test_words_that_interrupt_others_are_heard(table):
    page = table(APPLE).page
    heard(page, 0)
    tap_wrongly(page)
    assert "Tap the die first" in heard(page, 1)["text"]
    assert page.evaluate("cancels") == 1

    page.evaluate("finish()")
    tap_wrongly(page)
    assert "Tap the die first" in heard(page, 2)["text"]
    assert page.evaluate("cancels") == 1


def test_a_reopened_table_says_its_instruction_at_the_first_touch(table):
    visitor = table(APPLE, TABLET)
    page = visitor.reload()
    assert page.evaluate("heard") == []
    page.get_by_role("heading", level=1).tap()
    assert "Kuba" in heard(page, 0)["text"]


def test_a_voice_that_is_listed_but_not_installed_is_passed_over(table):
    first = heard(table(ANDROID).page, 0)
    assert first["voice"] == "India"
    assert "pawns there wins" in first["text"]
