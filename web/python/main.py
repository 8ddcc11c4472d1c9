"""PyScript's entry: the page calls the app with one JSON text and gets one back."""

from truhla.app.worker import handle


def call(message: str) -> str:
    return handle(message)


# Last, since boot.mjs takes it as the sign that the whole file arrived.
__export__ = ["call"]
