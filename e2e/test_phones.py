"""A host and its phones, with real WebRTC over loopback, and real codes before fake cameras."""

import json
import os
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest

from endings import near_its_end
from handhelds import CODE, Handheld, pair, play_out
from inspecting import faults
from support.running import FULL
from support.seated import participants
from tapping import PHONE, TABLET
from truhla import Match
from truhla.app.session.seating import new_game
from truhla.app.setup.house_rules import HouseRules
from truhla.app.storage.records import Participant

WHO = ("Eva", "Kuba", "Ája")
INSIDE, NAMESPACE = "TRUHLA_OUTER_NAMESPACE", Path("/proc/self/ns/net")
SMALL_TABLET = (800, 600)
"""Four devices paint with no GPU."""
BOARD = "[data-testid=board][data-actions]"


def game_of(tile):
    if FULL:
        return new_game(tile, HouseRules.usual(tile).rules, participants(*WHO), 0, 7, 0)
    return near_its_end(tile, WHO)


def gathered(revisit, count):
    """A host at a game of Prší that it has begun from set-up, with a phone for everybody."""
    host = revisit(SMALL_TABLET, kind=Handheld)
    phones = [revisit(PHONE, kind=Handheld) for _ in range(count)]
    host.switch_on("#/game/prsi")
    host.seat(WHO[:count])
    host.page.locator('a[href="#/phones/prsi"]').click()
    for phone, language in zip(phones, ("cs", "en", "cs"), strict=False):
        phone.switch_on(query=f"lang={language}&speed=instant")
        phone.page.locator('a[href="#/join"]').click()
    pair(host, phones)
    host.page.get_by_test_id("done").click()
    host.page.get_by_test_id("start").click()
    phones[0].sees("button.target")
    return host, phones


def all_at_the_table(host, phones):
    host.page.get_by_test_id("away").wait_for(state="detached")
    for phone in phones:
        phone.sees(f"[data-actions='{host.actions}']")


def through_breaks(host, phones):
    """One phone loses the Wi-Fi, one is frozen and one is reloaded, all at once."""
    eva, kuba, aja = phones
    eva.rig("outage(true)")
    eva.page.evaluate("document.querySelector('button.target')?.click()")  # It arrives too late.
    with kuba.frozen():
        aja.reload()
        eva.sees("[data-state=reconnecting], [data-state=showing]")
        host.sees("[data-testid=away]:has-text('Eva'):has-text('Kuba'):has-text('Ája')")
        history = actions_stored(host)
    eva.rig("outage(false)")
    host.page.get_by_test_id("away").click()
    host.scan(aja, until=":nth-match([data-phone=up], 3)")
    host.page.get_by_test_id("done").click()
    host.sees(BOARD)
    all_at_the_table(host, phones)
    assert actions_stored(host)[: len(history)] == history
    return history


def save_of(host):
    return host.stored()["playing/" + host.page.evaluate("history.state.game")]["save"]


def actions_stored(host):
    return json.loads(save_of(host))["actions"]


def test_a_host_and_three_phones_play_four_games_through_breaks(revisit):
    host, phones = gathered(revisit, 3)
    hands = Match.loads(save_of(host)).state.hands
    for seat, phone in enumerate(phones):
        sent = "".join(phone.rig("received"))
        shown = [[f'"card-{it}"' in sent for it in hand] for hand in hands]
        assert shown == [[other == seat] * len(hand) for other, hand in enumerate(hands)]
    assert [it.rig("filming()") for it in (host, *phones)] == [False] * 4
    assert [it.rig("buzzes") for it in phones] == [1, 0, 0]
    assert all(it.rig("locks") for it in (host, *phones))

    assert through_breaks(host, phones) == actions_stored(host)
    for sleeper in (phones[0], host):
        for device in (host, *phones):
            device.page.wait_for_function("() => rig.hasSpares()", polling=50)
        sleeper.rig("loseSockets()")
        host.sees("[data-testid=away]")
        all_at_the_table(host, phones)

    ids = {it["name"]: it["id"] for it in host.stored().values() if "look" in it}
    play_out(host, phones)
    for tile in ("mia", "charades", "dice-tower"):
        people = tuple(Participant(it, player=ids[it]) for it in WHO)
        game = replace(game_of(tile), participants=people)
        host.resume(game)
        all_at_the_table(host, phones)
        if FULL:
            through_breaks(host, phones)
        play_out(host, phones)
        assert Match.loads(host.stored()[f"finished/{game.id}"]["save"]).actor is None
        host.go("#/settings")
        for phone in phones:
            phone.sees("[data-state=waiting]")
    made = [it for device in (host, *phones) for it in device.rig("configurations")]
    assert made == [{"iceServers": []}] * len(made)
    assert len(made) > 12


def test_with_no_camera_the_codes_are_pasted_and_every_screen_is_accessible(revisit):
    host, phone = revisit(TABLET, kind=Handheld), revisit(PHONE, kind=Handheld)
    host.switch_on("#/game/prsi", "lang=cs&speed=instant")
    host.seat(WHO[:2])
    phone.switch_on(query="lang=cs&speed=instant")
    for device, error, address in (
        (host, "NotFoundError", "#/phones/prsi"),
        (phone, "NotAllowedError", "#/join"),
    ):
        device.rig("cameraError = it", error)
        device.go(address)
        device.sees("[data-testid=no-camera]")
    assert "nesmí použít kameru" in phone.page.get_by_test_id("no-camera").inner_text()
    found = faults(phone.page, "join")
    phone.page.get_by_test_id("paste").fill(host.page.locator("input[readonly]").input_value())
    phone.sees(CODE)
    found += faults(phone.page, "join-code")
    host.page.get_by_test_id("paste").fill(phone.page.locator("input[readonly]").input_value())
    phone.sees("[data-testid=person]:text('Eva')")
    host.sees(CODE)
    assert found + faults(host.page, "phones") == []


@pytest.mark.skipif(not FULL, reason="needs TRUHLA_FULL=1")
def test_phones_come_back_after_a_minute_with_no_packets(request, site):
    """It runs itself again in a network namespace of its own, and there drops every packet."""
    if not os.environ.get(INSIDE):
        script = 'ip link set lo up && exec "$@"'
        again = [sys.executable, "-m", "pytest", "-q", request.node.nodeid]
        subprocess.run(
            ["unshare", "--map-root-user", "--net", "sh", "-c", script, "sh", *again],
            env={**os.environ, INSIDE: str(NAMESPACE.readlink()), "TRUHLA_SITE": str(site)},
            cwd=request.config.rootpath,
            check=True,
        )
        return
    assert os.environ[INSIDE].startswith("net:")
    assert os.environ[INSIDE] != str(NAMESPACE.readlink())
    host, phones = gathered(request.getfixturevalue("revisit"), 2)
    history = actions_stored(host)
    # Silently, as a radio does. If sending itself failed, Chromium would close both ends' sockets.
    subprocess.run(["tc", "qdisc", "add", "dev", "lo", "root", "pfifo", "limit", "0"], check=True)
    host.sees("[data-testid=cover]")
    time.sleep(60)
    subprocess.run(["tc", "qdisc", "del", "dev", "lo", "root"], check=True)
    all_at_the_table(host, phones)
    assert actions_stored(host) == history
    phones[0].sees("button.target")
