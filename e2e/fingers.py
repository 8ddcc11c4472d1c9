"""Real touches, several at once if need be."""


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

    def _touch(self, kind, points):
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
