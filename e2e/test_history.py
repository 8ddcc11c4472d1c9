"""The browser's history remembers which game was open at each of its entries."""

from playwright.sync_api import expect

from planting import PLANT, PLANTER

# The settings name a game in their replies, and each reply's heading is the game that was sent.
ECHO = """
import json
def handle(text, handle=handle):
    message, reply = json.loads(text), json.loads(handle(text))
    if "address" in message:
        back = ["a", {"href": "#/players", "data-back": True}, "Replace"]
        heading = ["h1", {}, f"{message['address']} {message.get('game')}"]
        reply = {**reply, "screen": ["main", {}, heading, back], "index": None}
        if message["address"] == "#/settings":
            reply["game"] = "abc"
    return json.dumps(reply)
"""


def test_a_game_is_sent_back_from_its_own_entry_and_from_no_other(revisit):
    visitor = revisit()
    visitor.page.add_init_script(f"{PLANTER}; ({PLANT})({ECHO!r})")
    page = visitor.open(address="#/settings")
    heading = page.locator("h1")
    expect(heading).to_have_text("#/settings None")
    visitor.reload()
    expect(heading).to_have_text("#/settings abc")
    visitor.go("#/")
    expect(heading).to_have_text("#/ None")
    page.go_back()
    expect(heading).to_have_text("#/settings abc")
    page.get_by_text("Replace").click()
    expect(heading).to_have_text("#/players None")
