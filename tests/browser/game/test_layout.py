"""Window sizes, large text, and where the board and its names stand."""

from playwright.sync_api import expect

from tests.browser.game.table import storage_of
from tests.session.tab import LOST_GAME
from tests.session.test_friends import inviting

# 640 by 360 is also a laptop at 200% zoom.
SCREENS = [
    (320, 480),
    (320, 568),
    (360, 640),
    (375, 667),
    (390, 844),
    (568, 320),
    (640, 360),
    (667, 375),
    (844, 390),
    (768, 1024),
    (1024, 768),
    (1280, 720),
    (3840, 2160),
]

MEASURE = """async () => {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const all = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.offsetParent);
  const boxes = (selector) => all(selector).map((element) => element.getBoundingClientRect());
  const [board, place] = [...boxes("#board"), ...boxes("#board-place")];
  const page = document.documentElement;
  return {
    scrolls: page.scrollWidth > innerWidth || page.scrollHeight > innerHeight,
    smallestPit: Math.min(...boxes(".pit").flatMap(({ width, height }) => [width, height])),
    filled: Math.max(board.width / place.width, board.height / place.height),
    share: (board.width * board.height) / (innerWidth * innerHeight),
    countsTouch: boxes("[data-pit] .count").some((a, index, counts) => counts.slice(0, index).some(
      (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)),
    stands: boxes("[data-pit]")[0].x === boxes("[data-pit]")[1].x,
    place: [board.x, board.y + scrollY, board.width, board.height],
    small: all("button:not(.hole, .when-focused), a, select, summary")
      .filter((element) => Math.min(element.offsetWidth, element.offsetHeight) < 44)
      .map((element) => element.textContent),
    cut: all("#controls button, [data-name], [data-last-move]")
      .filter((element) => element.scrollWidth > element.clientWidth)
      .map((element) => element.textContent),
  };
}"""


def resize(table, width, height):
    table.page.set_viewport_size({"width": width, "height": height})
    return table.page.evaluate(MEASURE)


def measure(table, screens=SCREENS):
    """The page at every size. At none may it scroll, cut a label or have a small button."""
    sizes = {size: resize(table, *size) for size in screens}
    for size, measured in sizes.items():
        faults = [name for name in ("scrolls", "cut", "small", "countsTouch") if measured[name]]
        assert not faults, (size, faults, measured)
        assert measured["filled"] > 0.99, size
    return sizes


def each(sizes, name):
    return {size: measured[name] for size, measured in sizes.items()}


def test_the_board_fits_every_window_stays_put_in_play_and_never_turns(open_table):
    table = open_table("#v=1&from=3-0-0-1-0-9-0-0-0-0-0-0-29-30-S", language="de")
    first = measure(table)
    for size, measured in first.items():
        assert measured["smallestPit"] >= 44, size
        assert measured["share"] > 0.38, size
    table.play(6)
    assert each(measure(table), "place") == each(first, "place")
    table.press("Rückgängig").play(1)
    expect(table.page.locator("#board")).to_have_attribute("data-ribbon", "Du gewinnst 42:30!")
    expect(table.store("south")).to_contain_text("+11")
    # In the very smallest window the card pushes the buttons down.
    assert each(measure(table, SCREENS[1:]), "place").items() <= each(first, "place").items()
    for address in ("lessons", "editor", "moves"):
        table.page.evaluate("(hash) => (location.hash = hash)", f"#/{address}")
        table.showing(address)
        assert each(measure(table), "stands") == each(first, "stands")


def test_the_own_row_is_near_also_for_north(open_table):
    tab = inviting("W" * 24, i_begin=False)
    table = open_table(stored=storage_of(tab))
    expect(table.body).to_have_attribute("data-me", "north")

    def order(axis, *parts):
        starts = [table.page.locator(f"[data-{part}]").bounding_box()[axis] for part in parts]
        return starts == sorted(set(starts))

    for size in ((1280, 720), (360, 640)):
        assert not resize(table, *size)["scrolls"]
        assert order("y", "pit='1'", "pit='12'")
        assert order("y", "last-move=south", "last-move=north")
        assert order("x", "pit='7'", "pit='12'")
        assert order("x", "store=south", "store=north")
    assert not resize(table, 390, 844)["scrolls"]
    assert order("x", "pit='7'", "pit='1'")
    assert order("y", "last-move=south", "store=south", "pit='7'", "pit='12'", "name=north")


def test_text_of_twice_the_size_is_not_cut_and_needs_no_scrolling_sideways(open_table):
    table = open_table(f"#v=1&moves={LOST_GAME}", language="de")
    table.page.evaluate("document.documentElement.style.fontSize = '200%'")
    for size in ((320, 568), (390, 844), (667, 375), (1280, 720)):
        assert resize(table, *size)["cut"] == [], size
        assert table.page.evaluate("document.documentElement.scrollWidth") == size[0]
