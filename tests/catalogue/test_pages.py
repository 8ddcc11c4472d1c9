"""Rules pages and lessons are true under every preset, house rule and number of players."""

import re
from difflib import SequenceMatcher
from functools import cache

import pytest
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from truhla import text
from truhla.app.setup.house_rules import HouseRules
from truhla.app.ui.elements import el
from truhla.app.ui.markdown import blocks
from truhla.core.languages import LANGUAGES
from truhla.lessons import lessons_of
from truhla.lessons.page import gist, sections, source
from truhla.registry import TILES
from truhla.text.template import MARK, filled

LONGEST_LINE, LONGEST_GIST = 210, 480
"""In letters. The first lesson's card must fit a phone."""
NO_RULES = {"language"}
"""Options that change nothing about how a game is played."""


def game_of(tile, players=None, preset=None, **options):
    house = HouseRules.usual(tile)
    return house.entry.rules(players, preset or house.rules.preset, options)


def some_values(option):
    """All of a switch or a choice. Of a number the ends, and one for each plural form."""
    if not isinstance(option.range, range):
        return option.range
    return {option.range[0], option.range[-1], *{1, 2, 5}.intersection(option.range)}


@cache
def games_of(tile):
    """Each preset for each number of players, and each house rule changed alone."""
    usual, games = HouseRules.usual(tile), []
    for house in map(usual.with_preset, usual.presets):
        preset = house.rules.preset
        games += [game_of(tile, it, preset) for it in {*house.seats[:4], house.seats[-1]}]
        games += [
            game_of(tile, players, preset, **{name: value})
            for name in house.options
            for value in some_values(house.entry.options[name])
            for players in (house.seats[0], house.seats[-1])
        ]
    return games


def page_of(tile, game):
    return filled(source(TILES[tile][1]), game).replace("\N{NO-BREAK SPACE}", " ")


@pytest.fixture(params=LANGUAGES)
def language(request):
    text.speak(request.param)
    return request.param


@pytest.mark.usefixtures("language")
@pytest.mark.parametrize("tile", TILES)
def test_a_page_is_whole_under_any_rules(tile):
    for game in games_of(tile):
        lines, page = gist(TILES[tile][1], game), page_of(tile, game)
        assert len(lines) == 3
        assert all(not it[0].islower() and it[-1] in ".!" and "*" not in it for it in lines), lines
        assert max(map(len, lines)) <= LONGEST_LINE, lines
        assert sum(map(len, lines)) <= LONGEST_GIST, lines
        assert not re.findall(r"(?m).*(?:[{}]|[^#\n]#|  | [,.]|\.\.|^- *$|^ ).*", page)
        assert not re.search(r"(?m)^## .*\s*(^## |\Z)", page), "a section is empty"


@pytest.mark.usefixtures("language")
@pytest.mark.parametrize("tile", TILES)
def test_every_preset_and_house_rule_shows_in_the_page(tile):
    usual = HouseRules.usual(tile)
    houses = [usual.with_preset(it) for it in usual.presets]
    assert len({page_of(tile, it.game) for it in houses}) == len(houses)
    for house in houses:
        # An option that matters only beside another is tried with every switch on.
        switches = {it: True for it in house.options if house.entry.options[it].type is bool}
        for name in set(house.options) - NO_RULES:
            values = some_values(house.entry.options[name])
            shown = [
                {
                    page_of(tile, game_of(tile, players, house.rules.preset, **rest | {name: it}))
                    for it in values
                }
                for players in (house.seats[0], house.seats[-1])
                for rest in ({}, switches)
            ]
            assert len(values) in map(len, shown), name


@pytest.mark.parametrize("tile", TILES)
def test_all_languages_ask_the_same_and_every_test_can_go_both_ways(tile):
    asked = []
    for language in LANGUAGES:
        text.speak(language)
        marks = MARK.findall(source(TILES[tile][1]))
        named = re.findall(r"\w+", " ".join(it.partition(":")[0] for it in marks))
        asked.append({it for it in named if hasattr(game_of(tile), it)})
        for mark in (it[3:] for it in marks if it.startswith("if ")):
            for test in re.split(" and | or ", mark):
                answers = {filled(f"{{if {test}}}yes{{end}}", it) for it in games_of(tile)}
                assert answers == {"yes", ""}, test
    assert all(it == asked[0] for it in asked)


@pytest.mark.parametrize(
    ("tile", "rules", "said", "unsaid"),
    [
        ("ludo", {"stars": True}, "unless it stands on a star", "has to start again."),
        ("ludo", {}, "all 4 pawns", "on a star"),
        ("ludo", {"preset": "quick"}, "both pawns", "4 pawns"),
        ("craps", {"preset": "classic"}, "A first 7 or 11", "names a number from"),
        ("charades", {"players": 2}, "You play together", "Your team"),
        ("charades", {"players": 4}, "the team with less time", "You play together"),
        ("twenty-one-ones", {"preset": "quick"}, "7 strokes", "21"),
        ("bad-three", {"players": 2, "rounds": 1}, "after one round", "5 rounds"),
        ("ones-and-fives", {"straight": 0}, "one die for six alike", "A straight, 1 to 6"),
    ],
)
def test_a_page_says_what_is_in_force(tile, rules, said, unsaid):
    text.speak("en")
    page = page_of(tile, game_of(tile, **rules))
    assert said in page
    assert unsaid not in page


@pytest.mark.parametrize(
    ("stake", "said"), [(1, "jeden žeton"), (3, "3 žetony"), (1000, "1 000 žetonů")]
)
def test_a_blank_takes_the_plural_of_its_language(stake, said):
    text.speak("cs")
    assert f"do kasy {said}." in page_of("las-vegas", game_of("las-vegas", stake=stake))


@pytest.mark.parametrize(
    "page", ["{pawnz}", "{stars}", "{if stars}", "{end}", "{if stars}{pawnz}{end}", "{if a == b}"]
)
def test_a_wrong_mark_is_an_error_even_in_a_passage_that_is_left_out(page):
    with pytest.raises((AttributeError, TypeError, ValueError, IndexError)):
        filled(page, game_of("ludo"))


def test_a_line_that_is_left_out_does_not_break_its_list():
    page = "- a\n{if stars}- b{end}\n- c {if not stars}d{else}e{end}\n"
    assert filled(page, game_of("ludo")) == "- a\n- c d\n"


def read_in_full(node):
    children = []
    for child in node.children:
        if child.type == "text":
            children += [child.content] if child.content else []
        elif child.type == "inline" or child.hidden:
            children += read_in_full(child)
        elif child.type != "thead" or any(it.content for it in child.walk() if it.type == "text"):
            children.append(el(child.tag, *read_in_full(child)))
    return children


@pytest.mark.usefixtures("language")
def test_our_reader_of_markdown_agrees_with_a_full_one():
    reader = MarkdownIt().enable("table")
    for tile in TILES:
        for game in (games_of(tile)[0], games_of(tile)[-1]):
            markdown = sections(TILES[tile][1], game)
            tree = SyntaxTreeNode(reader.parse(text.unbroken(markdown)))
            assert blocks(markdown) == read_in_full(tree), tile


@pytest.mark.usefixtures("language")
@pytest.mark.parametrize("tile", TILES)
def test_later_lessons_do_not_repeat_the_first(tile):
    entry, game = TILES[tile][0], game_of(tile)
    first, *later = lessons_of(entry, game)
    assert first.words == (0, 1, 2)
    card = " ".join(gist(TILES[tile][1], game)).lower().split()
    for lesson in later:
        words = lesson.words[0].lower().split()
        runs = SequenceMatcher(None, words, card).get_matching_blocks()
        assert sum(it.size for it in runs if it.size > 1) < 0.6 * len(words), lesson.words


def test_no_two_games_open_alike():
    assert len({tuple(gist(tile, game_of(name))) for name, (_, tile) in TILES.items()}) == len(
        TILES
    )
