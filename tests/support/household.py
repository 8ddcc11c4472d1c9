"""What a family does away from the table, through the app's own screens."""

import json
from base64 import b64encode

from support.seated import walk, words_in
from truhla.app.family.players_screen import address
from truhla.app.storage.tally import TALLY, Tally


def begin(browser, tile, *who):
    """Set a game up and start it. Each is a name, a level such as `@easy`, or "" for a guest."""
    seat(browser, tile, *who).do("start")
    return browser


def seat(browser, tile, *who):
    """Open a game's set-up, and tap these onto its seats. A new name is typed in first."""
    browser.go("#/")
    browser.go(f"#/game/{tile}")
    for place, it in enumerate(who):
        if seats(browser)[place : place + 1] == [it]:
            continue
        known = browser.app.context.store.roster.called(it)
        browser.do("seat", place)
        if not it or it.startswith("@"):
            browser.do("add", it[1:])
        elif known and not known.hidden:
            browser.do("player", known.id)
        else:
            browser.go(f"#/game/{tile}/new-player")
            browser.do("typing", value=it)
            browser.do("new player")
            browser.do("same player")  # if they are off the list
            browser.do("done")
    for place in reversed(range(len(who), len(seats(browser)))):
        browser.do("remove", place)
    return browser


def seats(browser):
    """Who is round set-up's table, in the terms of `begin`."""
    chairs = [it[1] for it in walk(browser.tree) if "data-seat" in it[1]]
    return [it["data-who"] for it in sorted(chairs, key=lambda it: it["data-seat"])]


def id_of(browser, name):
    return browser.app.context.store.roster.called(name).id


def edit(browser, name):
    browser.go("#/players")
    browser.go(f"{address(id_of(browser, name))}/edit")
    return browser


def rename(browser, name, new):
    edit(browser, name).do("name", value=new)


def players(browser):
    """The games and wins of each player on the list, by name. Two of one name fail."""
    browser.go("#/")
    browser.go("#/players")
    store = browser.app.context.store
    links = {it[1].get("href") for it in walk(browser.tree)}
    listed = [it for it in store.roster.profiles.values() if address(it.id) in links]
    assert len({it.name.casefold() for it in listed}) == len(listed)
    careers = {it.name: store.get(TALLY, Tally()).of(it.id) for it in listed}
    return {name: (it.games, it.wins) for name, it in careers.items()}


def backup_of(browser):
    browser.go("#/settings")
    browser.do("backup")
    return browser.reply["download"]["text"]


def restored(browser, file):
    """What the settings say after it."""
    browser.go("#/settings")
    browser.do("restore", value=b64encode(file).decode())
    return words_in(browser.tree)


def shared(browser):
    """The address that the dialog of the latest table offers, if it offers one."""
    table = f"#/play/{browser.app.context.store.games('playing')[0].tile}"
    browser.go(f"{table}/share")
    link = next((it[1]["address"] for it in walk(browser.tree) if it[0] == "share"), None)
    if link:
        browser.go(table)
    return link


def actions_of(records, shelf):
    """Of each game on the shelf."""
    games = (json.loads(it) for key, it in records.items() if key.startswith(f"{shelf}/"))
    return [json.loads(it["save"])["actions"] for it in games]


_DERIVED = ("format", "group", "tally", "since")
"""What is worked out anew, or was only a reading of the clock."""


def lacking(before, after, path=""):
    """Where some stored JSON has lost or changed what it held. A player's key is now their id."""
    if isinstance(before, dict) and isinstance(after, dict):
        if "sitters" in before:
            before = {"participants" if key == "sitters" else key: it for key, it in before.items()}
        if "key" in before:
            before = {
                "id" if key == "key" else key: it for key, it in before.items() if key != "time"
            }
        parts = ((key, it) for key, it in before.items() if key not in _DERIVED)
        return [lost for key, it in parts for lost in lacking(it, after.get(key), f"{path}/{key}")]
    if isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        return [lost for pair in zip(before, after, strict=True) for lost in lacking(*pair, path)]
    return [] if before == after else [path]
