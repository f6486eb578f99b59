"""A seeded walk through the real page, with every way back. Each step is checked."""

import json
import random

from playwright.sync_api import expect

from bohnen.session import routes
from tests.browser.game.table import storage_of
from tests.session.tab import LOST_GAME, START, played

STEPS = 170
ADDRESSES = {route.name: f"#/{route.name}" for route in routes.SCREENS} | {
    "why": f"#/why/{START}/AB"
}
del ADDRESSES["trial"]
IN_THE_MENU = {
    "games": "Games",
    "import": "Import",
    "invite": "Invite a friend",
    "share": "Share or export",
}

WATCH = """{
  // A discarded tab hears of nothing.
  for (const type of ["pagehide", "visibilitychange", "beforeunload", "freeze"]) {
    addEventListener(type, (event) => window.isDiscarded && event.stopImmediatePropagation(), true);
  }
  window.presses = [];
  addEventListener("click", (e) => e.detail && presses.push(e.target.closest("button")));
}"""

STATE = """() => ({
  entry: history.state,
  game: sessionStorage["bohnenspiel:v1:current"],
  screen: document.body.dataset.screen,
  isDialogOpen: document.querySelector("dialog").open,
  moves: document.querySelectorAll("[data-screen=analysis] .move-list button").length,
  ahead: navigation.canGoForward,
})"""

BUTTONS = """() => [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(
    "button:not(.hole, .when-focused, [aria-disabled], .move-list *), [data-inviting]")]
  .flatMap((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    const isFree = width && button.contains(document.elementFromPoint(...point));
    return isFree ? [[button.textContent, ...point]] : [];
  })"""


class Walk:
    def __init__(self, table, seed):
        self.table, self.page, self.dice = table, table.page, random.Random(seed)
        self.seen, self.taken, self.places = set(), set(), {}
        self.state = self.settle()

    def settle(self):
        self.table.rest()
        state = self.page.evaluate(STATE)
        if dialogs := state["entry"]["dialogs"]:
            expect(self.table.dialog.locator("h2")).to_be_visible()
            expect(self.table.dialog).not_to_contain_text("Loading the game")
        state = self.page.evaluate(STATE)
        dialogs, entry = state["entry"]["dialogs"], state["entry"]
        assert state["isDialogOpen"] == bool(dialogs)
        assert len(json.dumps(entry)) < 2000
        assert not {"cache", "panel", "scene", "stored", "lines"} & set(keys_in(entry))
        state["place"] = [place["route"] for place in (entry["screen"], *dialogs)]
        state["position"], state["work"] = self.table.position(), self.work()
        self.seen.update(state["place"])
        return state

    def work(self):
        """The player's, without what looking may write: the mark of help, a review's figures."""
        stored = {key: json.loads(text) for key, text in self.table.storage().items()}
        return {
            key: value | {"helped": None} if ":game:" in key else value
            for key, value in stored.items()
            if not key.endswith((":reviews", ":settings"))
        }

    def step(self):
        weights = {self.tap: 9, self.double_tap: 4, self.back: 3, self.forward: 1.5, self.visit: 2}
        weights |= {self.menu: 2, self.reload: 0.35, self.discard: 0.35}
        (action,) = self.dice.choices(list(weights), list(weights.values()))
        before = self.state
        self.places[before["entry"]["depth"]] = before
        action(before)
        self.state = self.settle()
        self.taken.add(action.__name__)

    def tap(self, before, count=1):
        choices = [each for each in self.page.evaluate(BUTTONS) if "Choose a file" not in each[0]]
        label, x, y = self.dice.choice(choices)
        self.page.evaluate("presses.length = 0")
        for number in range(1, count + 1):
            self.page.mouse.move(x, y)
            self.page.mouse.down(click_count=number)
            self.page.mouse.up(click_count=number)
            self.settle()  # so that the second tap meets whatever the first has brought
        is_allowed = (
            "presses.every((each) => each === presses[0] && each.matches('[data-repeats]'))"
        )
        assert self.page.evaluate(f"presses.length === 1 || {is_allowed}"), label
        if label.startswith("Delete"):
            self.page.locator("dialog[open], #status").get_by_text("Undo").or_(
                self.table.button("Bring them back")
            ).first.click()
            after = self.settle()
            assert (after["position"], after["moves"]) == (before["position"], before["moves"])
            assert all(after["work"][k] == v for k, v in before["work"].items() if ":game:" in k)

    def double_tap(self, before):
        self.tap(before, count=2)

    def menu(self, before):
        if before["screen"] != "play" or before["isDialogOpen"]:
            self.arrive_at("#/play")
            before = self.settle()
            self.places[before["entry"]["depth"]] = before
        self.page.locator("#menu").click()
        opened = self.settle()
        if unseen := [label for name, label in IN_THE_MENU.items() if name not in self.seen]:
            self.table.dialog.get_by_role("button", name=unseen[0], exact=True).click()
        else:
            self.tap(opened)

    def visit(self, before):
        unseen = [address for name, address in ADDRESSES.items() if name not in self.seen]
        self.arrive_at(self.dice.choice(unseen or ["#/play", "#/analysis"]))

    def arrive_at(self, address):
        self.page.evaluate("(address) => { location.hash = address; }", address)
        self.page.wait_for_timeout(50)

    def back(self, before):
        if before["entry"]["depth"]:
            self.retrace(before, self.page.go_back, before["entry"]["depth"] - 1)

    def forward(self, before):
        if before["ahead"]:
            self.retrace(before, self.page.go_forward, None)

    def reload(self, before):
        self.retrace(before, self.page.reload, before["entry"]["depth"])

    def discard(self, before):
        self.page.evaluate("window.isDiscarded = true")
        self.reload(before)

    def retrace(self, before, go, depth):
        go()
        after = self.settle()
        assert (after["game"], after["work"]) == (before["game"], before["work"])
        left = self.places.get(depth)
        if left and left["work"] == after["work"]:
            assert (after["place"], after["moves"]) == (left["place"], left["moves"])
            if after["screen"] != "why":  # which plays by itself
                assert after["position"] == left["position"]


def keys_in(part):
    if isinstance(part, dict):
        yield from part
    for inner in part.values() if isinstance(part, dict) else part if type(part) is list else ():
        yield from keys_in(inner)


def test_no_way_back_loses_work_or_changes_the_game_and_no_double_tap_does_two_things(open_table):
    stored = storage_of(played("EfBc"), played(LOST_GAME[:6]))
    table = open_table(stored=stored, script=WATCH, newcomer=False, autoMoveOffered=True)
    walk = Walk(table, seed=18)
    for _ in range(STEPS):
        walk.step()
    assert walk.seen >= {*ADDRESSES, "menu", *IN_THE_MENU}
    assert walk.taken >= {"tap", "double_tap", "back", "forward", "reload", "discard"}
