"""The order of the build's steps."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from sitegen import bundles
from sitegen.icons import write_icons
from sitegen.node import BuildError
from sitegen.notices import write_notices
from sitegen.runtime import write_runtime


def build_site(target: Path, only: Sequence[str] = ()) -> None:
    """Write the site into the target, with pages for only some games if they are named."""
    # Imported late: `python -m sitegen.texts` must not find itself imported by its package.
    from sitegen.texts import compile_catalogues
    from truhla.cli.building.copying import copy_site
    from truhla.cli.building.pages import write_pages
    from truhla.cli.errors import CommandError

    # The target is not touched until the whole site has been made.
    with tempfile.TemporaryDirectory() as folder:
        site = Path(folder)
        compile_catalogues()
        write_pages(site, only)
        write_runtime(site)
        bundles.write_boot(site)
        app = bundles.write_app(site)
        write_icons(site)
        write_notices(site, app.inputs)
        bundles.write_service_worker(site, app)
        try:
            copy_site(site, target)
        except CommandError as error:
            raise BuildError(error) from error
