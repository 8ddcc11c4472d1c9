"""Households play by post at random, while the post and their devices do their worst."""

import json
import textwrap
from itertools import count
from random import Random

import pytest

from support import post
from support.household import backup_of, players, restored
from support.seated import Browser, words_in
from truhla.app.play.post.table import PostTable
from truhla.app.session.post import holder
from truhla.app.sharing import links
from truhla.core.game import CHANCE

TABLES = [
    ("draughts", ("Kuba", "Babička"), [(0,), (1,)]),
    ("backgammon", ("Kuba", "Babička"), [(1,), (0,)]),
    ("yatzy", ("Kuba", "Ema", "Babička"), [(0, 1), (2,)]),
    ("ludo", ("@easy", "Kuba", "Babička", "Děda"), [(1,), (2,), (3,)]),
    ("yatzy", ("Kuba", "Babička", "@easy", "Děda"), [(0,), (1, 3)]),
]
EVENTS = 90


class Households:
    def __init__(self, seed, tile, who, places):
        self.random, self.tile, self.who, self.places = Random(seed), tile, who, places
        self.devices = [post.start(tile, *who, here=places[0]), *(Browser() for _ in places[1:])]
        self.id = self.devices[0].screen.session.saved.id
        self.links, self.backups = [], {}
        self.thrown = {}
        """Every throw, by the actions before it."""
        self.sent = ()
        """The longest history that has been in a link."""

    def history(self, nth):
        records = self.devices[nth].records
        text = records.get(f"playing/{self.id}") or records.get(f"finished/{self.id}")
        return text and tuple(json.loads(json.loads(text)["save"])["actions"])

    def at_table(self, nth):
        device = self.devices[nth]
        if not device.app.context.store.game(self.id):
            return None
        if not isinstance(device.screen, PostTable):
            device.go(f"#/play/{self.tile}")
        return device

    def play(self, nth):
        device = self.at_table(nth)
        for _ in range(self.random.randrange(12) if device else 0):
            if not post.has_the_game(device):
                return
            session = device.screen.session
            before, own = device.match.length, not session.arriving
            device.step(self.random.choice)
            for index in range(before, device.match.length if own else 0):
                assert holder(session, index) in self.places[nth]
                if (step := device.match.step(index)).actor == CHANCE:
                    known = self.thrown.setdefault(device.match.history[:index], step.action)
                    assert known == step.action

    def send(self, nth):
        if (device := self.at_table(nth)) and not post.has_the_game(device):
            device.settle()
            self.links.append(post.send(device) if device.find("send") else post.send_again(device))
            self.sent = max(self.sent, device.match.history, key=len)

    def deliver(self, nth, link=None):
        """Any link to any device, perhaps as a mail program passes it on."""
        if not self.links:
            return
        device, random = self.devices[nth], self.random
        link = link or random.choice(self.links[-random.choice((1, 1, 3, 999)) :])
        if random.random() < 0.3:
            link = "#/shared/" + "%0A%3E%20".join(textwrap.wrap(link[9:], 40)) + "."
        device.go("#/")
        device.go(link)
        if device.find("join"):
            post.choose(device, self.places[nth], self.who)
            device.do("join")
        assert "Continue my game" not in words_in(device.tree)

    def cut_link(self, nth):
        if self.links:
            before, link = self.history(nth), self.random.choice(self.links)
            post.receive(self.devices[nth], link[: self.random.randrange(20, len(link))])
            assert "cut short" in words_in(self.devices[nth].tree)
            assert self.history(nth) == before

    def undo(self, nth):
        if device := self.at_table(nth):
            before = self.history(nth)
            device.do("undo")
            assert not any(it.startswith("roll") for it in before[len(self.history(nth)) :])

    def reload(self, nth):
        if self.at_table(nth):
            self.devices[nth] = self.devices[nth].reloaded()

    def back_up(self, nth):
        if self.history(nth) is not None:
            self.backups[nth] = backup_of(self.devices[nth]).encode()

    def restore(self, nth):
        """Its own old backup, or another's that holds only what has been sent."""
        if self.history(nth) is None or not self.backups:
            return
        whose = self.random.choice(sorted(self.backups))
        game = json.loads(self.backups[whose])["records"].get(f"playing/{self.id}")
        actions = tuple(json.loads(game["save"])["actions"]) if game else ()
        if actions == self.sent[: len(actions)]:
            restored(self.devices[nth], self.backups[whose])

    def lose(self, nth):
        """The game is removed, or the device is wiped. The latest link brings it back."""
        if not self.links or not self.devices[nth].app.context.store.game(self.id):
            return
        latest = self.latest()
        if nth in self.backups and self.random.random() < 0.5:
            restored(wiped := Browser(), self.backups[nth])
            game = wiped.app.context.store.game(self.id)
            actions = tuple(json.loads(game.save)["actions"])
            if actions == self.sent[: len(actions)]:
                self.devices[nth] = wiped
        else:
            self.devices[nth].go("#/games")
            self.devices[nth].do("ask", self.id)
            self.devices[nth].do("remove", self.id)
        self.deliver(nth, latest)

    def latest(self):
        return max(self.links, key=len_of)

    def check(self):
        for nth, device in enumerate(self.devices):
            if (history := self.history(nth)) is not None:
                shorter = min(len(history), len(self.sent))
                assert history[:shorter] == self.sent[:shorter]
                if game := device.app.context.store.game(self.id):
                    assert game.post.here == self.places[nth]

    def finish(self):
        """Everyone hears the latest, and whoever has the game resigns."""
        everyone = range(len(self.devices))
        while not self.links:
            self.play(0)
            self.send(0)
        for _ in everyone:
            for nth in everyone:
                self.deliver(nth, self.latest())
                self.devices[nth].settle()
                self.devices[nth] = self.devices[nth].reloaded()
                self.send(nth)
        (device,) = (it for it in self.devices if post.has_the_game(it))
        session = device.screen.session
        device.do("ask", f"resign {device.screen.viewer.seats[0]}")
        device.do("end")
        result = post.send(device.settle())
        for nth in everyone:
            for link in (result, self.links[0], result):
                self.deliver(nth, link)
            assert self.history(nth) == session.match.history
        for it in self.devices:
            restored(it, backup_of(self.random.choice(self.devices)).encode())


def len_of(link):
    return len(json.loads(links.unsealed(link[9:])[1])["a"])


@pytest.mark.parametrize("seed", [*range(9), 67])
def test_the_game_never_forks_no_die_is_thrown_twice_and_it_counts_once(seed, monkeypatch):
    ids = count()
    monkeypatch.setattr("os.urandom", lambda size: Random(f"{seed} {next(ids)}").randbytes(size))
    homes = Households(seed, *TABLES[seed % len(TABLES)])
    events = [homes.play, homes.send, homes.deliver] * 5
    events += [homes.undo, homes.reload, homes.cut_link, homes.back_up, homes.restore, homes.lose]
    for _ in range(EVENTS):
        homes.random.choice(events)(homes.random.randrange(len(homes.devices)))
        homes.check()
    homes.finish()
    careers = [players(it) for it in homes.devices]
    assert all(it == careers[0] for it in careers)
    assert {games for games, _wins in careers[0].values()} == {1}
