"""Saves, links and backups, spoilt at random. TRUHLA_FUZZ=50 makes it fifty times as long."""

import json
import os
from base64 import b64encode
from contextlib import suppress
from random import Random

import pytest

import truhla
from support.household import lacking
from support.playing import random_steps
from support.samples import SAMPLES
from support.seated import Browser, words_in
from truhla.app.sharing import links
from truhla.app.storage.store import KINDS, Store
from truhla.core import save
from truhla.core.json_input import DEEPEST, TooDeep, read_json

ROUNDS = int(os.environ.get("TRUHLA_FUZZ", "1"))
BACKUPS = sorted(SAMPLES.glob("backup-*.json"))
RECORDS = {k: it for file in BACKUPS for k, it in json.loads(file.read_bytes())["records"].items()}
LINKS = [it["link"] for it in json.loads((SAMPLES / "links-version-1.json").read_bytes())]
ODD = [None, True, -1, 0, 1, 3, 99, 2**53 - 1, 10**40, 0.5, float("nan"), "", "x", "ludo", "prsi"]
ODD += ["\ud800", "{n}", "²", "a b c", "9" * 5000, [], [[]], [1], ["x"], {}, {"x": {}}]
SCREENS = "settings games players player/eva dice night suggest game/ludo print/yatzy game/twins"


def spoilt(value, random):
    """A copy of some JSON with one part changed, dropped or doubled."""
    if isinstance(value, str) and value.startswith('{"') and random.random() < 0.9:
        return json.dumps(spoilt(json.loads(value), random))
    if isinstance(value, str) and value and random.random() < 0.6:
        words = value.split(" ")
        words[random.randrange(len(words))] = str(random.choice(ODD))
        return " ".join(words[: random.randint(1, len(words))])
    if not value or not isinstance(value, list | dict) or random.random() < 0.05:
        return random.choice(ODD)
    copy = value.copy()
    key = random.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if (chance := random.random()) < 0.1:
        del copy[key]
    elif chance < 0.2 and isinstance(copy, list):
        copy.insert(key, copy[key])
    else:
        copy[key] = spoilt(copy[key], random)
    return copy


def mangled(data, random):
    at = random.randrange(len(data))
    return data[:at] + random.choice([b"", random.randbytes(1) + data[at + 1 :], data[at + 9 :]])


def restoring(file):
    browser = Browser(address="#/settings")
    browser.do("restore", value=b64encode(file).decode())
    return browser


def test_every_kind_of_record_has_a_sample():
    assert {key.partition("/")[0] for key in RECORDS} == set(KINDS)


@pytest.mark.parametrize("file", BACKUPS, ids=lambda it: it.stem)
def test_every_sample_comes_back_whole_and_only_once(file):
    browser = restoring(file.read_bytes())
    stored = {key: json.loads(text) for key, text in browser.records.items()}
    assert lacking(json.loads(file.read_bytes())["records"], stored) == []
    browser.do("restore", value=b64encode(file.read_bytes()).decode())
    assert browser.reply["store"] == {}


def test_a_spoilt_save_of_any_game_is_a_game_or_a_value_error():
    random, loaded = Random(1), 0
    for entry in truhla.catalog():
        match = truhla.Match(entry.id, seed=1)
        next((it for it in random_steps(match) if it.length >= 12), None)
        for _ in range(6 * ROUNDS):
            fields = json.loads(match.dumps())
            for text in (
                json.dumps(spoilt(fields, random)),
                json.dumps({**fields, "actions": spoilt(fields["actions"], random)}),
                mangled(match.dumps().encode(), random),
            ):
                with suppress(ValueError):
                    again = truhla.Match.loads(text)
                    loaded += 1
                    assert truhla.Match.loads(again.dumps()).history == again.history
    assert loaded > 20


def test_a_spoilt_link_shows_a_table_or_a_refusal():
    random, both = Random(2), [*LINKS, *(links.pack(links.unpack(it).seated) for it in LINKS)]
    for _ in range(150 * ROUNDS):
        version, text = links.unsealed(random.choice(both))
        link = links.sealed(json.dumps(spoilt(json.loads(text), random)).encode(), version)
        browser = Browser(address=f"#/shared/{link}")
        assert browser.frame or "cannot be opened" in words_in(browser.tree)
        assert browser.records == {}


def test_a_mangled_backup_is_refused_and_changes_nothing_or_loses_nothing():
    random, file = Random(3), (SAMPLES / "backup-family.json").read_bytes()
    whole = restoring(file).records
    for _ in range(200 * ROUNDS):
        browser = restoring(mangled(file, random))
        assert browser.records == (whole if "Restored" in words_in(browser.tree) else {})


def test_a_backup_with_a_spoilt_record_is_restored_or_changes_nothing():
    random = Random(4)
    for key in [*RECORDS] * 20 * ROUNDS:
        records = {"settings": RECORDS["settings"], key: spoilt(RECORDS[key], random)}
        browser = restoring(json.dumps({"app": "truhla", "format": 1, "records": records}).encode())
        assert ("Restored" in words_in(browser.tree)) == bool(browser.records)


def test_spoilt_records_in_storage_break_no_screen():
    random = Random(5)

    def stored(key):
        """Mostly one that can still be read, as any other is simply left out."""
        texts = [json.dumps(spoilt(RECORDS[key], random)) for _ in range(6)]
        return next((it for it in texts if not Store({key: it}).damaged), texts[0])

    for _ in range(15 * ROUNDS):
        browser = Browser({key: stored(key) for key in RECORDS}, "#/play/ludo")
        for address in (*SCREENS.split(), ""):
            browser.tree = None
            browser.go(f"#/{address}")
            assert browser.tree


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lambda: " " * (save.LONGEST + 1), "limit is 20,000,000 characters"),
        (lambda: '{"a":' * 100_000, "limit is 64 levels"),
        (
            lambda: save.Save("ludo", 2, "book", {}, 1, ("",) * 500_001, frozenset()).dumps(),
            "limit is 500,000",
        ),
    ],
)
def test_a_save_past_a_limit_names_it(text, cause):
    with pytest.raises(ValueError, match=cause):
        truhla.Match.loads(text(), partial=True)


def test_only_real_nesting_counts():
    deepest = "[" * DEEPEST + json.dumps('\\"[{' * 100 + "\\") + "]" * DEEPEST
    assert read_json(deepest) == json.loads(deepest)
    with pytest.raises(TooDeep):
        read_json(f'["]]\\"]]\\\\","",{deepest}]')
