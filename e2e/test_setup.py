"""Set-up under real fingers, with the double-tap guard on."""

from playwright.sync_api import expect

LONG = "Maxmiliánbohuslavkřivohlávekzpodřipska"


def test_three_people_are_playing_within_twelve_taps_and_long_names_fit_a_small_phone(revisit):
    visitor = revisit()
    page = visitor.open("lang=en&seed=7")
    page.set_viewport_size({"width": 360, "height": 640})
    page.evaluate("taps = 0; addEventListener('pointerdown', () => taps++, true)")
    page.locator('a[href="#/game/ludo"]').first.tap()
    page.get_by_role("link", name="New player").tap()
    box = page.get_by_label("New player’s name")
    for name in ("Eva", LONG):
        box.tap()
        page.keyboard.type(name)
        page.get_by_role("button", name="One more").tap()
        expect(box).to_have_value("")
    box.tap()
    page.keyboard.type("Kuba")
    page.get_by_label("Cannot read yet").tap()
    page.get_by_test_id("done").tap()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator("[data-seat] b")).to_have_text(["Eva", LONG, "Kuba"])
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.get_by_test_id("start").tap()
    page.locator("[data-actions]").wait_for()
    assert page.evaluate("taps") <= 12
    stored = [it for key, it in visitor.stored().items() if key.startswith("player/")]
    assert {it["name"]: it["cannot_read"] for it in stored} == {
        "Eva": False,
        LONG: False,
        "Kuba": True,
    }
