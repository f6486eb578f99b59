"""The page as a player uses it, and Python's view of the same game to hold it to."""

import json
import re

from playwright.sync_api import expect

from bohnen import Game, Side
from bohnen.notation import format_position, parse_moves, parse_position

AT_REST = re.compile("^(ready|over)$")
INSIDE = {
    **dict.fromkeys(("Two players", "An even game"), "Choose the opponent"),
    **dict.fromkeys(
        ("Review the game", "Move list", "Read the board (screen reader)"), "This game"
    ),
}
"""The menu's entry behind which another lies."""

READ_POSITION = """() => {
  const pits = Array.from({ length: 12 }, (_, index) => `[data-pit="${index + 1}"]`);
  const holes = [...pits, "[data-store=south]", "[data-store=north]"];
  const counts = holes.map((hole) => document.querySelector(hole).dataset.beans);
  return [...counts, document.body.dataset.turn[0].toUpperCase()].join("-");
}"""

WATCH_REQUESTS = """{
  window.requests = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (request) {
    window.worker = this;
    requests.push(request);
    post.call(this, request);
  };
}"""


def with_storage(stored):
    """A script that fills an empty storage, so that a reload keeps what the page has saved."""
    texts = {key: v if isinstance(v, str) else json.dumps(v) for key, v in stored.items()}
    fill = f"Object.assign(localStorage, {json.dumps(texts)})"
    return f"if (location.host && !localStorage.length) {fill};"


def storage_of(*tabs):
    """What these tabs of `tests/session` have stored. The first one's game is on the board."""
    return {f"bohnenspiel:{key}": text for tab in tabs[::-1] for key, text in tab.storage.items()}


class Table:
    def __init__(self, page):
        self.page = page
        self.body = page.locator("body")
        self.status = page.locator("#status")
        self.notices = page.locator("#notices")
        self.dialog = page.get_by_role("dialog")
        self.panel = page.locator("#panel")

    @classmethod
    def open(cls, context, address, wait=True):
        table = cls(context.new_page())
        table.page.goto(address)
        return table.rest() if wait else table

    def rest(self):
        expect(self.body).to_have_attribute("data-state", AT_REST)
        return self

    def reload(self):
        self.page.reload()
        return self.rest()

    def pit(self, pit):
        return self.page.locator(f'[data-pit="{pit}"]')

    def store(self, side="north"):
        return self.page.locator(f'[data-store="{side}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(f"^{name}"))

    def press(self, name):
        self.button(name).click()
        return self.rest()

    def key(self, key):
        self.page.keyboard.press(key)
        return self.rest()

    def play(self, *pits):
        for pit in pits:
            self.pit(pit).click()
            self.rest()

    def reply(self):
        self.store().click()
        self.rest()

    def menu(self, entry):
        self.page.locator("#menu").click()
        for name in filter(None, (INSIDE.get(entry), entry)):
            self.dialog.get_by_role("button", name=name, exact=True).click()
        return self

    def visit(self, address, name):
        self.page.evaluate("(address) => { location.hash = address; }", address)
        self.showing(name)
        return self

    def screen(self, entry, name):
        self.menu(entry)
        self.showing(name)

    def showing(self, name):
        expect(self.body).to_have_attribute("data-screen", name)
        self.rest()

    def back(self, name="play"):
        """Press the panel's cross, which leads to this screen."""
        self.panel.locator("header .cross").click()
        self.showing(name)
        return self

    def choose(self, file):
        """Open Import, and choose a file there."""
        self.menu("Import")
        with self.page.expect_file_chooser() as chooser:
            self.button("Choose a file").click()
        chooser.value.set_files(file)
        return self

    def download(self, click):
        with self.page.expect_download() as download:
            click()
        return download.value.path().read_text("utf-8")

    def position(self):
        return self.page.evaluate(READ_POSITION)

    def legal_moves(self):
        return parse_position(self.position()).legal_moves()

    def last_move(self, side):
        card = self.page.locator(f'[data-last-move="{side.value}"]')
        facts = card.evaluate("({ dataset }) => [dataset.from, dataset.held, dataset.won]")
        return facts[0] and tuple(map(int, facts))

    def storage(self):
        return self.page.evaluate("({ ...localStorage })")

    def stored_games(self):
        return [json.loads(text) for key, text in self.storage().items() if ":game:" in key]

    def stored_game(self):
        game_id = self.page.evaluate("sessionStorage['bohnenspiel:v1:current']")
        return json.loads(self.storage()[f"bohnenspiel:game:{game_id}"])

    def assert_shows(self, game):
        assert self.position() == format_position(game.position)
        assert self.page.locator("#board .bean").count() == 72
        for side in Side:
            last = [(ply.pit, ply.held, ply.won) for ply in game.plies[-2:] if ply.side is side]
            assert [self.last_move(side)] == (last or [None])
        expect(self.body).to_have_attribute("data-state", "over" if game.outcome else "ready")

    def assert_agrees_with_python(self):
        stored = self.stored_game()
        moves = parse_moves(stored["moves"][: stored["ply"]])
        self.assert_shows(Game(moves, parse_position(stored["start"])))
