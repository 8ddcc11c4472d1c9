from support.playing import arranged
from support.seated import Browser
from truhla.games.track.rules.bird_wedding import FORFEITS


def test_done_lies_in_one_place_on_every_card_and_a_refusal_never_does():
    boxes = {"done": set(), "refuse": set()}
    for field in FORFEITS:
        browser = Browser.at_table("bird-wedding", "Eva", "Kuba", options={"forfeits": True})
        state = browser.match.state
        pawns = (state.pawns[0]._replace(field=field), state.pawns[1])
        arranged(browser.match, state._replace(pawns=pawns, owes_forfeit=True))
        browser.send("size", width=1180, height=762)
        for key, target in browser.screen.scene.targets.items():
            boxes.get(key, set()).add(round(target.box.centre.y))
    assert len(boxes["done"]) == len(boxes["refuse"]) == 1
    assert boxes["done"] != boxes["refuse"]
