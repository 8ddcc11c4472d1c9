"""Python imports this before anything else that the page runs."""

import gc

gc.disable()  # A start makes no garbage worth looking for. main.py enables it again.
