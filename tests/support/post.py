"""People who play by post, each with a device of their own."""

from support.household import seat
from support.seated import Browser, walk
from truhla.app.session.post import post_of


def start(tile, *who, here=(0,), browser=None):
    """Set a game up by post. `here` are the places that stay on this device."""
    browser = seat(browser or Browser(), tile, *who)
    browser.go(f"#/post/{tile}")
    choose(browser, here, who)
    browser.do("start")
    return browser


def choose(browser, places, who):
    """Tap the faces until just those places are marked as here."""
    for _ in range(2):
        for place in (*places, *(it for it in range(len(who)) if it not in places)):
            faces = {it[1]["key"]: it[1] for it in walk(browser.tree) if "data-here" in it[1]}
            if place in faces and faces[place]["aria-pressed"] != (place in places):
                browser.do("here", place)


def has_the_game(browser):
    session = browser.screen.session
    return not session.can_be_sent


def play_turn(browser, pick):
    """Tap until the game is over or waits for another device."""
    while has_the_game(browser):
        browser.step(pick)
    return browser.settle()


def send(browser):
    """The address that the large button hands to the share sheet, which takes it."""
    button = browser.find("send")[1]
    browser.do(*button["offered"])
    browser.do(*button["sent"])
    return button["address"]


def send_again(browser):
    table = browser.address.removesuffix("/old")
    browser.go(f"{table}/share")
    address = next(it[1]["address"] for it in walk(browser.tree) if it[0] == "share")
    browser.do(*browser.find("sent")[1]["onClick"]["command"])
    return address


def receive(browser, address):
    """Open a link, and take the seats that are offered if the game is new here."""
    browser.go("#/")
    browser.go(address)
    if browser.find("join"):
        browser.do("join")
    return browser


def places_here(browser):
    return post_of(browser.screen.session).here
