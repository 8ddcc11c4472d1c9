"""The messages that the page sends to Python, and Python's reply. Both travel as JSON.

`web/src/main.js` describes the same reply for the page, and `web/src/painter/frame.d.ts` the frame.
"""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from truhla.app.ui.elements import Node


class Stamped(TypedDict):
    now: int
    """The page's clock, in milliseconds since 1970."""
    utcOffset: int
    """In minutes east of Greenwich."""


class Open(Stamped):
    """The first message."""

    type: Literal["open"]
    address: str
    game: NotRequired[str | None]
    records: dict[str, str]
    """All that is stored, except the finished games."""
    query: dict[str, str]
    browserLanguage: str
    forgetful: NotRequired[bool]
    build: NotRequired[str]
    """The name of the page's script, which differs between any two versions."""


class Route(Stamped):
    """The address has changed."""

    type: Literal["route"]
    address: str
    game: NotRequired[str | None]
    """The id of the game that this entry of the browser's history last showed."""


class Read(Stamped):
    """Answers the effect `read`."""

    type: Literal["read"]
    prefix: str
    records: dict[str, str]


class Index(Stamped):
    """Answers the effect `index`."""

    type: Literal["index"]
    prefix: str
    found: list[str] | int


class OtherTab(Stamped):
    """Another tab has changed the records, or the browser has wiped them."""

    type: Literal["other-tab"]
    records: dict[str, str | None]
    """None is a record that has gone."""
    clashes: list[str]
    """The keys that this tab has changed too."""
    wiped: NotRequired[dict[str, str]]
    """What the page has put back after a wipe."""
    late: NotRequired[list[str]]
    """The keys that this tab wrote while storage could not be read."""


class AskPreview(Stamped):
    type: Literal["preview"]


class LinkEvent(Stamped):
    """News of a link to another device, or the answer to one of the effect `links`."""

    type: Literal["link"]
    event: Literal["made", "up", "down", "heard", "done", "hidden", "visible"]
    id: int
    value: NotRequired[str]


class Do(Stamped):
    """A control has been used."""

    type: Literal["do"]
    command: list[Any]
    value: NotRequired[Any]
    """A field's text, a checkbox's state, or a file in base64."""
    name: NotRequired[str]
    """The file's."""
    records: NotRequired[dict[str, str]]
    """Everything that is stored, for a control that asks for the archive."""


class Size(Stamped):
    """The room for the board, in CSS pixels."""

    type: Literal["size"]
    width: float
    height: float


class Tap(Stamped):
    """A tap on one of the frame's targets, or else in one of its zones."""

    type: Literal["tap"]
    serial: int
    target: NotRequired[str]
    zone: NotRequired[int]
    at: NotRequired[list[float]]
    picked: NotRequired[str | None]
    """The id of the target that was picked up."""


class Tick(Stamped):
    """The frame's `pause` is over (a tick), or its `alarm`."""

    type: Literal["tick", "alarm"]
    serial: int


BoardMessage: TypeAlias = Size | Tap | Tick
Message: TypeAlias = (
    Open | Route | Read | Index | OtherTab | AskPreview | LinkEvent | Do | BoardMessage
)


class Frame(TypedDict):
    """A scene for the painter, as `truhla.scenes.frame` makes it, and what the page does next."""

    size: list[float]
    fresh: bool
    arts: dict[str, Any]
    sprites: list[dict[str, Any]]
    targets: list[dict[str, Any]]
    zones: list[list[float]]
    sounds: list[tuple[float, str]]
    clock: float
    serial: int
    """Taps and ticks name the frame that they are meant for by this."""
    actions: int
    """The length of the game's history."""
    room: tuple[float, float]
    """The size in CSS pixels that it is laid out for."""
    cut: bool
    """Whether to show it with no transition, as when a hand must vanish."""
    pause: float | None
    """How many milliseconds after the motion to send a tick."""
    alarm: float | None
    """How many milliseconds from now to send an alarm."""


class Go(TypedDict):
    address: str
    replace: bool


class AskIndex(TypedDict):
    prefix: str
    count: bool


class Download(TypedDict):
    name: str
    text: str


class Preview(TypedDict):
    tile: str
    key: str
    record: str
    """The picture is true while this is stored under the key. If empty, the page forgets it."""
    picture: str
    """A screen and its frame, in JSON."""


class Effects(TypedDict, total=False):
    """What a reply asks for, besides showing the screen."""

    frame: Frame
    skips: bool
    """Robots are to play, and the command `skip` goes straight to a person's turn."""
    again: bool
    """Send a tick at once, as thinking has only paused."""
    go: Go
    game: str
    """The id of the open game, to keep with this entry of the browser's history."""
    read: str
    """Send the records whose keys begin so."""
    index: AskIndex
    """Send only those keys, or their number."""
    persist: bool
    """Ask the browser never to clear the records."""
    preview: Preview
    forget: str
    """Drop this parameter from the address."""
    download: Download
    links: list[dict[str, Any]]
    """Orders for the links to other devices, as `web/src/phones/links.js` lists them."""
    nudge: bool
    """For a phone: its turn has come."""


class ViewerReply(Effects):
    """All that one viewer is sent."""

    screen: Node | None
    """None if it has not changed."""
    language: str
    sound: bool
    shake: bool
    """Whether shaking the device throws."""
    pace: float


class Reply(ViewerReply):
    """The page's reply, which it gets for every message."""

    store: dict[str, str | None]
    """To be written before anything is shown or passed on. None deletes a record."""
