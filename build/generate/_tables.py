"""Writes the files that `truhla.bots.tables` reads."""

import lzma
from pathlib import Path
from typing import Any
from zipfile import ZipFile, ZipInfo

import numpy as np
from numpy.typing import NDArray

from truhla.bots.tables import BLOCK_BITS

Array = NDArray[Any]

BOARD_GAMES = Path(__file__).resolve().parents[2] / "engine/truhla/games/board"
_STEP = 2
"""Weights are rounded to this, which makes the file smaller and the play no worse."""


def write(family: str, name: str, entries: Array) -> None:
    data, block = entries.tobytes(), 1 << BLOCK_BITS
    wide = entries.itemsize - 1
    packing = {"id": lzma.FILTER_LZMA2, "dict_size": block, "nice_len": 273, "lp": wide, "pb": wide}
    path = BOARD_GAMES / family / "bots" / f"{name}.bin"
    with ZipFile(path, "w") as archive:
        for nth, start in enumerate(range(0, len(data), block)):
            packed = lzma.compress(data[start : start + block], filters=[packing])
            archive.writestr(ZipInfo(str(nth)), packed)
    print(f"{family}/{path.name}: {path.stat().st_size:,} bytes", flush=True)


def write_weights(family: str, name: str, weights: Array) -> None:
    write(family, name, (np.round(weights / _STEP) * _STEP).astype("<i2"))
