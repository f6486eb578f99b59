"""The first screen: moves, the computer's turn, the buttons, and what a game counts for."""

import pytest

from bohnen.session.routes import PlayRoute, ThisGameRoute
from bohnen.texts import say
from tests.session.tab import FAR, LOST_GAME, START, Tab, played, position_after


def test_a_move_brings_its_steps_the_new_board_and_previews():
    tab = played("Aa")
    assert [preview["from"] for preview in tab.view["scene"]["previews"]] == [1, 2, 3, 4, 5, 6]
    step = {"side": "south", "from": 6, "held": 7, "won": 2, "captures": [1]}
    assert tab.press(6).effects["steps"]["plies"] == [step | {"sown": [7, 8, 9, 10, 11, 12, 1]}]
    assert tab.position == position_after("AaF")
    assert tab.status == "You won 2 beans. Click the computer's glowing store to let it move."
    assert tab.view["scene"]["previews"] == []


def test_the_last_move_names_the_pits_that_go_to_a_store():
    tab = Tab("#v=1&from=1-0-0-3-0-0-0-0-0-0-0-0-34-34-S").press(1)
    leftovers = [{"pit": 2, "side": "south"}, {"pit": 4, "side": "south"}]
    assert tab.effects["steps"]["leftovers"] == leftovers
    assert "steps" not in tab.reload().effects


@pytest.mark.parametrize(
    ("moves", "hole", "word"),
    [
        ("Ca", 3, "That pit is empty"),
        ("Ca", 9, "other row"),
        ("Ca", "north", "Stores only"),
        ("C", 4, "It is the computer's turn"),
        (LOST_GAME, 1, "This game is over"),
    ],
)
def test_a_press_that_is_no_move_gets_a_gentle_word(moves, hole, word):
    tab = played(moves).press(hole)
    assert word in tab.status
    assert tab.saved.moves == moves


def test_the_computer_thinks_at_once_but_moves_only_when_its_store_is_pressed():
    tab = played("C").work()
    assert (tab.saved.moves, tab.view["job"]) == ("C", None)
    assert len(tab.press("north").saved.moves) == 2


def test_a_press_on_the_store_waits_for_the_same_thought():
    tab = played("C")
    job = tab.view["job"]
    assert tab.press("north").view["status"]["waiting"]
    assert tab.view["job"] == job
    assert len(tab.work().saved.moves) == 2


def test_skipping_on_the_computers_store_asks_for_its_move_and_elsewhere_nothing():
    tab = played("C").work()
    assert tab.send("skip", hole=1).saved.moves == "C"
    assert len(tab.send("skip", hole="north").saved.moves) == 2


def test_the_computer_can_move_by_itself_but_not_over_moves_that_redo_brings_back():
    tab = played("C")
    tab.settings["autoMove"] = True
    assert len(tab.send("refresh").work().press(1).work().saved.moves) == 4
    assert tab.send("undo").send("refresh").saved.ply == 2
    assert tab.press(1).work().saved.ply == 4


def test_a_change_of_power_restarts_the_thinking_and_still_brings_the_awaited_move():
    tab = played("EfB", power=8).press("north").change_power(1)
    assert tab.view["job"]["level"] == 1
    assert (tab.work().saved.ply, tab.saved.power) == (4, 1)


def test_a_reopened_game_goes_on_at_its_own_power_and_leaves_that_of_new_games_alone():
    tab = played("Ef", power=3).change_power(5)
    first = tab.game_id
    tab.send("new_game").change_power(8).go(PlayRoute(first))
    assert (tab.panel["level"], tab.settings["power"]) == (5, 8)
    assert tab.press(2).view["job"]["level"] == 5
    assert (tab.send("new_game").saved.players.level, tab.panel["level"]) == (8, None)


def test_an_untouched_board_follows_settings_that_change_elsewhere():
    tab = Tab()
    tab.settings |= {"beginner": "north", "power": 6}
    assert (tab.send("refresh").position, tab.saved.players.level) == (START[:-1] + "N", 6)
    assert len([key for key in tab.storage if key.startswith("game:")]) == 1


def test_where_no_computer_plays_the_buttons_speak_of_none():
    tab = Tab("#v=1&mode=two&n=1&moves=C", beginner="north")
    assert not tab.panel["has_computer"]
    assert (
        "Computer"
        not in say([*tab.panel["beginners"].values()]) + tab.send("change_beginner").status
    )


def test_change_beginner_applies_at_once_while_the_board_stands_at_the_start():
    tab = played("Ef")
    tab.settings["beginner"] = "north"
    assert "Computer begins the next game" in tab.send("change_beginner").status
    assert tab.position == position_after("Ef")
    assert "Computer begins this game" in tab.send("undo").send("change_beginner").status
    assert tab.position == START[:-1] + "N"
    assert [saved.moves for saved in tab.games] == ["Ef"]


def test_new_game_keeps_the_old_game_and_the_players_but_no_blank_game():
    tab = played("Ef", two=True).send("new_game").send("new_game")
    assert (tab.names, tab.view["scene"]["me"]) == (["South", "North"], None)
    assert len([key for key in tab.storage if key.startswith("game:")]) == 2
    tab.send("change_opponent", opponent="computer")
    assert (tab.names, tab.view["scene"]["me"]) == (["Player", "Computer"], "south")


def test_the_lessons_are_offered_through_the_first_game():
    tab = Tab(newcomer=True)
    for move in "EfBc":
        assert tab.play(move).buttons[0].startswith("New here?")
    assert tab.send("new_game").buttons == []
    assert not played(LOST_GAME, newcomer=True).settings["newcomer"]


def test_a_newcomers_first_captures_say_why():
    assert played("AaF", newcomer=True).status.startswith("Pit 1 made 2. You won 2 beans.")
    tab = Tab(newcomer=True)
    assert sum(" made " in tab.play(move).status for move in LOST_GAME) == 4


def test_after_the_third_click_the_computer_offers_once_to_move_by_itself():
    tab = Tab(autoMoveOffered=False)
    assert [bool(tab.play(move).buttons) for move in LOST_GAME[:8]] == [False] * 5 + [
        True,
        False,
        False,
    ]
    assert tab.send("new_game").play(LOST_GAME[:6]).buttons == []
    tab = played(LOST_GAME[:6], autoMoveOffered=False).click("Let the computer move by itself")
    assert len(tab.play(LOST_GAME[6]).work().saved.moves) == 8


def test_resigning_loses_the_game_and_can_be_undone():
    tab = played("EfBc").go(ThisGameRoute()).click("Resign")
    assert (tab.dialog, tab.status) == (None, "Computer has won. You have resigned.")
    assert (tab.view["scene"]["board"]["over"], tab.score) == (True, {2: [0, 0, 1]})
    assert tab.press(1).reload().saved.moves == "EfBc"
    assert (tab.send("undo").play("A").score, tab.saved.helped) == ({}, False)


def test_two_at_one_device_give_their_names_and_the_side_to_move_can_resign():
    tab = played("EfB", two=True).go(ThisGameRoute())
    tab.send("rename", side="south", typed="Oma").send("rename", side="north", typed=" Ida ")
    assert tab.click("Ida resigns").status == "Oma has won. Ida has resigned."
    assert tab.click("Play again").names == ["Oma", "Ida"]


@pytest.mark.parametrize(
    ("moves", "two", "ply"),
    [("EfB", False, 2), ("EfBc", False, 2), ("aBc", False, 1), ("EfBc", True, 3)],
)
def test_undo_goes_back_to_a_persons_last_decision_and_redo_returns(moves, two, ply):
    tab = played(moves, two=two).send("undo")
    assert (tab.saved.ply, tab.saved.moves, tab.saved.helped) == (ply, moves, True)
    assert tab.reload().click("Redo").saved.ply == len(moves)


def test_the_computers_first_move_is_not_the_players_to_take_back():
    tab = played("a").send("undo")
    assert (tab.panel["can_undo"], tab.saved.ply, tab.saved.helped) == (False, 1, False)


def test_undo_ends_the_wait_for_the_computer():
    tab = played("EfB").press("north").send("undo")
    assert (tab.view["job"], tab.view["status"].get("waiting")) == (None, None)


def test_undo_takes_back_a_whole_play_out():
    tab = played(LOST_GAME[:26]).send("play_out").work()
    assert tab.view["scene"]["board"]["over"]
    assert len(tab.effects["steps"]["plies"]) == tab.saved.ply - 26
    assert tab.send("undo").saved.ply == 24
    assert tab.click("Redo").click("Redo").view["scene"]["board"]["over"]


def test_after_undo_the_same_move_keeps_the_line_and_another_replaces_it():
    assert played("EfBc").send("undo").play("B").saved.moves == "EfBc"
    assert [saved.moves for saved in played("EfBc").send("undo").play("C").games] == ["EfC"]


def test_a_look_back_is_not_stored_and_a_move_from_there_leaves_the_game_whole():
    tab = played("EfBc").send("step", plies=-2)
    assert (tab.position, tab.saved.ply) == (position_after("Ef"), 4)
    assert tab.status.startswith("Before move 2 of 2")
    assert played("E").send("undo").status.startswith("The move is taken back.")
    assert "This is a copy" in tab.press(3).status
    whole, copy = tab.games
    assert (whole.moves, whole.helped, copy.moves, copy.origin) == ("EfBc", True, "EfC", "copy")


def test_a_look_back_follows_the_games_moves_without_changing_it():
    tab = played("EfBc")
    before = dict(tab.storage)
    assert tab.send("step", plies=-FAR).view["job"] is None
    assert tab.press(5, "north").position == position_after("Ef")
    assert tab.click("Back to the game").position == position_after("EfBc")
    assert tab.storage == before


def test_a_game_counts_for_its_lowest_power_once_it_is_decided():
    tab = played(LOST_GAME[:4], power=5).change_power(3).play(LOST_GAME[4:6])
    assert tab.score == {}
    tab.change_power(8).play(LOST_GAME[6:26])
    assert tab.send("new_game").score == {3: [0, 0, 1]}


def test_a_lost_game_still_counts_after_it_is_taken_back():
    tab = played(LOST_GAME)
    while tab.saved.ply > 2:
        tab.send("undo")
    (saved,) = tab.play("A").games
    assert (saved.moves, saved.helped, tab.score) == ("EfA", True, {2: [0, 0, 1]})


def test_neither_power_nor_help_changes_a_decided_result():
    tab = played(LOST_GAME[:26], power=8).send("hint").work()
    tab.change_power(1).play(LOST_GAME[26:]).send("undo")
    assert (tab.saved.power, tab.saved.helped) == (8, False)


def test_two_player_games_and_those_from_a_link_do_not_count():
    assert played(LOST_GAME, two=True).score == {}
    assert Tab("#v=1&moves=Ef").play(LOST_GAME[2:]).score == {}


def test_a_hint_marks_the_best_move_and_the_game():
    tab = Tab("#v=1&from=0-1-0-4-5-6-0-1-3-5-2-5-20-20-S").send("hint").work()
    assert tab.status.startswith("Play pit 5, which captures 12 beans.")
    assert (tab.marked("advice"), tab.saved.helped) == ([5], True)
    assert tab.press(5).marked("advice") == []


def test_a_move_does_without_the_hint_and_a_stray_press_on_the_store_is_forgotten():
    tab = played("Ef").send("hint").press("north").press(2)
    assert (tab.work().saved.moves, tab.saved.helped) == ("EfB", False)


def test_two_tabs_that_play_on_in_one_game_keep_both_lines_which_count_once():
    tab = played(LOST_GAME[:26])
    while len(tab.view["scene"]["inviting"]) < 2:
        tab.send("undo")
    other = Tab(storage=tab.storage)
    first, *_, last = tab.view["scene"]["inviting"]
    tab.press(first)
    other.press(last)
    assert len({saved.moves for saved in tab.games}) == 2
    assert tab.reload().position != other.reload().position
    assert other.score == {2: [0, 0, 1]}


def test_help_that_another_tab_has_taken_holds_here_and_makes_no_second_game():
    tab = played("Ef")
    Tab("#/analysis", storage=tab.storage)
    tab.send("refresh").press(1)
    assert [(saved.moves, saved.helped) for saved in tab.games] == [("EfA", True)]


def test_an_untouched_board_stays_when_another_tab_leaves_it():
    tab = Tab()
    Tab(storage=tab.storage).send("new_game")
    assert tab.send("refresh").go(ThisGameRoute()).buttons == ["Move list"]
