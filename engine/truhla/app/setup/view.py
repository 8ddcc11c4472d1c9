"""Set-up's page: the games in progress, the table, the faces, the rules and "Play"."""

from truhla.app.session.seating import names
from truhla.app.setup import handicap
from truhla.app.setup.dialogs import rules_title
from truhla.app.setup.faces import face, guest_face, player_faces, robot_faces, roll_call, sign
from truhla.app.setup.favourite import heart
from truhla.app.setup.hand import Hand
from truhla.app.setup.night_note import night_note
from truhla.app.setup.real_dice import dice_switch
from truhla.app.setup.rows import link_row
from truhla.app.setup.state import SetUpState
from truhla.app.setup.table_picture import seating
from truhla.app.setup.ways import ways_to_play
from truhla.app.storage.players import everyone
from truhla.app.storage.records import SavedGame
from truhla.app.storage.store import PLAYING, REPLACED
from truhla.app.ui.context import Context
from truhla.app.ui.elements import Child, Node, do, el, icon
from truhla.app.ui.saved_games import ago, state_of, unfinished_link
from truhla.text import Texts

_ = Texts(__name__)

MOST_REPLACED = 2
"""How many are offered here. The rest are in the list of unfinished games."""


def parts(context: Context, state: SetUpState, hand: Hand, *cards: Child) -> list[Child]:
    store, tile = context.store, state.tile
    playing, replaced = store.games(PLAYING, tile), store.games(REPLACED, tile)
    group = store.roster.group(state.players)
    replaces = any(
        store.roster.group(it.participants) == group
        for it in playing
        if not (it.practice or it.post)
    )
    note = night_note(store, tile, state.participants)
    kept = [_kept(context, game, _("Continue")) for game in playing]
    start = el(
        "button.big",
        _("New game") if replaces else _("Play"),
        onClick=do("start"),
        data_testid="start",
    )
    form = el(
        "div.form",
        heart(store, tile),
        _faces(state, hand),
        el("section", *cards) if any(cards) else None,
        _extras(context, state),
        *(
            _kept(context, game, _.within("setup", "Bring back"), old=True)
            for game in replaced[:MOST_REPLACED]
        ),
        unfinished_link(context) if replaced else None,
        el("div.launch", start),
        key="form",
    )
    above = el("div.form.kept", note, *kept, key="kept") if note or kept else None
    return [above, seating(state, hand), form]


def _faces(state: SetUpState, hand: Hand) -> Node:
    seated = {it.id for it in state.profiles if it}
    if hand.face:
        seated.add(hand.face.player)
    players = [it for it in everyone(state.store) if not (it.unnamed and state.you is not None)]
    waiting = {it.player for it in state.seats.waiting}
    new = face("a.new", sign("person"), _("New player"), href=f"#/game/{state.tile}/new-player")
    robots = robot_faces(levels=state.table.has_choices) if state.seats.bots else []
    return el(
        "section.tray",
        el("h2", _("Who is playing?")),
        roll_call(_("Players"), *player_faces(players, seated, waiting), new),
        roll_call(_("Robots and guests"), *robots, guest_face()),
    )


def _extras(context: Context, state: SetUpState) -> Node:
    """A row for each further choice, which says what it stands at."""
    here, game = f"#/game/{state.tile}", state.house.game
    lots = [_("Who starts is drawn by lot")] if state.starter is None else []
    if state.throws_to_start:
        lots = [_("The highest throw starts")]
    rules = " · ".join([*state.chosen.changes(), *lots])
    rows = [link_row("sliders", rules_title(state), rules, f"{here}/house-rules")]
    if len(state.participants) > 1 and game.most_handicap:
        given = " · ".join(handicap.head_starts(game, names(state.players), state.head_starts))
        title = _("Head start") if given else _("Give someone a head start")
        rows.append(link_row("rabbit", title, given, f"{here}/head-start"))
    if dice := dice_switch(state.tile, on=state.choices.real_dice):
        rows.append(el("label.setting", icon("dices"), *dice[2:]))
    if state.house.entry.study_at:
        line = _("Or open a game from a file")
        rows.append(link_row("pencil", _("Set up a position"), line, f"#/position/{state.tile}"))
    return el("div.settings.extras", *rows, *ways_to_play(context, state))


def _kept(context: Context, game: SavedGame, action: str, *, old: bool = False) -> Node:
    words = el(
        "span.words",
        el("small", f"{state_of(game, replaced=old)} · {ago(context, game.time)}"),
        el("b", ", ".join(names(game.participants))),
    )
    tag = "button.banner.small.old" if old else "button.banner.small"
    return el(tag, words, el("span.pill", action), onClick=do("resume", game.id), key=game.id)
