import json

import pytest

from bohnen.texts import say
from tests.session.tab import FAR, START, RefusedError, Tab, played, position_after
from tests.session.test_backup import exported, restored
from tests.session.test_why import POSITION, TWO_DRAWS, arrow

SOLVED_ENDING = "1-0-1-0-0-1-0-0-0-0-0-3-30-36-S"
CHAIN_TO_TAKE = "0-0-1-0-4-0-1-1-1-0-0-2-31-31-S"


def test_every_legal_pit_gets_a_value_and_the_game_is_left_alone():
    tab = Tab(f"#v=1&from={SOLVED_ENDING}").go("#/analysis").work()
    assert (tab.marked("advice"), len(tab.marked("value")), tab.view["job"]) == ([3], 2, None)
    assert tab.status.startswith("With best play, the game will end in a draw.")
    tab.press(3, 12).send("step", plies=-1)
    assert tab.position == position_after("C", SOLVED_ENDING)
    assert (tab.marked("advice"), bool(tab.view["job"])) == ([], True)
    assert tab.send("escape").position == SOLVED_ENDING


def test_a_position_in_the_address_can_be_played_against_the_computer():
    tab = Tab(f"#/analysis/{SOLVED_ENDING}").press(3).click("Play against").reply()
    assert [(each.start, each.ply, each.origin) for each in tab.games] == [
        (SOLVED_ENDING, 2, "edit")
    ]


def listed(tab):
    """The move list as a game record would have it, with a star on the current move."""
    moves, words, depth = tab.panel["list"]["moves"], [], 0
    for index, move in enumerate(moves):
        depth = move.get("begins_run", depth)
        words += ["|" + ">" * depth] * (index > 0 and "begins_run" in move)
        words.append(f"{move['pit']}{move['sign']}" + "*" * (index == tab.panel["list"]["current"]))
    return " ".join(words)


def with_variations():
    tab = Tab("#/analysis").press(1, 7, 2).send("step", plies=-2).press(8, 3)
    return tab.send("undo").press(4)


def test_another_move_begins_a_variation_and_the_same_move_does_not():
    tab = with_variations()
    assert listed(tab) == "1 7 |> 8 3 |>> 4* | 2"
    assert listed(tab.send("step", plies=-FAR).press(1, 7)) == "1 7* |> 8 3 |>> 4 | 2"


def test_the_arrows_stay_on_the_line_that_was_chosen():
    tab = with_variations().send("step", plies=-FAR).send("step", plies=FAR)
    assert tab.position == position_after("AbD")
    assert tab.send("jump", index=2).send("step", plies=1).position == position_after("AbC")
    assert tab.send("jump", index=0).send("step", plies=FAR).position == position_after("AaB")


def test_a_variation_can_become_the_main_line_or_be_deleted():
    tab = with_variations().click("Make it the main line")
    assert listed(tab) == "1 8 |> 7 2 | 4* |> 3"
    assert "Make it the main line" not in tab.buttons
    assert listed(tab.click("Delete")) == "1 8* |> 7 2 | 3"
    assert listed(tab.click("Delete")) == "1* 7 2"
    assert listed(tab.click("Delete").send("delete").send("jump", index=0)) == ""
    assert tab.position == START


def test_deleting_a_variations_last_move_keeps_its_first():
    tab = Tab("#/analysis").press(1, 7).send("undo").press(8, 3).click("Delete")
    assert listed(tab) == "1 7 |> 8*"
    assert listed(tab.send("jump", index=1).press(2).click("Delete")) == "1 7* |> 8"


def test_the_variations_survive_a_reload_and_a_side_trip():
    tab = with_variations()
    view = tab.view
    assert tab.reload().view == view
    assert tab.click("Set up a position").send("escape").view == view


def test_the_link_opens_the_position_with_the_moves_that_led_to_it():
    tab = with_variations()
    link = tab.click("Link to this").panel["link"]
    assert link == tab.view["address"] == f"#/analysis/{START}/AbD"
    other = Tab(link)
    assert (other.position, listed(other)) == (tab.position, "1 8 4*")


@pytest.mark.parametrize(
    ("moves", "cause"), [("AA", "not to move"), ("AaAaF!", "!"), ("CaC", "empty")]
)
def test_a_link_with_a_wrong_move_says_why(moves, cause):
    with pytest.raises(RefusedError, match=cause):
        Tab(f"#/analysis/{START}/{moves}")


def test_an_error_gets_its_sign_and_its_reason_which_the_board_can_show():
    tab = Tab(f"#/analysis/{CHAIN_TO_TAKE}").press(3).work()
    assert listed(tab) == "3??*"
    assert tab.status.startswith("Pit 3 was a big mistake.")
    view = tab.view
    assert (tab.click("Show me").screen, tab.position) == ("why", CHAIN_TO_TAKE)
    assert tab.send("escape").work().view["status"] == view["status"]


def test_the_best_move_is_explained_on_request():
    tab = Tab(f"#/analysis/{CHAIN_TO_TAKE}").work().click("Why pit 5?").work()
    assert (tab.screen, tab.marked("advice")) == ("why", [5])


def test_equal_moves_are_called_equal():
    tab = Tab(f"#/analysis/{TWO_DRAWS}").work()
    assert sorted(tab.marked("advice")) == [3, 6]
    assert tab.status.endswith("Pits 3 and 6 are equally good.")
    assert tab.click("Why pit").work().marked("mistake") == [5]


def showing(tab, **values):
    """As if the search had found these values for the pits with these letters."""
    pits = [(ord(letter) - ord("A") + 1, value) for letter, value in values.items()]
    moves = [{"pit": pit, "value": value, "proven": False, "line": [pit]} for pit, value in pits]
    return tab.send("found", found={"values": moves, "depth": 9, "judged": None}, speaks=True)


def test_no_verdict_contradicts_the_values_on_the_board():
    tab = showing(Tab(f"#/analysis/{POSITION}"), A=6, B=1)
    assert say(tab.panel["outlook"]).endswith("Looked 5 moves ahead.")
    tab.click("Why pit 1").work()
    assert (tab.marked("advice"), tab.marked("mistake")) == ([1], [2])
    assert listed(showing(tab.back(), A=6, B=1).press(1).work()) == "1*"


def test_an_errors_arrow_is_drawn_after_the_move():
    assert arrow(Tab(f"#/analysis/{POSITION}").press(1).work()) == (11, [2])


def test_a_move_tried_in_the_review_is_a_variation_of_the_game(quick_coach):
    tab = played("EfBc").go("#/review").work().send("jump", ply=2).press(1)
    assert listed(tab) == "5 12 2 |> 1* | 9"
    assert listed(tab.back().back().go("#/analysis")) == "5 12 2 |> 1 | 9*"


def test_a_games_variations_are_there_when_it_is_next_analysed_and_in_the_backup():
    tab = played("Ef").go("#/analysis").send("undo").press(7, 1).send("escape").play("Bc")
    for each in (Tab(storage=tab.storage), restored(exported(tab))):
        assert listed(each.go("#/analysis")) == "5 12 |> 7 1 | 2 9*"
    assert listed(tab.send("new_game").play("Ef").go("#/analysis")) == "5 12*"


def test_deletions_can_be_undone():
    tab = with_variations()
    before = listed(tab), tab.storage["variations"]
    tab.click("Delete").click("Delete").click("Delete").click("Bring them back")
    assert (listed(tab.send("undo").send("undo")), tab.storage["variations"]) == before


@pytest.mark.parametrize("lines", [[], "Aa", ["Aa", "A"], ["A", "A"], ["A1"], [1]])
def test_stored_lines_that_are_no_tree_are_damaged(lines):
    stored = json.dumps({"v": 1, "trees": {START: {"main": "", "lines": lines}}})
    assert Tab("#/analysis", storage={"variations": stored}).faults == {"variations": "damaged"}


def test_a_stored_line_that_cannot_be_played_is_left_out():
    trees = {START: {"main": "", "lines": ["AA", "Bb"]}}
    tab = Tab("#/analysis", storage={"variations": json.dumps({"v": 1, "trees": trees})})
    assert listed(tab) == "2 8"
