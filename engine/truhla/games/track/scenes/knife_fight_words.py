"""What is said in Knife Fight, and what its men are called."""

from collections.abc import Mapping, Sequence

from truhla.core.events import Event, ignore
from truhla.games.track.rules.knife_fight import HEROES, QUIET_TURNS, SIX, KnifeFight
from truhla.games.track.rules.war import (
    CASTLE,
    BattleEnded,
    Captured,
    HeldOut,
    KnivesDrawn,
    Mustered,
    Obeyed,
    Order,
    War,
)
from truhla.games.track.scenes.running import sentences, since_the_throw
from truhla.games.track.scenes.throwing import tap_the_die
from truhla.scenes.heroes import Deed
from truhla.scenes.moment import Moment
from truhla.scenes.props.prompt import whose_turn
from truhla.scenes.words import Label, Words
from truhla.text import Texts

_ = Texts(__name__)

_NAMES = (
    (
        "Bivoj Horymír Ctirad Dalibor Neklan Lumír Záboj Přemysl Ambrož Vojen Matěj Kryšpín "
        "Slavoj Tonda Oldřich Radovan Janek Florián Gustav Evžen Ignác Ulrich Šimon Čeněk"
    ),
    (
        "Mikeš Kašpar Racek Vilém Ondra Soběslav Tadeáš Jarmil Žibřid Diviš Hynek Albrecht "
        "Bořek Cyril Prokop Lešek Emil Filip Gothard Ivan Norbert Urban Zbyněk Štěpán"
    ),
)
"""No two men of an army share the initial that is painted on their shields."""
_ARMIES = tuple(it.split() for it in _NAMES)


def _heroes(at: Moment[War]) -> list[list[str]]:
    """By seat. One who has been given no name takes a usual one that no other hero has."""
    given = [[*it.heroes, *[""] * HEROES][:HEROES] for it in at.players]
    for seat, names in enumerate(given):
        usual = _ARMIES[seat][:HEROES] + _ARMIES[1 - seat][:HEROES]
        for nth, name in enumerate(names):
            names[nth] = name or next(it for it in usual if it not in given[0] + given[1])
    return given


def _hits(count: int) -> str:
    return _.plural("{n} hit", "{n} hits", count)


def service_record(deeds: Sequence[Deed]) -> str:
    if not deeds:
        return _("Has not been to war yet")
    wars = _.plural("{n} war", "{n} wars", len(deeds))
    home = _("came home {n}×", n=sum(not it.fell for it in deeds))
    return " · ".join((wars, _hits(sum(it.score for it in deeds)), home))


def diary_entry(nth: int, won: bool | None, deeds: Sequence[tuple[str, Deed]]) -> str:
    wars = {
        True: _("War {n}: won", n=nth),
        False: _("War {n}: lost", n=nth),
        None: _("War {n}: drawn", n=nth),
    }
    fates = (
        _("{man}: {hits}, fell in battle", man=man, hits=_hits(it.score))
        if it.fell
        else f"{man}: {_hits(it.score)}"
        for man, it in deeds
    )
    return sentences(wars[won], *fates) + "."


class KnifeFightWords(Words[KnifeFight, War]):
    def presets(self) -> Mapping[str, Label]:
        return {
            "book": Label(_("The whole war"), _("Armies of 24 men, as the inventor played it.")),
            "quick": Label(_("A short war"), _("Armies of 8 men.")),
        }

    def house_rules(self) -> Mapping[str, Label]:
        heroes = _(
            "Two men in each army are never taken prisoner. You name them, and they keep a diary."
        )
        return {"men": Label(_("Men in an army")), "heroes": Label(_("Heroes"), heroes)}

    def called(self, at: Moment[War], man: int) -> str:
        army, number = divmod(man, self.game.men)
        return _heroes(at)[army][number] if self.game.is_hero(man) else _ARMIES[army][number]

    def walks_into_a_trap(self, state: War, order: Order) -> bool:
        if order.victim:
            return False
        return self.game.advance(state, order, ignore).army(state.turn) < state.army(state.turn)

    def tell(self, event: Event, at: Moment[War]) -> str | None:
        match event:
            case Obeyed(order=order) if not order.victim:
                man = self.called(at, order.soldier.man)
                return _("{man} marches to space {n}", man=man, n=order.end)
        return self.news(event, at) or super().tell(event, at)

    def news(self, event: Event, at: Moment[War]) -> str | None:
        match event:
            case Mustered(seat=seat, men=men):
                name = at.name(seat)
                return _.plural("{name} sends {n} man", "{name} sends {n} men", men, name=name)
            case Obeyed(order=Order(soldier=shooter, victim=victim)) if victim:
                man, fallen = self.called(at, shooter.man), self.called(at, victim.man)
                return _("{man} shoots, and {victim} falls", man=man, victim=fallen)
            case Captured(prisoner=prisoner):
                return _("{man} is surrounded and changes sides", man=self.called(at, prisoner.man))
            case HeldOut(hero=hero):
                return _("{man} is surrounded, but will not give in", man=self.called(at, hero.man))
            case KnivesDrawn():
                return _("Muž na nůž! Knives out!")
            case BattleEnded(winner=None):
                return _("The battle is undecided, and both sides go home")
            case BattleEnded(winner=int(winner)):
                return _("{name} wins the battle", name=at.name(winner))
        return None

    def outcome(self, at: Moment[War]) -> str:
        victims = at.state.victims
        hero = max(range(len(victims)), key=victims.__getitem__)
        praise = _.plural(
            "The best shot is {man}, with {n} hit",
            "The best shot is {man}, with {n} hits",
            victims[hero],
            man=self.called(at, hero),
        )
        why = _("The enemy has no men left")
        if 0 not in self.game.scores(at.state):
            why = _("After three undecided battles, the size of the armies decides")
        return sentences(why, praise if victims[hero] else None) + "."

    def standing(self, at: Moment[War], seat: int) -> str:
        return _.plural("an army of {n} man", "an army of {n} men", at.state.army(seat))

    def advice(self, at: Moment[War]) -> tuple[str, str]:
        state = at.state
        told = [it for event in since_the_throw(at) if (it := self.news(event, at))]
        news = told[-1] if told else None
        if state.mustering:
            headline = _("{name} musters", name=at.name(at.turn))
            if state.die:
                return headline, _("Six men. Will you throw for more?") if at.legal else ""
            asked = _("Throw for the number of men") if at.may_throw else None
            return headline, sentences(
                _("Six men, and more") if state.second_throw else news, asked
            )
        if state.die:
            return whose_turn(at), self._after_throw(at)
        again = _("A 6 earns one more throw") if state.second_throw else tap_the_die(at)
        return whose_turn(at), sentences(news, again)

    def _after_throw(self, at: Moment[War]) -> str:
        orders = self.game.orders(at.state)
        if not orders:
            return _("Nobody can move or shoot")
        if not at.legal:
            return ""
        if any(it.victim for it in orders.values()):
            return _("You can shoot! Tap the enemy in your sights, or move")
        if len({it.soldier for it in orders.values()}) == 1:
            return _("Tap a space that glows")
        if "enter" in orders:
            return _("Pick a man, or send another out of the castle")
        return _("Pick a man, then where he goes")

    def offer(self, at: Moment[War], order: Order) -> str:
        man = self.called(at, order.soldier.man)
        if order.victim:
            return _(
                "{man} shoots, and {victim} falls",
                man=man,
                victim=self.called(at, order.victim.man),
            )
        label = _("{man} marches to space {n}", man=man, n=order.end)
        trapped = _("{man} is surrounded and changes sides", man=man)
        return sentences(label, trapped if self.walks_into_a_trap(at.state, order) else None)

    def whereabouts(self, at: Moment[War], man: int, field: int) -> str:
        if field == CASTLE:
            return _("{man}, in the castle", man=self.called(at, man))
        return _("{man}, on space {n}", man=self.called(at, man), n=field)

    def battle(self, at: Moment[War]) -> tuple[str, str]:
        state = at.state
        title = _("Battle {n}", n=state.battle - (at.over and state.mustering and state.battle > 1))
        if state.mustering:
            return title, "" if at.over else _("the muster")
        left, right = sorted((0, 1), key=lambda seat: at.players[seat].place)
        return title, _("{a} against {b}", a=len(state.force(left)), b=len(state.force(right)))

    def lull(self, state: War) -> tuple[str, str]:
        fallen = _("Fallen: {n}", n=len(state.dead) + state.buried)
        if state.quiet < 2 * SIX:
            return fallen, _("buried: {n}", n=state.buried)
        return fallen, _.plural(
            "truce in {n} turn", "truce in {n} turns", QUIET_TURNS - state.quiet
        )
