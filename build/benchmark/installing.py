"""Peers from PyPI. They are no dependency of the project, and py-draughts is under the GPL."""

import subprocess
import sys
from importlib import import_module, invalidate_caches
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).resolve().parents[2] / ".cache/peers"
PACKAGES = {"draughts": "py-draughts==1.10.1"}


def peer(module: str) -> Any:
    """Import it, from a folder of its own that is filled on first use."""
    package = PACKAGES[module]
    folder = FOLDER / f"{package.replace('==', '-')}-{sys.implementation.cache_tag}"
    if not (folder / ".installed").exists():
        print(f"Installing {package} into {folder} ...", flush=True)
        pip = [sys.executable, "-m", "pip", "install", "-q", "--disable-pip-version-check"]
        if subprocess.call([*pip, "--upgrade", "--target", folder, package]):
            raise ValueError(f"pip could not install {package}")
        (folder / ".installed").touch()
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
        invalidate_caches()
    return import_module(module)
