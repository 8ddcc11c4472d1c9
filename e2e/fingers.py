"""Real touches, several at once if need be."""

import time

PRESS_SECONDS = 0.04


class Fingers:
    def __init__(self, page):
        self.page = page
        self._session = page.context.new_cdp_session(page)

    def land(self, *targets):
        """Put a finger on each of the targets in the same instant, and leave them there."""
        points = []
        for finger, target in enumerate(targets):
            box = self.page.locator(f'[data-target="{target}"]').bounding_box()
            x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            points.append({"id": finger, "x": x, "y": y})
        self._touch("touchStart", points)

    def lift(self):
        self._touch("touchEnd", [])

    def drum(self, *taps):
        """Each tap is a point and its seconds from now. They bear those times, however late a
        busy machine delivers them."""
        start = time.time()
        for (x, y), after in taps:
            for kind, points, when in (
                ("touchStart", [{"x": x, "y": y}], start + after),
                ("touchEnd", [], start + after + PRESS_SECONDS),
            ):
                time.sleep(max(0, when - time.time()))
                self._touch(kind, points, timestamp=when)

    def tap(self, point, when=None):
        """The tap bears that time, in seconds since 1970, or else the present. Returns it."""
        when = when or time.time()
        self._touch("touchStart", [{"x": point[0], "y": point[1]}], timestamp=when)
        self._touch("touchEnd", [], timestamp=when + PRESS_SECONDS)
        return when

    def strike_enter(self, when):
        """The stroke bears that time, in seconds since 1970."""
        key = {"key": "Enter", "windowsVirtualKeyCode": 13, "timestamp": when}
        self._session.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": "\r", **key})
        self._session.send("Input.dispatchKeyEvent", {"type": "keyUp", **key})

    def _touch(self, kind, points, **more):
        touch = {"type": kind, "touchPoints": points, **more}
        self._session.send("Input.dispatchTouchEvent", touch)
