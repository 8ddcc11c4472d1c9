"""Backups, links and a browser's storage, as released versions wrote them. They never change."""

from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "app" / "samples"
