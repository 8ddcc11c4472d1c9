"""PyScript's entry: the page calls the app with one JSON text and gets one back."""

from truhla.app.worker import handle

__export__ = ["call"]


def call(message: str) -> str:
    return handle(message)
