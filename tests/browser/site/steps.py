"""The few steps that tests of the site as a whole take in the game."""

from playwright.sync_api import expect

from tests.browser.conftest import TIMEOUT_MS

LOAD_FAILED = ("Failed to load resource", "net::ERR_")
"""Chromium's own words for a failed request."""
UNTIL_CONTROLLED = """() => navigator.serviceWorker.controller || new Promise(
  (resolve) => navigator.serviceWorker.addEventListener("controllerchange", () => resolve()))"""


def expect_state(page, state):
    expect(page.locator("body")).to_have_attribute("data-state", state)


def wait_until(page, function, argument=None):
    """Awaits the promise of a function in the page, for which `evaluate` has no time limit."""
    page.evaluate(
        f"""(argument) => new Promise((resolve, reject) => {{
          Promise.resolve(({function})(argument)).then(() => resolve(), reject);
          setTimeout(() => reject(new Error("waited in vain")), {TIMEOUT_MS});
        }})""",
        argument,
    )


def open_game(page, url):
    page.goto(url)
    expect_state(page, "ready")
    return page


def install(tab, url):
    open_game(tab, url)
    wait_until(tab, UNTIL_CONTROLLED)
    # From here on, only the offline copy can spare a download.
    tab.context.new_cdp_session(tab).send("Network.clearBrowserCache")


def beans(page):
    return page.locator("[data-beans]").evaluate_all("all => all.map(one => one.dataset.beans)")


def play_a_round(page):
    """The player's move and the computer's reply."""
    for selector, next_turn in (
        ('[data-pit]:not([data-beans="0"]):is([data-pit="1"], [data-pit="2"])', "north"),
        ('[data-store="north"]', "south"),
    ):
        page.locator(selector).first.click()
        expect(page.locator("body")).to_have_attribute("data-turn", next_turn)
        expect_state(page, "ready")
