import pytest
from hypothesis import settings

from sitegen.texts import compile_catalogues
from truhla import text

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")
compile_catalogues()


@pytest.fixture(autouse=True)
def english():
    text.speak("en")


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="write the recorded playthroughs anew")
