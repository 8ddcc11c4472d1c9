"""The languages that the app speaks. `python dev.py texts` lists them in locale/languages.txt."""

from truhla.core.resources import read_resource

SOURCE_LANGUAGE = "en"
"""The texts in the source are in this one, so it has no catalogues."""
LANGUAGES = tuple(read_resource("truhla", "locale/languages.txt").decode().split())
