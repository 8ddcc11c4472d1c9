"""Running code of one's own in the page's Python."""

from playwright.sync_api import Page, Worker

PLANTER = """
const realFetch = fetch;
window.fetch = async (address, options) => {
  const response = await realFetch(address, options);
  const code = String(address).endsWith("/main.txt") && !options?.cache && sessionStorage.python;
  return code ? new Response(`${await response.text()}\\n${code}`) : response;
};"""
"""An init script. From the next start, Python also runs whatever is in `sessionStorage.python`."""

PLANT = "(code) => { sessionStorage.python = code; }"


def python_worker(page: Page) -> Worker:
    """The latest. The painter has a worker too."""
    return next(it for it in reversed(page.workers) if it.evaluate("name") != "painter")


def paint_worker(page: Page) -> Worker:
    """The painter's, which starts as the page gets ready."""
    started = [it for it in page.workers if it.evaluate("name") == "painter"]
    worker: Worker = started[-1] if started else page.wait_for_event("worker")
    return worker
