"""Whole apps on a pretended Wi-Fi, which does for them what `web/src/phones/` does."""

import json
import re
from collections import deque
from dataclasses import dataclass, field
from itertools import count

from support.seated import SIZES, Browser, walk

_numbers = count(1000)


@dataclass(eq=False)
class Socket:
    device: "Handset"
    id: int
    number: int = field(default_factory=lambda: next(_numbers))
    calls: int | None = None
    """The number of the socket whose card it has been given."""
    dials: bool = False
    up: bool = False
    lost: bool = False
    held: list = field(default_factory=list)
    """What has been sent on it, and has not arrived."""

    def offer(self, *, cold):
        lines = [
            f"a=ice-ufrag:u{self.number}",
            f"a=ice-pwd:{'p' * 24}",
            "a=fingerprint:sha-256 " + self.number.to_bytes(32).hex(":").upper(),
        ]
        port = self.number % 60_000 + 1
        found = [f"a=candidate:1 1 udp 1 {it} {port} typ host" for it in self.device.addresses]
        return "\r\n".join(lines + ([] if cold else found))


class Wifi:
    def __init__(self):
        self.sockets, self.events, self.timers = {}, deque(), []
        self.isolates = False
        self._running = False

    def run(self):
        """Until nothing more happens without time passing."""
        if self._running:
            return
        self._running = True
        try:
            while self._connect() or self.events:
                device, fields = self.events.popleft()
                if not device.is_closed:
                    device.send("link", **fields)
        finally:
            self._running = False

    def _connect(self):
        for socket in list(self.sockets.values()):
            other = self.sockets.get(socket.calls)
            paired = other and other.calls == socket.number and (socket.dials or other.dials)
            up = bool(paired) and not self.isolates
            up = up and not any(it.lost or it.device.is_cut_off for it in (socket, other))
            if up != socket.up:
                socket.up = up
                socket.device.report("up" if up else "down", socket.id)
            while up and other.held:
                socket.device.received.append(other.held[0])
                socket.device.report("heard", socket.id, other.held.pop(0))

    def wait(self, ms):
        """Ring the timers of at most that length."""
        due = [it for it in self.timers if it[0] <= ms and not it[1].is_cut_off]
        self.timers = [it for it in self.timers if it not in due]
        for _ms, device, number in due:
            device.report("done", number)
        self.run()


class Handset(Browser):
    """A host or a phone. `received` is every text that has reached it."""

    def __init__(self, records=None, address="#/", *args, wifi, kept="", build="one", **more):
        self.wifi, self.kept, self.build = wifi, kept, build
        self.sockets, self.received, self.nudges = {}, [], 0
        self.addresses = ["192.168.1.7"]
        self.is_cut_off = self.is_closed = False
        self._depth = 0
        super().__init__(records, address, *args, **more)

    def send(self, kind, **fields):
        self._depth += 1
        super().send(kind, **fields, **({"build": self.build} if kind == "open" else {}))
        self._depth -= 1
        if not self._depth:
            self.wifi.run()

    def report(self, event, number, value=""):
        self.wifi.events.append((self, {"event": event, "id": number, "value": value}))

    def obey(self, orders):
        for order in orders:
            number = order.get("id")
            socket = self.sockets.get(number)
            match order["do"]:
                case "make":
                    socket = self.sockets[number] = Socket(self, number)
                    self.wifi.sockets[socket.number] = socket
                    self.report("made", number, socket.offer(cold=order["cold"]))
                case "call":
                    assert socket.calls is None
                    socket.calls = int(re.search(r"ufrag:u(\d+)", order["answer"])[1])
                    socket.dials = bool(order["addresses"])
                case "send":
                    socket.held.append(order["text"])
                case "close":
                    self._close(self.sockets.pop(number))
                case "wait":
                    self.wifi.timers.append((order["ms"], self, number))
                case "keep":
                    self.kept = order["text"]
                case "recall":
                    self.report("done", number, self.kept)
                case "nudge":
                    self.nudges += 1

    def _close(self, socket):
        other = self.wifi.sockets.get(socket.calls)
        for text in socket.held if socket.up and other else ():
            other.device.report("heard", other.id, text)
        del self.wifi.sockets[socket.number]

    # Faults

    def cut_off(self, *, cut=True):
        self.is_cut_off = cut
        self.wifi.run()

    def lose_sockets(self):
        """As in a long sleep. A link that has gathered none yet is unharmed."""
        line = self.app.context.phones
        lines = [*line.hosting.phones, *filter(None, [vars(line).get("joining")])]
        for number, socket in self.sockets.items():
            socket.lost = not any(it._cold and it._cold.id == number for it in lines)
        self.wifi.run()

    def reloaded(self):
        self.is_closed = True
        for socket in self.sockets.values():
            del self.wifi.sockets[socket.number]
        more = {"wifi": self.wifi, "kept": self.kept, **self.query}
        return Handset(self.records, self.address, self.size, self.game, **more)

    # Using it

    @property
    def code(self):
        return self.find("code")[1]["address"]

    @property
    def state(self):
        """Of a phone's screen."""
        return self.tree[1].get("data-state", "table")

    def open_camera(self):
        self.do("camera", value="on")
        return self

    def scan(self, other):
        assert any(it[0] == "camera" for it in walk(self.tree))
        self.do("scanned", value=f"https://example.test/games/{other.code}")

    def press(self, testid, **fields):
        """Use a control as the screen has it."""
        control = self.find(testid)[1]
        self.do(*(control.get("onClick") or control["onChange"])["command"], **fields)

    def say(self, message):
        """Send a text on every link that is up, as a faulty device might."""
        text = message if isinstance(message, str) else json.dumps(message)
        for socket in self.sockets.values():
            socket.held += [text] * socket.up
        self.wifi.run()

    @property
    def offers(self):
        at_table = self.board is not None and self.frame
        return [it for it in self.frame["targets"] if not it["aside"]] if at_table else []


def new_phone(host, size=SIZES[1], lang="en", **more):
    """It scans the code of the host, which has its lobby open, and is scanned in its turn."""
    query = {"speed": host.query["speed"], "lang": lang}
    phone = Handset(None, host.code, size, wifi=host.wifi, **query, **more)
    host.scan(phone)
    return phone


def with_phones(tile, *who, phones=None, **more):
    """A host at its table, and a phone for each of the first so many people."""
    host = Handset.at_table(tile, *who, wifi=Wifi(), **more)
    host.go(f"#/phones/{tile}/table")
    host.open_camera()
    people = sum(not it.startswith("@") for it in who) if phones is None else phones
    sizes = (SIZES[1], SIZES[3], SIZES[4])
    joined = [new_phone(host, sizes[n % 3], ("cs", "en")[n % 2]) for n in range(people)]
    host.go(f"#/play/{tile}")
    return host, joined


def move_on(host, phones, pick):
    """One step of the game, by whichever device has one. It returns that device."""
    ready = [it for it in (*phones, host) if it.board is not None]
    for device in ready:
        if device.find("question"):
            asked = (it[1].get("onClick") for it in walk(device.find("question")))
            command = [it["command"] for it in asked if it][-1]
            device.do(*command)
            return device
    if host.frame["pause"] is not None:
        host.tick()
        return host
    if tapping := [it for it in ready if it.offers or it.find("cover")]:
        device = pick(tapping)
        device.step(pick)
        return device
    host.wait(host.frame["alarm"])
    return host
