import truhla
from support.advising import reason
from support.playing import played, refusal
from support.seated import Browser, words_in

LOW, HIGH = "roll 2 2 3", "roll 1 1 6"


def test_a_liar_has_up_to_three_throws_and_only_the_last_counts():
    match = played("liar", HIGH, "again", HIGH, "again", LOW, throws=3)
    assert refusal(match, "again").startswith("You have no throw left")
    match.play("claim 260")
    assert match.observe(1)["table"]["rethrows"] == 2
    match.play("doubt")
    assert match.scores == (1, 0)


def test_whoever_believes_has_all_the_throws_again():
    match = played("liar", LOW, "again", LOW, "claim 7", "believe", LOW, throws=2)
    assert "again" in match.legal()


def test_usually_there_is_one_throw():
    assert "again" not in played("liar", LOW).legal() + played("mia", "roll 1 3").legal()


def test_a_bot_throws_again_only_when_it_has_too_little():
    begun = (HIGH, "claim 205", "believe")
    short = played("liar", *begun, LOW, throws=3)
    assert truhla.choose(short, "medium", seed=1) == "again"
    assert truhla.choose(played("liar", *begun, HIGH, throws=3), "medium", seed=1) == "claim 260"
    assert "6%" in reason(short, "again")  # 220, 260 or 300: 7 of 216, twice


def test_the_table_offers_another_throw_and_says_which_this_is():
    browser = Browser.at_table("liar", "Eva", "Kuba", options={"throws": 3}, actions=[LOW])
    browser.tap("again")
    assert "Throw 2 of 3" in browser.screen.scene.status


def test_the_forfeit_is_named_at_the_start_and_in_the_result():
    options = {"forfeit": "handstand"}
    browser = Browser.at_table("mia", "Eva", "Kuba", options=options)
    assert "Whoever loses does a handstand" in browser.screen.scene.status
    lies = ["roll 1 3", "claim 66", "doubt"] * 5
    browser = Browser.at_table("mia", "Eva", "Kuba", options=options, actions=lies)
    assert "Eva has five penalty chips, and now does a handstand" in words_in(browser.tree)
