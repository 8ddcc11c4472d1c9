"""How the opponents look at the table. It follows only from what an onlooker sees."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from truhla.app.session.seated_match import SeatedMatch
from truhla.scenes.moment import Moment
from truhla.scenes.props.opponents import Mood, in_mood


def with_moods(seated: SeatedMatch, at: Moment[Any], since: int | None) -> Moment[Any]:
    """The present moment, in which the bots answer the actions after the first so many."""
    match, game = seated.match, seated.match.game
    if len(seated.people) == match.players:
        return at
    before: Sequence[float] = ()
    after: Sequence[float] = ()
    if since is not None and not at.over:
        before = game.standings(game.view(match.state_after(since), None))
        after = game.standings(seated.public)

    def mood(seat: int) -> Mood:
        if at.over:  # A good sport, who is glad of anybody's win but never gloats over its own.
            return "glad" if set(at.winners) & set(seated.people) else "calm"
        rivals = [it for it in range(match.players) if it not in game.side(seat)]
        if before and rivals and (felt := reaction(seat, rivals, seated.people, before, after)):
            return felt
        return "thinking" if seat == seated.acting and seated.table.has_choices else "calm"

    players = (
        replace(it, picture=in_mood(it.picture, mood(seat))) if it.bot else it
        for seat, it in enumerate(at.players)
    )
    return replace(at, players=tuple(players))


def reaction(
    seat: int,
    rivals: Sequence[int],
    people: Sequence[int],
    before: Sequence[float],
    after: Sequence[float],
) -> Mood | None:
    """To a change in the standings. Nobody is ever glad at a person's setback."""
    led, leads = (it[seat] > max(it[rival] for rival in rivals) for it in (before, after))
    if leads and not led:
        return None if any(after[it] < before[it] for it in people) else "glad"
    overtaken = led and any(after[it] > after[seat] for it in rivals)
    return "put-out" if overtaken or (after[seat] < before[seat] and not leads) else None
