"""Makes the static site. docs/deploying.md says what each step is for."""

from sitegen.assembly import build_site
from sitegen.node import BuildError

__all__ = ["BuildError", "build_site"]
