import json
import subprocess
import sys
from dataclasses import replace

import pytest

from bohnen.game import Game
from bohnen.notation import parse_moves
from bohnen.session.games.players import AGAINST_COMPUTER
from bohnen.session.games.saved import GAME, SavedGame
from bohnen.session.routes import TrialRoute
from tests.session.tab import LOST_GAME, Tab, released_storage

WON_GAME = LOST_GAME.swapcase()
"""The computer begins it."""


def history(*games):
    """A storage with decided games, oldest first, each given as (level, verdict, other fields)."""
    sample, storage = SavedGame.of(Game(parse_moves(LOST_GAME)), AGAINST_COMPUTER, "new"), {}
    for index, (level, verdict, *other) in enumerate(games):
        fields = {"id": f"g{index}", "created": 86_400_000 * index, **dict(*other)}
        unaided = None if fields.get("helped") else verdict
        saved = replace(sample, power=level, verdict=verdict, unaided=unaided, **fields)
        storage[saved.key] = GAME.encode(saved)
    return storage


def even(storage=None, **settings):
    return Tab(storage=storage, **settings).send("change_opponent", opponent="even")


def level(tab):
    return tab.panel["level"] if tab.panel["is_even"] else None


def test_a_newcomer_meets_the_first_power_and_keeps_the_buttons_own():
    tab = even(power=5)
    assert (level(tab), tab.settings["even"], tab.settings["power"]) == (1, True, 5)
    assert tab.status.startswith("The computer plays at your level.")


def test_the_opponent_follows_the_player_from_game_to_game():
    tab = even(beginner="north").play(WON_GAME).work()
    assert tab.status.endswith("Your level is now about Power 1.6.")
    assert level(tab) == 1
    tab.settings["beginner"] = "south"
    assert level(tab.send("new_game")) == 1.6
    assert level(tab.play(LOST_GAME).send("new_game")) == 1.2


def test_the_level_holds_for_the_whole_game_whatever_is_stored_meanwhile():
    tab = even(history((3, "south"))).press(1)
    assert tab.view["job"]["level"] == level(tab) == 2.2
    tab.storage |= history((3, "south"), (5, "south"), (7, "south"))
    tab = Tab(storage=tab.storage, **tab.settings).reply().press(2)
    assert tab.view["job"]["level"] == tab.saved.power == 2.2


def test_the_computer_really_plays_at_level_0():
    tab = even(history(*[(0, "north")] * 5)).press(1).reply()
    assert (level(tab), tab.saved.power, len(tab.saved.moves)) == (0, 0, 2)


@pytest.mark.parametrize("other", [{"helped": True}, {"origin": "edit"}, {"id": "g0~copy"}])
def test_only_own_games_without_help_are_rated_and_each_once(other):
    assert level(even(history((1, "south"), (7, "south", other)))) == 1.6


def test_a_game_with_help_says_that_it_changes_nothing():
    tab = even().play(LOST_GAME[0]).send("undo").play(LOST_GAME).work()
    assert tab.status.endswith("A game with help leaves your level as it was.")
    assert level(tab.send("new_game")) == 1


def test_the_power_button_and_the_menu_lead_back_to_the_powers():
    tab = even().press(1).change_power(4)
    assert (level(tab), tab.view["job"]["level"]) == (None, 4)
    assert tab.send("new_game").saved.players.level == 4
    tab = even(power=6).send("change_opponent", opponent="computer")
    assert (tab.settings["even"], tab.saved.players.level) == (False, 6)


def test_a_game_from_another_screen_does_not_end_the_even_games():
    tab = even(history((1, "south")))
    assert level(tab.go(TrialRoute(start=tab.position))) == level(tab.send("new_game")) == 1.6


def test_an_even_game_from_the_list_goes_on_as_one():
    tab = even(history((1, "south"))).press(1)
    left = tab.game_id
    tab.send("change_opponent", opponent="computer").go(f"#/play/{left}")
    assert (level(tab), tab.settings["even"]) == (1.6, False)


def test_released_games_are_rated():
    storage = released_storage()
    won = {key: t.replace('"verdict": "north"', '"verdict": "south"') for key, t in storage.items()}
    assert (level(even(storage)), level(even(won))) == (1, 2.2)


def test_the_even_games_share_one_row_of_the_score():
    tab = even(history((2, "south"), (1.6, "south"), (0, "draw"))).play(LOST_GAME)
    assert tab.score == {2: [1, 0, 0], None: [1, 1, 1]}


def test_the_next_power_is_suggested_after_a_win_once_it_is_due():
    tab = Tab(storage=history((2, "south")), beginner="north").play(WON_GAME).work()
    assert "ready" not in tab.status
    assert tab.buttons[0] == "Play again"
    tab.send("new_game").play(WON_GAME).work()
    assert tab.status.endswith("You are ready for Power 3.")
    tab.click(tab.buttons[0])
    assert (tab.settings["power"], tab.saved.players.level, tab.saved.moves) == (3, 3, "")


def test_a_loss_brings_no_suggestion():
    assert "Try Power 3" not in Tab(storage=history(*[(2, "south")] * 9)).play(LOST_GAME).buttons


def test_a_loss_against_the_first_power_offers_the_even_game():
    assert level(Tab(power=1).play(LOST_GAME).click("An even game")) < 1


def test_coming_back_to_an_even_game_loads_no_coach():
    tab = even(history((1, "south")))
    script = """
import json, sys
from bohnen.session.routes import TrialRoute
from tests.session.tab import Tab
storage, settings = json.load(sys.stdin)
Tab(storage=storage, **settings).press(1).reply()
print([name for name in sys.modules if "coach" in name or name.endswith(".level")])
"""
    given = json.dumps([tab.storage, tab.settings])
    done = subprocess.run(
        [sys.executable, "-c", script], input=given, capture_output=True, text=True
    )
    assert done.stdout == "[]\n", done.stderr


@pytest.mark.parametrize("plies", [27, len(LOST_GAME)])
def test_pressing_power_leaves_a_result_in_its_row(plies):
    assert even().play(LOST_GAME[:plies]).change_power(2).score == {None: [0, 0, 1]}


def test_a_decided_loss_stays_in_the_level_after_undo():
    tab = even().play(LOST_GAME)
    after_the_loss = level(Tab(storage=dict(tab.storage), **tab.settings).send("new_game"))
    while tab.saved.ply > 2:
        tab.send("undo")
    assert level(tab.play("A").send("new_game")) == after_the_loss < 1


def test_no_press_on_the_board_or_the_card_needs_the_other_games():
    tab = even(history(*[(2, "south")] * 3)).play(LOST_GAME[:27]).work().work()
    view, tab.storage = tab.view, {tab.saved.key: tab.storage[tab.saved.key]}
    without_them = level(tab.update({"type": "new_game"}, view))
    assert without_them == view["cache"]["rating"]["level"] > 1
