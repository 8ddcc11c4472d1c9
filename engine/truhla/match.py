"""The public way to play: a match of a game from the catalogue, and a bot's choice in it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self

from truhla.bots.bot import Effort, finish
from truhla.core.game import CHANCE
from truhla.core.referee import Referee
from truhla.core.refusal import IllegalAction, quoted
from truhla.core.save import Save
from truhla.registry import catalog, find

if TYPE_CHECKING:
    from collections.abc import Sequence

    from truhla.bots.bot import Thinking
    from truhla.core.options import Values
    from truhla.entry import Entry


class Match(Referee[Any]):
    """One playing of a game, from its first action to its result."""

    def __init__(
        self,
        game: str,
        players: int | None = None,
        preset: str | None = None,
        options: Values | None = None,
        seed: int | None = None,
        *,
        handicap: Sequence[int] | None = None,
        position: str | None = None,
        club_rules: bool = False,
    ) -> None:
        self.entry, usual = find_with_preset(game)
        if position is not None:
            if not isinstance(position, str):
                raise ValueError(f"A position is a text, not {quoted(position)}")
            if options is None or isinstance(options, Mapping):
                implied = self.entry.rules.notation_class().options_in(position)
                options = {**implied, **(options or {})}
        rules = self.entry.rules(players, (usual or "book") if preset is None else preset, options)
        rules.club_rules = bool(club_rules)
        if handicap is not None:
            rules.give(handicap)
        super().__init__(rules, seed, position)

    def __repr__(self) -> str:
        return f"<Match of {self.entry.id} for {self.players}, after {self.length} actions>"

    def __str__(self) -> str:
        """The table as an onlooker sees it."""
        from truhla.core.observation import as_text

        return as_text(self, self.entry.tile.english)

    def observe(self, seat: int | None) -> dict[str, Any]:
        """What the seat may know, as plain JSON data. None is an onlooker."""
        from truhla.core.observation import observed

        return {"game": self.entry.id, **observed(self, seat)}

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
            self.start_position,
            game.club_rules,
            self.names,
            self.tags,
        ).dumps()

    @classmethod
    def loads(cls, text: str | bytes, partial: bool = False) -> Self:
        """Replay a save through the rules. With `partial`, stop before a refused action."""
        save = Save.loads(text)
        former = {
            name: option.in_old_saves
            for name, option in find_with_preset(save.game)[0].options.items()
            if option.in_old_saves is not None
        }
        options, handicap = {**former, **save.options}, save.handicap or None
        match = cls(
            save.game,
            save.players,
            save.preset,
            options,
            save.seed,
            handicap=handicap,
            position=save.position,
            club_rules=save.club_rules,
        )
        match.names, match.tags = save.names, save.tags
        for index, action in enumerate(save.actions):
            try:
                match.play(action, typed=index in save.typed)
            except IllegalAction as error:
                if partial:
                    break
                raise ValueError(f"The save's action {index + 1} is refused. {error}") from error
        return match


def find_with_preset(game: str) -> tuple[Entry, str | None]:
    """The entry for a game's or a tile's id, and the preset that such a tile stands for."""
    try:
        return find(game), None
    except ValueError:
        for entry in catalog():
            for tile in entry.more_tiles:
                if tile.id == game:
                    return entry, tile.preset
        raise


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
