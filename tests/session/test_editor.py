import pytest

from tests.session.tab import START, Tab, played, position_after
from tests.support import DATA

ENDGAME = "1-0-0-0-0-0-0-0-0-0-0-2-35-34-N"


def typed(words):
    return Tab("#/editor").send("read", typed=words)


def test_counts_are_set_in_any_order_and_one_message_says_what_is_off():
    tab = Tab("#/editor").send("set", hole=3, beans=15)
    assert tab.status == "That is 9 beans too many."
    assert tab.click("Analyse").status == "Not yet! That is 9 beans too many."
    assert tab.send("set", hole=4, beans=0).status == "That is 3 beans too many."
    assert tab.send("set", hole=5, beans=2).status == "1 bean is missing."
    assert tab.send("set", hole="north", beans=1).status.startswith("All 72 beans are placed.")
    assert tab.click("Analyse").position == "6-6-15-0-2-6-6-6-6-6-6-6-0-1-S"


def test_any_position_can_be_played():
    tab = Tab("#/editor").click("Clear").send("set", hole=1, beans=1)
    tab.send("set", hole=12, beans=2).send("set_turn", turn="north")
    assert "69 beans are missing" in tab.click("Play against").status
    tab.click("Make it 72").click("Play against")
    assert (tab.screen, tab.position) == ("play", ENDGAME)
    assert tab.click("Back to the set-up").click("Swap").position.endswith("2-1-0-0-0-0-0-34-35-S")


@pytest.mark.parametrize(
    ("stores", "balanced"), [("4 0", "32-28"), ("40 30", "35-25"), ("90 1", "60-0")]
)
def test_the_stores_can_make_up_the_total(stores, balanced):
    assert typed("1 " * 12 + stores).click("Make it 72").position.endswith(f"-{balanced}-S")
    assert "Make it 72 with the stores" not in typed("7 " * 12 + stores).buttons


@pytest.mark.parametrize("separator", ["-", " ", ",", ", ", "\t", " - ", ";"])
def test_a_position_may_be_typed_with_spaces_or_commas(separator):
    assert typed(ENDGAME.replace("-", separator).lower()).position == ENDGAME


def test_the_stores_and_the_side_to_move_may_be_left_out():
    assert typed("[7, 5, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6]").position == "7-5" + START[3:]
    assert typed("5" + START[1:]).status == "1 bean is missing."


@pytest.mark.parametrize(
    "words", ["6 " * 11, "6 " * 13, "6 " * 15, "6.5 " * 12, "600 " * 12, "six", "S", "² " * 12]
)
def test_text_that_is_no_position_is_kept_and_explained(words):
    tab = typed(words).click("Analyse")
    assert (tab.screen, tab.position, tab.panel["position"]) == ("editor", START, words)
    assert "A position is 12 numbers" in tab.status
    assert tab.send("read", typed=" ").panel["position"] == START


def test_the_draft_outlasts_escape_a_new_tab_and_the_analysis():
    tab = played("Ca").go("#/editor")
    assert tab.position == position_after("Ca")
    tab.click("Clear").send("set", hole=2, beans=9).send("escape")
    assert (tab.screen, tab.position) == ("play", position_after("Ca"))
    assert tab.go("#/editor").status == "63 beans are missing."
    assert Tab("#/editor", storage=tab.storage).panel["counts"][:3] == [0, 9, 0]
    assert tab.send("read", typed=ENDGAME).click("Analyse").send("escape").position == ENDGAME
    assert tab.click("From the game").position == position_after("Ca")


def test_a_stored_draft_opens_and_a_damaged_one_is_left_alone():
    sample = (DATA / "stored/v1/draft.json").read_text("utf-8")
    assert Tab("#/editor", storage={"draft": sample}).status == "66 beans are missing."
    damaged = '{"v":1,"board":"1-2"}'
    tab = Tab("#/editor", storage={"draft": damaged}).click("Clear")
    assert (tab.storage["draft"], tab.faults) == (damaged, {"draft": "damaged"})


@pytest.mark.parametrize("preset", ["Clear", "Start position", "From the game", "Swap sides"])
def test_what_replaces_the_draft_can_be_undone(preset):
    tab = played("Ca").go("#/editor").send("read", typed=ENDGAME).send("set", hole=1, beans=1)
    draft, stored = tab.position, tab.storage["draft"]
    assert tab.click(preset).click("Swap").send("undo").storage["draft"] != stored
    assert (tab.click("Previous set-up").position, tab.storage["draft"]) == (draft, stored)
    assert "Previous set-up" not in tab.buttons


def test_the_stored_draft_is_a_press_away_from_the_analysis_boards_position():
    tab = typed(ENDGAME).go(f"#/analysis/{START}").click("Set up a position")
    assert (tab.position, tab.click("Previous set-up").position) == (START, ENDGAME)


def test_a_refused_game_leaves_the_draft_alone():
    tab = Tab("#v=1&game=c6e99d0c075c&n=1&mode=two&moves=B").go("#/editor")
    stored = tab.send("read", typed=ENDGAME).storage["draft"]
    assert "cannot be copied" in tab.click("From the game").status
    assert (tab.position, tab.storage["draft"]) == (ENDGAME, stored)
