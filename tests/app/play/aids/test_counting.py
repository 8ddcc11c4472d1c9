"""“I count myself”: a learner's action waits for their answer."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

import truhla
from support.household import backup_of, restored
from support.seated import Browser, participants, walk, words_in
from truhla.app.family.players_screen import address
from truhla.app.session.answering import answers_of
from truhla.app.session.seating import new_game
from truhla.app.storage.answers import KEPT, Answer, Answers
from truhla.app.storage.players import delete, merge, separate
from truhla.app.storage.records import Ruleset
from truhla.app.storage.roster import Profile
from truhla.sums import asks_sums


def table(tile, *who, seed=7, options=None, real_dice=False, records=None, **profile):
    """Eva is the one who is learning."""
    seats = participants(*(who or ("Eva", "@easy")))
    game = new_game(tile, Ruleset("book", options or {}), seats, 0, seed, 0)
    eva = Profile("eva", "Eva", 0, "fox", learns_to_count=True, **profile)
    records = {"player/eva": eva.dumps(), **(records or {})}
    records[f"playing/{game.id}"] = replace(game, real_dice=real_dice).dumps()
    return Browser(records, f"#/play/{tile}", game=game.id)


def asked(browser):
    return browser.screen.session.questions.asked


def press(device, **attributes):
    wanted = {key.replace("_", "-"): it for key, it in attributes.items()}.items()
    button = next(it for it in walk(device.tree) if wanted <= it[1].items())
    device.do(*button[1]["onClick"]["command"])


def say(device, number):
    for digit in str(number):
        getattr(device, "host", device).now += 1000
        press(device, data_digit=int(digit))


def until_asked(browser, random=None):
    random = random or Random(1)
    while not browser.find("sum") and not browser.find("result"):
        browser.step(random.choice)
    return browser


def thrown(tile, *faces, **more):
    browser = table(tile, real_dice=True, **more)
    for face in faces:
        browser.do("face", face)
    return browser


def record(browser, player="eva"):
    return [it.right for it in answers_of(browser.app.context.store, player).latest]


def painted(browser):
    sprites = browser.screen.scene.sprites.values()
    return json.dumps([list(it.art.shapes()) for it in sprites if it.alpha], ensure_ascii=False)


def test_the_product_is_nowhere_until_it_is_answered():
    browser = thrown("multiply", 4, 6, cannot_read=True)
    spoken = next(it for it in walk(browser.tree) if it[0] == "spoken")
    assert "What is 4 times 6?" in words_in(spoken)
    assert "24" not in words_in(browser.tree)
    assert '"24"' not in painted(browser)
    assert (browser.frame["actions"], browser.frame["pause"]) == (0, None)
    browser.go("#/play/multiply/menu")
    assert "24" not in words_in(browser.tree)
    browser.go("#/play/multiply")
    say(browser, 24)
    assert browser.match.history == ("roll 4 6",)
    assert '"24"' in painted(browser)
    assert record(browser) == [True]


def test_the_dice_fall_before_the_question_and_not_again_after_it():
    browser = table("multiply")
    browser.tap("cup")
    falling = {it["id"]: it["at"] for it in browser.frame["sprites"] if "keys" in it}
    dice = falling.keys() - {"cup"}
    assert len(dice) == 2
    assert not browser.frame["targets"]
    say(browser, asked(browser).answer)
    after = {it["id"]: it for it in browser.frame["sprites"]}
    assert all(after[it]["at"] == falling[it] and "keys" not in after[it] for it in dice)
    assert not {"rattle", "die"} & {name for _time, name in browser.frame["sounds"]}


def test_a_slip_brings_the_picture_and_costs_nothing():
    browser, careful = thrown("eyes", 4), thrown("eyes", 4)
    for it in (browser, careful):
        it.do("face", 3), it.do("face", 5)
    say(browser, 11)
    assert "Not 11, but never mind. Start at 4 and count on." in words_in(browser.tree)
    assert sum(it[0] == "circle" for it in walk(next(_pictures(browser)))) == 12
    say(browser, 12), say(careful, 12)
    assert browser.match.state == careful.match.state
    assert (record(browser), record(careful)) == ([False], [True])


def _pictures(browser):
    return (it for it in walk(browser.find("sum")) if it[1].get("role") == "img")


def test_a_double_tap_neither_slips_nor_answers_the_next_question():
    browser = thrown("heaven-and-hell", 2, 3)
    two = next(it for it in walk(browser.tree) if it[1].get("data-digit") == 2)[1]["onClick"]
    browser.do(*two["command"]), browser.do(*two["command"])
    say(browser, 5)
    browser.do(*two["command"])
    say(browser, 34)
    assert record(browser) == [True, True]
    help_ = browser.find("sum-help")[1]["onClick"]["command"]
    browser.do(*help_), browser.do(*help_)
    assert "59" not in words_in(browser.tree)


def test_a_reload_keeps_the_question_the_help_and_the_dice():
    browser = table("heaven-and-hell")
    browser.tap("cup")
    say(browser, asked(browser).answer)
    press(browser, data_testid="sum-help")
    again = browser.reloaded()
    assert asked(again) == asked(browser)
    assert next(_pictures(again))
    assert not any("keys" in it for it in again.frame["sprites"])
    say(again, asked(again).answer)
    assert record(again) == [True, False]


def test_undo_takes_back_a_choice_that_waits_but_never_a_throw_that_has_been_seen():
    browser = until_asked(table("good-ten"))
    assert browser.find("undo")[1]["disabled"]
    say(browser, asked(browser).answer)
    total = sum(browser.match.state.turn.faces)
    assert str(7 * total) not in json.dumps([it["label"] for it in browser.frame["targets"]])
    assert f'"{7 * total}"' not in painted(browser)
    browser.tap("box-7")
    press(browser, data_testid="undo")
    assert not browser.find("sum")
    for _again in range(2):
        browser.tap("box-7")
        say(browser, 7 * total)
        assert browser.match.scores[0] == 7 * total
        press(browser, data_testid="undo")
    assert record(browser) == [True, True]


def test_dice_that_are_picked_to_be_set_aside_are_not_added_up_for_a_learner():
    browser = thrown("ones-and-fives", 1, 5, 2, 3, 3, 4)
    for _die in range(2):
        browser.tap(next(it["id"] for it in browser.frame["targets"] if "aside the" in it["label"]))
    shown = [words_in(browser.tree), *words_painted(browser)]
    assert "150" not in " ".join(shown + [it["label"] for it in browser.frame["targets"]])
    browser.tap("bank")
    assert "100 + 50" in words_painted(browser)
    say(browser, 150)
    assert browser.match.scores[0] == 150


def test_neither_the_signs_of_vabank_nor_the_fines_of_eleven_tell_a_learner_what_they_make():
    vabank = thrown("vabank", 6, 4)
    assert [it["label"] for it in vabank.frame["targets"]][:3] == ["6 + 4", "6 − 4", "6 × 4"]
    assert "= 24" not in words_painted(vabank)
    assert "−15" not in words_painted(thrown("eleven", 2, 6))
    assert "−15" in words_painted(table("eleven", "Jan", "Eva"))


def test_real_dice_that_were_mistyped_can_be_taken_back_during_the_question():
    browser = thrown("multiply", 4, 6)
    assert not browser.find("dice-pad")
    browser.do("face", 1)
    press(browser, data_testid="undo")
    browser.do("face", 4), browser.do("face", 5)
    assert asked(browser).answer == 20


def test_the_last_throw_ends_the_game_only_once_it_is_answered():
    browser = table("heaven-and-hell", "Eva", options={"rounds": 1})
    browser.tap("cup")
    browser = browser.reloaded().settle()
    assert not any(key.startswith("finish") for key in browser.records)
    while asked(browser):
        say(browser, asked(browser).answer)
    assert browser.settle().find("result")


def test_nobody_else_is_asked():
    browser = table("multiply", "Jan", "@easy", "Eva")
    until_asked(browser)
    assert browser.match.length == 2


def test_a_robot_that_takes_over_is_not_asked():
    browser = table("multiply", "Eva", "Jan")
    browser.tap("cup")
    browser.do("level", 0, value="easy")
    assert browser.settle().match.length == 1


def test_the_question_goes_to_the_learners_own_phone_while_the_table_waits():
    browser = table("multiply", "Eva", "Jan")
    phone = browser.join(0)
    phone.tap("cup")
    assert phone.find("sum")
    assert not browser.find("sum")
    assert "Eva is counting" in words_in(browser.tree)
    browser.do(*phone.find("sum-help")[1]["onClick"]["command"])
    say(phone, asked(browser).answer)
    assert (browser.match.length, record(browser)) == (1, [True])


def test_dice_under_the_cup_are_asked_about_only_where_nobody_else_looks():
    alone = until_asked(table("mia"))
    assert alone.match.length == 0
    assert "rattle" in [name for _time, name in alone.frame["sounds"]]
    shared = table("mia", "Eva", "Jan")
    while shared.match.length == 0:
        shared.step(Random(1).choice)
        assert not shared.find("sum")


def test_a_question_about_a_hand_stays_under_the_cover_and_is_not_spoken():
    browser = until_asked(table("seventeen-and-four", "Jan", "Eva", cannot_read=True), Random(3))
    assert browser.screen.session.questions.is_private
    assert "plus" not in words_in(next(it for it in walk(browser.tree) if it[0] == "spoken"))
    again = browser.reloaded()
    assert again.find("cover")
    assert "plus" not in words_in(again.tree)
    again.do("take", 1)
    assert again.find("sum")


ASKING = [it for it in truhla.catalog() if it.skills and asks_sums(it, truhla.Match(it.id).game)]


@pytest.mark.parametrize("entry", ASKING, ids=lambda it: it.id)
def test_blind_taps_get_past_the_questions_of_any_game(entry):
    who, random = ("Eva", *["@easy"] * max(1, entry.players[0] - 1)), Random(2)
    games = (until_asked(table(entry.id, *who, seed=seed), random) for seed in range(9))
    browser = next(it for it in games if it.find("sum"))
    for _question in range(3):
        if until_asked(browser, random).find("result"):
            break
        length, before = browser.match.length, browser.screen.session.questions.pending
        assert not browser.frame["targets"]
        for _tap in range(3):
            assert browser.match.length == length
            press(browser, **{"class": "target"})
        assert browser.screen.session.questions.pending != before
    assert record(browser)


def words_painted(browser):
    return set(re.findall(r'"text": "([^"]*)"', painted(browser)))


@pytest.mark.parametrize("entry", ASKING, ids=lambda it: it.id)
def test_no_game_paints_a_new_number_while_it_asks(entry):
    browser, random = table(entry.id, "Eva", *["@easy"] * max(1, entry.players[0] - 1)), Random(4)
    questions = 0
    while questions < 3 and not browser.find("result"):
        browser.send("size", width=browser.size[0], height=browser.size[1])
        before = words_painted(browser)
        browser.step(random.choice)
        if browser.find("sum"):
            questions += 1
            answers = {str(it.answer) for it in browser.screen.session.questions.sums.each}
            for words in words_painted(browser) - before:
                assert not answers & set(re.findall(r"\d+", words))
                assert re.search("[a-z]", words) or not re.search(r"\d", words)
        while browser.find("sum"):
            say(browser, asked(browser).answer)


def practised(records, *answers):
    """A device on which Eva has thrown 2 and 3 in one new game for each answer."""
    for answer in answers:
        browser = thrown("multiply", 2, 3, records=records)
        say(browser, answer)
        records = {key: it for key, it in browser.records.items() if key.startswith("answers")}
    return browser, records


def test_the_players_page_says_what_goes_well():
    browser, records = practised({}, 6, 6, 5, 6)
    browser.go(address("eva"))
    assert "Multiplying up to 10 practising" in words_in(browser.find("progress"))
    browser, _records = practised(records, 6)
    browser.go(address("eva"))
    assert "Multiplying up to 10 can do it" in words_in(browser.find("progress"))


def test_two_devices_answers_add_up_once_however_often_they_are_restored():
    _first, common = practised({}, 6, 5)
    tablet, phone = practised(common, 6)[0], practised(common, 4, 6)[0]
    for _again in range(2):
        restored(tablet, backup_of(phone).encode())
        restored(phone, backup_of(tablet).encode())
    assert record(tablet) == record(phone)
    assert sorted(record(tablet)) == [False, False, True, True, True]


def test_answers_follow_a_merge_a_separation_and_a_deletion():
    browser, _records = practised({"player/evi": Profile("evi", "Evi", 1, "owl").dumps()}, 6)
    store = browser.app.context.store
    merge(store, store.roster.get("eva"), store.roster.get("evi"))
    assert record(browser, "evi") == [True]
    separate(store, store.roster.profiles["eva"])
    assert (record(browser), record(browser, "evi")) == ([True], [])
    delete(store, "eva")
    assert not store.every(Answers)


def test_only_the_latest_answers_are_kept_and_an_old_backup_brings_none_back():
    answers = [Answer(nth, f"q{nth}", "add", 10, nth > 5) for nth in range(30)]
    old, new = Answers(tuple(answers[:KEPT])), Answers().merged(Answers(tuple(answers)))
    assert new.latest == tuple(answers[-KEPT:])
    assert new.merged(old) == old.merged(new) == new
