"""Charades with words, compounds and whole phrases. The seconds count against the mime's side."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from truhla.core.events import Event, Tell
from truhla.core.game import CHANCE, TABLE, Game, View
from truhla.core.languages import LANGUAGES
from truhla.core.options import Choice, Number
from truhla.core.refusal import Refusal, Refusals
from truhla.games.charades.rules.lists import Word, word_list

refuse = Refusals(__name__)

FEWEST_FOR_TEAMS = 4
HIDDEN = "\0"
KINDS = ("proverb", "song", "book", "play", "film")


class State(NamedTuple):
    times: tuple[int, ...]
    """By seat; partners have the same."""
    timed: tuple[int, ...]
    """By seat, how many words its time is for."""
    past: tuple[str, ...] = ()
    """What has been mimed, which everyone knows."""
    word: str = ""
    """What is being mimed, as it stands in its action."""
    kind: str = ""
    """What is announced about it."""


@dataclass(frozen=True, slots=True)
class Given(Event):
    word: str
    kind: str


@dataclass(frozen=True, slots=True)
class Mimed(Event):
    word: str
    seconds: int
    guessed: bool
    charged: tuple[int, ...]
    """The seats whose time it adds to."""


class Charades(Game[State]):
    seats = range(2, 17)
    has_secrets = True
    low_wins = True

    seconds = Number(60, 5, 600, offered=(30, 45, 60, 90, 120, 180))
    rounds = Number(5, 1, 50, offered=(1, 2, 3, 5, 8, 10))
    words = Choice("list", "typed")
    level = Choice("any", "easy", "medium", "hard")
    language = Choice("app", *LANGUAGES)

    @property
    def in_teams(self) -> bool:
        return self.players >= FEWEST_FOR_TEAMS

    @property
    def typed(self) -> bool:
        return self.words == "typed" and self.in_teams

    @cached_property
    def turns_a_round(self) -> int:
        """Ruling: with an odd number, someone in the smaller team mimes twice."""
        return self.players + self.players % 2 if self.in_teams else self.players

    def side(self, seat: int) -> tuple[int, ...]:
        if self.in_teams:
            return tuple(range(seat % 2, self.players, 2))
        return (0, 1) if self.players == 2 else (seat,)

    def stock(self, language: str) -> tuple[str, ...]:
        """All that the built-in list offers under these rules."""
        levels = word_list(language, "words")
        return levels.get(self.level) or sum(levels.values(), ())

    def kind_of(self, word: str) -> str:
        return ""

    def start(self) -> State:
        return State((0,) * self.players, (0,) * self.players)

    def actor(self, state: State) -> int | None:
        if len(state.past) >= self.rounds * self.turns_a_round:
            return None
        return TABLE if state.word else CHANCE

    def turn(self, state: State) -> int:
        """The mime."""
        turns = len(state.past)
        if not self.in_teams:
            return turns % self.players
        team = self.side(turns % 2)
        return team[turns // 2 % len(team)]

    def round(self, state: State) -> int:
        return min(self.rounds, 1 + len(state.past) // self.turns_a_round)

    def chance(self, state: State) -> Word:
        """Without the app, the words are Czech unless the option names another language."""
        stock = self.stock("cs" if self.language == "app" else self.language)
        used = set(state.past[len(state.past) // len(stock) * len(stock) :])
        return Word(tuple(word for word in stock if word not in used))

    def guessers(self, state: State) -> tuple[int, ...]:
        """Among three, those who compete to guess. Otherwise it does not matter who does."""
        return tuple(it for it in range(3) if it != self.turn(state)) if self.players == 3 else ()

    def legal(self, state: State) -> list[str]:
        who = [f" {seat}" for seat in self.guessers(state)] or [""]
        return ["timeout", *(f"guessed {n}{it}" for n in range(self.seconds + 1) for it in who)]

    def play(self, state: State, action: str, tell: Tell) -> State:
        mime = self.turn(state)
        if not state.word:
            word = action.removeprefix("word ")
            tell(Given(mime, word, self.kind_of(word)))
            return state._replace(word=word, kind=self.kind_of(word))
        guessed = action != "timeout"
        seconds, *others = map(int, action.split()[1:]) if guessed else (self.seconds,)
        charged = tuple(sorted({*self.side(mime), *(others or self.guessers(state))}))
        tell(Mimed(mime, state.word, seconds, guessed, charged))
        times = tuple(time + seconds * (seat in charged) for seat, time in enumerate(state.times))
        timed = tuple(words + (seat in charged) for seat, words in enumerate(state.timed))
        return State(times, timed, (*state.past, state.word))

    def refusal(self, state: State, action: str) -> Refusal | None:
        verb, *numbers = action.split(" ")
        if verb == "word":
            return refuse("This one has not been guessed yet")
        if verb != "guessed":
            return None
        if self.guessers(state) and numbers[1:] not in ([str(it)] for it in self.guessers(state)):
            return refuse("Say which of the other two guessed it")
        return refuse("The time is in whole seconds, from 0 to {n}", n=self.seconds)

    def scores(self, state: State) -> tuple[int, ...]:
        return state.times

    def standings(self, state: State) -> list[float]:
        """Ruling, for a game that is stopped early: a team that is a word behind is reckoned at
        its average, and whoever has not been timed as if they had guessed nothing."""
        words = max(state.timed) if self.in_teams else len(state.past)
        return [
            -(time * words / timed if self.in_teams else time) if timed else -self.seconds * words
            for time, timed in zip(state.times, state.timed, strict=True)
        ]

    def gained_time(self, state: State, seat: int) -> bool:
        """Whether any of the seat's words was guessed before the time was up."""
        return state.times[seat] < self.seconds * state.timed[seat]

    def leaders(self, state: State, among: Iterable[int]) -> tuple[int, ...]:
        """Ruling: two play against the clock, and have not beaten it if they guessed nothing."""
        if self.players == 2 and not self.gained_time(state, 0):
            return ()
        return super().leaders(state, among)

    def _knows(self, seat: int | None, mime: int) -> bool:
        return seat == mime or (self.typed and seat is not None and seat not in self.side(mime))

    def view(self, state: State, seat: int | None) -> State:
        hidden = state.word and not self._knows(seat, self.turn(state))
        return state._replace(word=HIDDEN) if hidden else state

    def witness(self, event: Event, seat: int | None) -> Event:
        if isinstance(event, Given) and not self._knows(seat, event.seat):
            return replace(event, word=HIDDEN)
        return event

    def imagine(self, view: View[State], random: Random) -> State:
        state = view.state
        if state.word != HIDDEN:
            return state
        fitting = [it for it in self.chance(state).pool if self.kind_of(it) == state.kind]
        return state._replace(word=random.choice(fitting or ["?"]))


class CompoundCharades(Charades):
    """A word may list its parts: `zeměkoule = země + koule`."""

    level = Charades.level.fixed("any")
    parts = Choice[int | str]("any", 2, 3)

    def stock(self, language: str) -> tuple[str, ...]:
        by_parts = word_list(language, "compounds")
        return by_parts.get(str(self.parts)) or sum(by_parts.values(), ())


class ProverbCharades(Charades):
    """A phrase may begin with its kind: `song: Kočka leze dírou`."""

    seconds = Charades.seconds.defaulting(120)
    level = Charades.level.fixed("any")

    def stock(self, language: str) -> tuple[str, ...]:
        kinds = word_list(language, "phrases")
        return tuple(f"{kind}: {phrase}" for kind in KINDS for phrase in kinds[kind])

    def kind_of(self, word: str) -> str:
        kind, colon, phrase = word.partition(": ")
        return kind if colon and kind in KINDS and phrase.strip() else ""
