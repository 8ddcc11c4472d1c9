"""The app, driven by the same messages that the page sends, with no browser."""

import json

from truhla.app.session.seating import new_game
from truhla.app.storage.records import Participant, Ruleset
from truhla.app.worker import App
from truhla.registry import TILES

SIZES = [(1180, 748), (390, 650), (820, 1050), (592, 360), (360, 500)]
"""The room for the board on a tablet and a phone, each way up, and on the smallest phone."""


def participants(*who):
    """A level such as `@easy`, or a name, which in lower case is the id of its player."""
    return tuple(
        Participant(level=it[1:])
        if it.startswith("@")
        else Participant(it, player=it.strip().casefold())
        for it in who
    )


def tile_of(game, preset):
    return next(
        (name for name, (e, t) in TILES.items() if (e.id, t.preset) == (game, preset)), game
    )


def walk(tree):
    if isinstance(tree, list):
        yield tree
        for child in tree[2:]:
            yield from walk(child)


def words_in(tree):
    return " ".join(it for node in walk(tree) for it in node[2:] if isinstance(it, str))


class Device:
    """Taps on a screen. A subclass has `screen`, `tree`, `frame`, `send` and `do`."""

    def find(self, testid):
        return next((it for it in walk(self.tree) if it[1].get("data-testid") == testid), None)

    def tick(self):
        self.send("tick", serial=self.frame["serial"])

    def begin(self):
        """Put the first lesson's card away."""
        self.do("begin")
        return self

    def settle(self):
        """Let the game go on until it waits for a person."""
        while self.frame["pause"] is not None:
            self.tick()
        return self

    def tap(self, target):
        self.send("tap", serial=self.frame["serial"], target=target)

    def tap_zone(self, point, picked=None):
        zones = self.screen.scene.zones
        zone = max(index for index, it in enumerate(zones) if it.box.holds(point))
        self.send("tap", serial=self.frame["serial"], zone=zone, picked=picked)

    def step(self, pick):
        """Do whatever moves the game on, with `pick` choosing among the targets."""
        if self.frame["pause"] is not None:
            return self.tick()
        if self.find("begin"):
            return self.begin()
        if self.find("question"):
            return self.do("no answer")
        if self.find("cover"):
            return self.do("take", self.screen.viewer.taker)
        targets = [it for it in self.frame["targets"] if not it["aside"]]
        if not targets and self.frame["alarm"] is not None:
            return self.wait(self.frame["alarm"])
        target = pick([it for it in targets if not it["when"]])
        while target["picks"]:
            target = pick([it for it in targets if it["when"] == target["id"]])
        return self.tap(target["id"])


class Browser(Device):
    """Does what the page does with each reply: stores, shows, and follows addresses."""

    def __init__(self, records=None, address="#/", size=SIZES[0], game=None, **query):
        self.records = dict(records or {})
        self.app, self.size, self.now = App(), size, 1_800_000_000_000
        self.address, self.tree, self.frame, self.board = address, None, None, None
        self.game = game
        """The id that the page keeps with its entry in the history."""
        self.query = {"lang": "en", "seed": "7", "speed": "instant", **query}
        self.send(
            "open",
            address=address,
            records=self.unfinished(),
            query=self.query,
            browserLanguage="en",
            game=game,
        )

    @classmethod
    def at_table(cls, tile, *who, preset="book", options=None, actions=(), seed=7, **more):
        game = new_game(tile, Ruleset(preset, options or {}), participants(*who), 0, seed, 0)
        browser = cls({f"playing/{game.id}": game.dumps()}, f"#/play/{tile}", **more)
        if actions:
            browser.screen.session.play(*actions)
            browser.screen.session.changed()  # as after a reload, with nothing to act out
            return browser.reloaded()
        return browser

    def unfinished(self):
        return {key: text for key, text in self.records.items() if not key.startswith("finish")}

    def reloaded(self):
        self.send("size", width=self.size[0], height=self.size[1])
        return Browser(self.records, self.address, self.size, self.game, **self.query)

    @property
    def screen(self):
        return self.app.screen

    @property
    def match(self):
        return self.screen.session.match

    def send(self, kind, **fields):
        self.now += 1
        message = {"type": kind, "now": self.now, "utcOffset": 60, **fields}
        self.reply = reply = json.loads(json.dumps(self.app.receive(message), allow_nan=False))
        for key, text in reply["store"].items():
            if text is None:
                self.records.pop(key, None)
            else:
                self.records[key] = text
        self.obey(reply.get("links", []))
        self.tree = reply["screen"] or self.tree
        self.game = reply.get("game")
        self.frame = reply.get("frame", self.frame)
        board = next((node[1]["key"] for node in walk(self.tree) if node[0] == "board"), None)
        appeared, self.board = board not in (None, self.board), board
        if appeared:
            self.send("size", width=self.size[0], height=self.size[1])
        if prefix := reply.get("read"):
            found = {key: text for key, text in self.records.items() if key.startswith(prefix)}
            self.send("read", prefix=prefix, records=found)
        if asked := reply.get("index"):
            keys = sorted(key for key in self.records if key.startswith(asked["prefix"]))
            self.send("index", prefix=asked["prefix"], found=len(keys) if asked["count"] else keys)
        if "go" in reply:
            self.go(reply["go"]["address"])

    def obey(self, orders):
        """Only a device of `support.wifi` has links."""
        assert not orders

    def go(self, address):
        self.address = address
        self.send("route", address=address)

    def do(self, *command, **fields):
        self.send("do", command=list(command), records=dict(self.records), **fields)

    def wait(self, ms):
        """Let time pass, and ring the table's alarm."""
        self.now += round(ms)
        self.send("alarm", serial=self.frame["serial"])

    def join(self, *places, size=SIZES[1], language="en"):
        context = self.app.context
        context.phones = wires = context.phones or Wires()
        guest = Guest(self, f"phone {len(wires.guests)}")
        wires.guests[guest.name] = guest
        self.for_guests(lambda it: it.join(self.screen.session, guest.name, places, language, size))
        return guest

    def for_guests(self, act):
        self.send("link", act=lambda: act(self.screen.guests))


class Wires:
    """Stands in for the links to phones, and joins guests straight to the table."""

    count, away = 0, ()

    def __init__(self):
        self.guests = {}

    def hear(self, event):
        event["act"]()

    def follow(self, screen):
        replies = screen.guests.replies() if hasattr(screen, "guests") else {}
        for name, reply in json.loads(json.dumps(replies, allow_nan=False)).items():
            self.guests[name].show(reply)


class Guest(Device):
    """Another viewer of a browser's table. It keeps every reply that is passed on to it."""

    def __init__(self, host, name):
        self.host, self.name = host, name
        self.replies, self.tree, self.frame = [], None, None

    @property
    def screen(self):
        return self.host.screen.guests.screens[self.name]

    def show(self, reply):
        self.replies.append(reply)
        self.tree, self.frame = reply["screen"] or self.tree, reply.get("frame", self.frame)

    def send(self, kind, **fields):
        self.host.for_guests(lambda it: it.receive(self.name, {"type": kind, **fields}))

    def leave(self):
        self.host.for_guests(lambda it: it.leave(self.host.screen.session, self.name))

    def do(self, *command, **fields):
        self.send("do", command=list(command), **fields)
