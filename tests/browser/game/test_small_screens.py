"""On a small phone, what the player came for is in view, even with the longest texts."""

from dataclasses import replace
from datetime import date

from playwright.sync_api import expect

from bohnen import parse_position
from bohnen.coach.mistakes import Mistake
from bohnen.notation import format_moves, parse_moves
from bohnen.session import routes
from bohnen.session.core.storage import Storage
from bohnen.session.games.reviews import add_mistakes
from bohnen.session.games.saved import GAME
from bohnen.session.learn.course import LESSON_IDS
from bohnen.texts import languages, say
from tests.browser.game.table import storage_of
from tests.session.tab import LOST_GAME, START, Tab, played
from tests.session.test_friends import inviting, renamed, sent
from tests.support import DATA

PHONES = ((360, 640), (667, 375))
NAMES = {"south": "Wilhelmine von Hohenlohe", "north": "Maximilian Baumgartner-W"}

# Found among all wrong moves of all puzzles, and among the hints for their positions and for random
# games. That takes minutes, so the test only chooses among the winners.
LONG_HINTS = (
    "1-0-1-1-0-3-0-0-0-1-2-23-18-22-S",
    "1-0-0-0-2-2-0-0-0-17-1-1-20-28-S",
    "0-0-2-5-1-2-2-0-0-0-3-7-22-28-S",
    "5-0-0-0-21-0-9-3-0-0-2-0-14-18-S",
)
LONG_REASONS = (
    ("1-2-1-2-1-2-19-1-2-3-1-1-20-16-S", 2, 6),
    ("1-3-3-0-5-2-1-6-9-0-2-2-18-20-S", 5, 2),
    ("12-0-0-0-1-1-0-15-0-1-1-5-24-12-S", 5, 1),
)
"""A puzzle, a wrong move and the right one."""

ALWAYS = "#board, #status-text, #status button, #controls button, #panel .cross, .stepper, .notice"

OUT_OF_VIEW = """async (selector) => {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const isInView = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let outer = element; (outer = outer.parentElement); ) {
      const clips = getComputedStyle(outer).overflowY !== "visible";
      if (clips) frames.push(outer.getBoundingClientRect());
    }
    const room = (frame) =>
      Math.min(left - frame.left, top - frame.top, frame.right - right, frame.bottom - bottom);
    const onTop = document.elementFromPoint((left + right) / 2, bottom - 3);
    const isFree = element.contains(onTop) || onTop?.contains(element) || element.id === "board";
    return isFree && frames.every((frame) => room(frame) > -1);
  };
  const shown = [...document.querySelectorAll(selector)].filter((each) => each.offsetHeight);
  const hidden = shown.filter((each) => !isInView(each));
  const faults = hidden.map((each) => each.textContent.slice(0, 60));
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  const pit = document.querySelector("[data-pit]");
  if (pit.offsetParent && pit.offsetWidth < 44) faults.push("small pits");
  return faults;
}"""

ENTER = """(screen) => {
  const { state } = history;
  history.pushState({ ...state, screen, key: Math.random(), depth: state.depth + 1 }, "");
  dispatchEvent(new PopStateEvent("popstate"));
}"""


class Phone:
    """Holds the page both ways, and notes what is out of view."""

    def __init__(self, table):
        self.table, self.page = table, table.page
        self.faults, self.seen = [], set()

    def enter(self, route):
        """Arrive as Forward does, since an address does not name every place."""
        self.page.evaluate(ENTER, route.place())
        self.table.rest()
        self.seen.add(type(route))
        return self

    def look(self, what, *wanted, always=ALWAYS, rows=0):
        """Each of the `wanted` selectors has to find something."""
        for selector in wanted:
            expect(self.page.locator(selector).first).to_be_visible()
        self.table.rest()
        for width, height in PHONES:
            self.page.set_viewport_size({"width": width, "height": height})
            faults = self.page.evaluate(OUT_OF_VIEW, ", ".join([always, *wanted]))
            if rows and self.page.locator(".move-list").bounding_box()["height"] < rows * 44:
                faults.append("few rows")
            self.note(what, width, faults)

    def note(self, what, width, faults):
        if faults:
            self.faults.append(
                (what, self.page.locator("html").get_attribute("lang"), width, faults)
            )


def two_people(start=START, moves=""):
    """A tab with a game between two people who have long names."""
    tab = renamed(played("", two=True), **NAMES)
    # A new game that is left without a move would not be kept.
    saved = replace(tab.saved, start=start, origin="import")
    tab.storage[f"game:{tab.game_id}"] = GAME.encode(saved)
    return tab.reload().play(moves)


def with_a_friend(moves):
    """The tab of the friend who has made the last of these moves, and has yet to send it."""
    first, *others = parse_moves(moves)
    moving, waiting = inviting().press(first), Tab()
    for pit in others:
        moving, waiting = waiting.visit(sent(moving)).press(pit), moving
    return renamed(moving, **NAMES)


def letters(words, language):
    return len(say(words, language))


def in_status(tab):
    status = tab.view["status"]
    return [*status.get("news", []), *status["next"]]


def all_lesson_places():
    """Each step of each lesson before and after every move, with what status and panel say."""
    for lesson in LESSON_IDS:
        tab = Tab(f"#/lessons/{lesson}")
        for step in range(tab.panel["title"]["values"]["steps"]):
            route = routes.LessonsRoute(lesson, step)
            for pit in [None, *tab.go(route).view["scene"]["inviting"]]:
                if pit:
                    tab.go(route).press(pit).work()
                said = in_status(tab)
                everything = [*said, *tab.panel["rule"], *tab.panel["words"]]
                yield routes.route_of(tab.view["place"]), said, everything


def test_every_screen_shows_what_the_player_came_for(open_table):
    hints = [two_people(start) for start in LONG_HINTS]
    errors = [two_people(start, format_moves([wrong])) for start, wrong, _ in LONG_REASONS]
    lost, decided = two_people(moves=LOST_GAME), played(LOST_GAME[:-4])
    by_link = with_a_friend(LOST_GAME[:-3])
    stored = storage_of(lost, decided, by_link, *hints, *errors)
    start, wrong, right = LONG_REASONS[0]
    mistakes = Storage({"": {}})
    add_mistakes(
        mistakes, [Mistake(parse_position(start), wrong, right, ("old",), date(2020, 1, 1))]
    )
    stored |= {f"bohnenspiel:{key}": text for key, text in mistakes.writes.items()}
    for tab in hints:
        tab.send("hint").work()
    lessons = list(all_lesson_places())

    phone = Phone(open_table(stored=stored, options={"has_touch": True}))
    for language in languages():
        phone.enter(routes.PlayRoute(lost.game_id)).table.page.locator("#menu").click()
        phone.page.locator(".entries button").last.click()
        phone.page.select_option("#setting-language", language)
        expect(phone.page.locator("html")).to_have_attribute("lang", language)
        phone.table.key("Escape")

        hinted = max(hints, key=lambda tab, tag=language: letters(in_status(tab), tag))
        look_at_games(phone, lost, decided, hinted, by_link)
        look_at_studies(phone, lost, errors)
        look_at_exercises(phone, lessons, language)
    assert phone.faults == []
    assert phone.seen == set(routes.SCREENS)


def look_at_games(phone, lost, decided, hinted, by_link):
    phone.look("the result", "[data-result]", "#last-moves")
    phone.enter(routes.PlayRoute(decided.game_id)).look("a decided game", "[data-result]")
    phone.enter(routes.PlayRoute(by_link.game_id)).look("a game by link", "[data-result]")
    phone.enter(routes.PlayRoute(hinted.game_id)).page.locator("#hint").click()
    phone.look("a hint", "[data-mark=advice]", "#status button")
    phone.enter(routes.TrialRoute(start=START, moves=LOST_GAME[:8], came_from="review"))
    phone.look("a trial", "#status button")
    phone.enter(routes.PlayRoute(lost.game_id)).enter(routes.MovesRoute())
    phone.look("the moves", ".move-list", rows=3)


def look_at_studies(phone, lost, errors):
    phone.enter(routes.ReviewRoute(lost.game_id))
    phone.look("the summary", ".summary > :first-child button:first-child")
    phone.page.locator(".summary button").first.click()
    phone.look("a moment", ".stepper", "#panel .actions button:first-child:not(.summary *)")
    for tab, (start, wrong, right) in zip(errors, LONG_REASONS, strict=True):
        phone.enter(routes.ReviewRoute(tab.game_id, ply=0))
        phone.look("a judged move", ".stepper", "#status button")
        players, pair = tab.saved.players.to_json(), format_moves([wrong]) + format_moves([right])
        phone.enter(routes.WhyRoute(start, pair, players=players, shows_better=False))
        phone.look("a reason", ".teaching", ".lines")
    phone.enter(routes.AnalysisRoute(START, LOST_GAME[:20], game=lost.game_id))
    phone.look("the analysis", ".move-list", ".outlook", ".tools", rows=3)
    phone.enter(routes.EditorRoute()).look("the editor", "#panel .primary", ".presets")


def look_at_exercises(phone, lessons, language):
    for part in (1, 2):
        route, *_ = max(lessons, key=lambda each, at=part: letters(each[at], language))
        phone.enter(route).look("a lesson", ".teaching")
    phone.enter(routes.PuzzlesRoute()).look("the puzzles", ".puzzle-list > :first-child")
    for start, wrong, _ in LONG_REASONS:
        phone.enter(routes.PuzzleRoute(start, tried=wrong))
        phone.look("a wrong try", "#status .primary", always=f"{ALWAYS}, .teaching")
    phone.enter(routes.MistakesRoute()).table.play(LONG_REASONS[0][1])
    phone.look("a mistake", "#status .primary", ".teaching")
    phone.enter(routes.ProgressRoute()).look("the progress", ".report > :first-child")


def test_a_notice_that_lasts_leaves_the_game_in_view(open_table):
    blocked = (
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
    )
    phone = Phone(open_table(script=blocked, language="de"))
    phone.table.play(3)
    phone.look("the game", ".notice", "#last-moves", "[data-store]", "[data-pit]")
    phone.enter(routes.LessonsRoute()).look("a lesson", ".notice", ".teaching")
    assert phone.faults == []


def test_import_shows_the_text_the_error_the_preview_and_its_button(open_table):
    phone = Phone(open_table(language="de"))
    phone.page.locator("#menu").click()
    phone.table.button("Importieren").click()
    always = ".numbered, dialog .actions button, dialog input"
    sheet = "Anna gegen Ben\n1. 3 9\n2. 2 (besser 4) 10\n" + "\n" * 20
    phone.page.fill("#import-text", sheet)
    phone.look("skipped lines", ".preview li", ".preview p", ".player-names", always=always)
    phone.page.keyboard.type("3. 3 3")
    phone.look("an error", "#import-problem", always=always)
    phone.page.fill("#import-text", (DATA / "records/clean.ogn").read_text("utf-8") * 12)
    phone.look("many games", ".preview li:first-child", always=always)
    assert phone.faults == []
