"""The public way to play: a match of a game from the catalogue, and a bot's choice in it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Self

from truhla.bots.bot import Effort, finish
from truhla.core.game import CHANCE
from truhla.core.referee import Referee
from truhla.core.refusal import IllegalAction, quoted
from truhla.core.save import Save
from truhla.registry import find

if TYPE_CHECKING:
    from collections.abc import Sequence

    from truhla.bots.bot import Thinking
    from truhla.core.options import Values


class Match(Referee[Any]):
    """One playing of a game, from its first action to its result."""

    def __init__(
        self,
        game: str,
        players: int | None = None,
        preset: str = "book",
        options: Values | None = None,
        seed: int | None = None,
        *,
        handicap: Sequence[int] | None = None,
    ) -> None:
        self.entry = find(game)
        rules = self.entry.rules(players, preset, options)
        if handicap is not None:
            rules.give(handicap)
        super().__init__(rules, seed)

    def __repr__(self) -> str:
        return f"<Match of {self.entry.id} for {self.players}, after {self.length} actions>"

    def dumps(self) -> str:
        """The match as JSON. It holds the secrets too."""
        game = self.game
        return Save(
            self.entry.id,
            game.players,
            game.preset,
            game.options,
            self.seed,
            self.history,
            self._typed(),
            game.handicap,
        ).dumps()

    @classmethod
    def loads(cls, text: str | bytes, partial: bool = False) -> Self:
        """Replay a save through the rules. With `partial`, stop before a refused action."""
        save = Save.loads(text)
        former = {
            name: option.in_old_saves
            for name, option in find(save.game).options.items()
            if option.in_old_saves is not None
        }
        options, handicap = {**former, **save.options}, save.handicap or None
        match = cls(save.game, save.players, save.preset, options, save.seed, handicap=handicap)
        for index, action in enumerate(save.actions):
            try:
                match.play(action, typed=index in save.typed)
            except IllegalAction as error:
                if partial:
                    break
                raise ValueError(f"The save's action {index + 1} is refused. {error}") from error
        return match


def think(match: Match, effort: Effort) -> Thinking[str]:
    """Start the acting seat's bot, which gets that seat's view and nothing else."""
    actor = match.actor
    if actor is None:
        raise ValueError("There is nothing to choose: the game is over")
    if actor == CHANCE:
        raise ValueError("There is nothing to choose: chance acts next, so call throw()")
    view = match.view(actor if actor >= 0 else None)
    return match.entry.bot(match.game).choose(view, effort)


def choose(
    match: Match,
    level: str = "medium",
    seconds: float | None = None,
    nodes: int | None = None,
    seed: int | None = None,
) -> str:
    """A bot's action for the seat that acts. With `nodes` and `seed`, always the same one."""
    if not isinstance(match, Match):
        raise ValueError(f"'match' must be a Match, not {quoted(match)}")
    return finish(think(match, Effort(level, seconds, nodes, seed)))
