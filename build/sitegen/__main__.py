"""The command behind `python dev.py build`."""

import argparse
import sys
from pathlib import Path

from sitegen import BuildError, build_site


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py build", description="Write the static site.")
    parser.add_argument("folder", metavar="DIR", type=Path)
    parser.add_argument(
        "--only", metavar="GAME_ID", nargs="+", default=(), help="make pages for these games only"
    )
    arguments = parser.parse_args()
    print("Building the site ...", flush=True)
    try:
        build_site(arguments.folder, arguments.only)
    except BuildError as error:
        sys.exit(f"The build failed: {error}")
    print(f"The site is in {arguments.folder}", flush=True)


if __name__ == "__main__":
    main()
