"""Hatchling's hook: builds the site into the package, so that an installed Truhla needs no Node."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        sys.path[:0] = [str(root), str(root / "engine"), str(root / "build")]
        from dev import install_node_packages

        from sitegen import BuildError, build_site

        install_node_packages()
        try:
            # In place, since an editable install sees only the checkout.
            build_site(root / "engine/truhla/site")
        except BuildError as error:
            sys.exit(f"Truhla's site could not be built: {error}")
        build_data["extra_metadata"][str(root / "engine/truhla/site/notices.txt")] = "notices.txt"
