import pytest

import truhla
from support.playing import played, refusal
from truhla.games.charades.rules.lists import LONGEST_WORD


def mimed(*results, game="charades", **rules):
    """The match after those turns, and who mimed each."""
    match, mimes = played(game, **rules), []
    for result in results:
        match.throw()
        mimes.append(match.turn)
        match.play(result)
    return match, mimes


def test_each_seat_scores_its_teams_seconds_and_the_lower_total_wins():
    match, mimes = mimed("guessed 12", "timeout", "guessed 30", "guessed 1", players=4, rounds=1)
    assert mimes == [0, 1, 2, 3]
    assert (match.scores, match.winners) == ((42, 61, 42, 61), (0, 2))


def test_teams_alternate_even_when_one_is_smaller():
    match, mimes = mimed(*["timeout"] * 12, players=5, rounds=2)
    assert mimes == [0, 1, 2, 3, 4, 1, 0, 3, 2, 1, 4, 3]
    assert (match.scores, match.winners) == ((360,) * 5, (0, 1, 2, 3, 4))


def test_two_play_together_for_one_total():
    match, _mimes = mimed("guessed 10", "guessed 7", rounds=1)
    assert (match.scores, match.winners) == ((17, 17), (0, 1))


def test_among_three_the_time_counts_for_the_mime_and_the_guesser_or_else_for_all():
    match, _mimes = mimed("guessed 10 2", "timeout", players=3)
    assert match.scores == (70, 60, 70)
    match.throw()
    assert refusal(match, "guessed 5 2") == "Say which of the other two guessed it"


def test_the_table_acts_within_the_time():
    match = played("proverb-charades", "word Kdo hledá, najde")
    assert match.actor == truhla.TABLE
    assert refusal(match, "guessed 121") == "The time is in whole seconds, from 0 to 120"


def test_any_text_is_a_word_but_not_none_or_a_novel():
    match = played("charades")
    assert refusal(match, "word  ") == "First there must be something to mime"
    assert refusal(match, "word " + "a" * 121) == "That is over 120 characters"
    match.play("word <b>žluťoučký {kůň}</b>")
    assert truhla.Match.loads(match.dumps()).view(0).state.word == "<b>žluťoučký {kůň}</b>"


@pytest.mark.parametrize(("words", "knowing"), [("list", [0]), ("typed", [0, 1, 3])])
def test_only_the_mime_and_those_who_wrote_it_know_the_word(words, knowing):
    match = played("charades", "word slon", players=4, words=words)
    assert [seat for seat in range(4) if "slon" in repr(match.view(seat))] == knowing


def test_the_kind_of_phrase_is_public():
    view = played("proverb-charades", "word song: Pec nám spadla").view(1)
    assert view.state.kind == "song"
    assert "Pec" not in repr(view)


def test_no_word_comes_twice_until_the_list_is_used_up():
    match, _mimes = mimed(*["timeout"] * 30, game="compound-charades", parts=3, rounds=15)
    assert len(set(match.state.past[:24])) == 24


@pytest.mark.parametrize("language", ["cs", "en"])
@pytest.mark.parametrize(
    ("game", "least"), [("charades", 300), ("compound-charades", 120), ("proverb-charades", 150)]
)
def test_the_lists_are_long_enough(game, least, language):
    stock = played(game).game.stock(language)
    assert len(set(stock)) == len(stock) >= least
    assert max(map(len, stock)) <= LONGEST_WORD


@pytest.mark.parametrize("language", ["cs", "en"])
@pytest.mark.parametrize("parts", [2, 3])
def test_compounds_have_the_parts_that_were_asked_for(parts, language):
    stock = played("compound-charades", parts=parts).game.stock(language)
    assert {word.count(" + ") + 1 for word in stock} == {parts}
