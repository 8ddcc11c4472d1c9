import pytest
from hypothesis import settings

from sitegen.texts import compile_catalogues
from truhla import text
from truhla.app.session.clock import Clock

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")
compile_catalogues()


@pytest.fixture(autouse=True)
def english():
    text.speak("en")


@pytest.fixture(autouse=True, scope="session")
def simulated_time():
    """Timers go by `Browser.now`, so that no test waits for one."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Clock, "now", property(lambda clock: clock._context.now))
        yield
