"""Lessons, hints, rules, typed words and buzzing, on a phone."""

from random import Random

from support.seated import walk, words_in
from support.wifi import move_on, with_phones


def test_each_phone_has_the_first_lesson_in_its_language_and_the_last_reader_begins_the_game():
    host, (eva, kuba) = with_phones("prsi", "Eva", "Kuba", preset="prsi", speed="")
    assert "Jak se to hraje" in words_in(eva.find("lesson"))
    assert "How to play" in words_in(kuba.find("lesson"))
    eva.press("lesson")
    assert [bool(it.find("begin")) for it in (host, eva, kuba)] == [True, False, True]
    kuba.press("lesson")
    assert host.settle().match.length
    assert eva.offers


def test_a_phone_keeps_its_lesson_when_the_host_begins():
    host, (eva, _kuba) = with_phones("prsi", "Eva", "Kuba", preset="prsi", speed="")
    host.begin().settle()
    assert eva.find("begin")
    eva.press("lesson")
    assert eva.offers


def test_a_hint_is_thought_out_for_the_phone_that_asks_and_is_shown_nowhere_else():
    host, (eva, kuba) = with_phones("prsi", "Eva", "Kuba", preset="prsi")
    host.settle()
    heard = len(kuba.received)
    eva.press("hint")
    while eva.find("hint")[1]["aria-busy"]:
        eva.tick()
    assert eva.find("advice")
    assert (host.find("advice"), len(kuba.received)) == (None, heard)


def test_the_rules_open_on_one_phone():
    host, (eva, kuba) = with_phones("prsi", "Eva", "Kuba", preset="prsi")
    eva.do("host", "rules", True)
    dialogs = [[it for it in walk(each.tree) if it[0] == "modal"] for each in (eva, kuba, host)]
    assert list(map(len, dialogs)) == [1, 0, 0]
    eva.do(*next(it[1] for it in walk(dialogs[0][0]) if it[0] == "button")["onClick"]["command"])
    assert not any(it[0] == "modal" for it in walk(eva.tree))


def test_a_phone_buzzes_once_in_each_of_its_turns():
    host, phones = with_phones("silly-one", "Eva", "Kuba", "Ája")
    pick, turns = Random(1).choice, [0]
    while len(turns) < 8:
        move_on(host, phones, pick)
        turns += [host.match.turn] * (host.match.turn != turns[-1])
    assert [it.nudges for it in phones] == [turns.count(seat) for seat in range(3)]


def test_the_other_team_types_the_word_and_the_mimes_partner_is_never_sent_it():
    names = ("Eva", "Kuba", "Ája", "Děda")
    host, phones = with_phones("charades", *names, options={"words": "typed"})
    host.settle()
    assert [bool(it.find("question")) for it in (host, *phones)] == [False, *[False, True] * 2]
    assert "think of something" in words_in(phones[1].find("question"))
    for phone, word in ((phones[2], "cheating"), (phones[1], "  giraffe ")):
        phone.do("host", "typing", value=word)
        phone.do("host", "answer")
    assert host.match.history == ("word giraffe",)
    knows = ["giraffe" in "".join(it.received) for it in phones]
    assert (knows[0], knows[2], "giraffe" in str([host.tree, host.frame])) == (True, False, False)
