"""Addresses, and the way back from every screen and dialog."""

import pytest

from bohnen.session import routes
from bohnen.session.routes import GamesRoute, ImportRoute, TrialRoute
from bohnen.texts import say
from tests.session.tab import LOST_GAME, START, RefusedError, Tab, played, position_after


def shown(tab):
    return tab.view | {"cache": None}


@pytest.mark.parametrize("screen", [r.name for r in routes.SCREENS if r is not TrialRoute])
def test_every_screen_has_an_address_that_opens_it_again(screen):
    name = f"/{START}/AB" if screen == "why" else ""
    tab = played("EfBc").go(f"#/{screen}{name}")
    again = Tab(tab.view["address"], storage=tab.storage)
    assert (again.screen, again.position) == (screen, tab.position)
    assert again.send("escape").screen == "play"


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("#/nowhere", "nothing at that address"),
        ("#/play/unknown", "not in this browser"),
        ("#/games", "nothing at that address"),
        ("#/trial", "not in this browser"),
        ("#/review", "no moves yet"),
        ("#/lessons/unknown", "no such lesson"),
        ("#/puzzles/unknown", "no such puzzle"),
        ("#/analysis/1-2-3", "is not a position"),
    ],
)
def test_an_address_that_leads_nowhere_says_why(address, cause):
    with pytest.raises(RefusedError, match=cause):
        Tab().go(address)


def test_an_anchor_leads_to_the_game():
    assert played("Ef").visit("#rules").position == position_after("Ef")


def test_review_analysis_editor_and_back_finds_each_screen_as_it_was_left():
    tab = played(LOST_GAME[:8]).go("#/review").work().send("jump", ply=4)
    review = shown(tab)
    analysis = tab.click("Analyse").press(1).view
    assert tab.click("Set up a position").send("fill", beans=6).position == START
    assert tab.send("escape").view == analysis
    assert shown(tab.send("escape")) == review
    assert tab.send("escape").position == position_after(LOST_GAME[:8])


def test_trying_again_is_a_game_of_its_own_with_a_way_back_to_the_review():
    tab = played(LOST_GAME[:8]).go("#/review").work().send("jump", ply=1)
    review = shown(tab)
    assert tab.click("Try again").position == position_after("Ef")
    assert shown(tab.play("A").click("Back to the review")) == review
    assert tab.send("escape").saved.moves == LOST_GAME[:8]
    assert [saved.moves for saved in tab.games] == [LOST_GAME[:8], "EfA"]


def test_closing_the_move_list_leaves_the_game_where_it_stood():
    tab = played("EfBc").go("#/moves").send("jump", ply=1)
    assert (tab.position, tab.panel["list"]["current"]) == (position_after("E"), 0)
    assert tab.send("escape").press(1).saved.moves == "EfBcA"


def test_moves_made_beside_the_move_list_stay_in_the_game():
    assert played("Ef").go("#/moves").play("Bc").send("escape").position == position_after("EfBc")


@pytest.mark.parametrize("screen", ["review", "analysis"])
def test_a_look_into_an_open_game_is_help_and_into_a_finished_one_is_not(screen):
    tab = played("Ef").go(f"#/{screen}").send("escape").play("B")
    assert [saved.helped for saved in tab.games] == [True]
    assert not played(LOST_GAME).go(f"#/{screen}").saved.helped
    assert not played("").go("#/analysis").saved.helped


def test_a_misspelt_value_of_a_place_does_not_pass():
    with pytest.raises(RefusedError, match="nothing at that address"):
        played("Ef").go({"route": "review", "pyl": 5})


def test_a_trial_game_is_stored_at_its_first_move_and_is_the_players_only_by_choice():
    tab = played(LOST_GAME[:8]).go("#/review").work().send("jump", ply=2)
    own, before = tab.game_id, dict(tab.storage)
    for _ in range(3):
        tab.click("Try again").send("hint").work().change_power(3).reload().back().work()
    assert tab.storage == before
    assert tab.click("Try again").press(1).reload().position == position_after("EfA")
    assert (tab.game_id, len(tab.games)) == (own, 2)
    assert tab.click("Make it my game").back().back().saved.moves == "EfA"


def test_back_and_forward_never_change_which_game_is_the_players():
    tab = played("Ef").go("#/progress").send("play", opponent="even").press(1)
    own = tab.game_id
    assert (tab.back().screen, tab.back().position) == ("progress", position_after("A"))
    tab.visit("#v=1&moves=Dd").back()
    assert tab.game_id != own
    assert tab.position == tab.forward().position == position_after("Dd")


def test_the_way_back_outlasts_any_number_of_side_trips(quick_coach):
    tab = played(LOST_GAME).go("#/review").work().click("Move by move").click("Next moment")
    view = shown(tab)
    for _ in range(15):
        tab.click("Show me").send("escape")
    assert (shown(tab), len(tab.history)) == (view, 2)


def test_no_entry_holds_a_game_a_review_or_a_tree(quick_coach):
    tab = played(LOST_GAME).go("#/review").work().send("jump", ply=4).click("Analyse").press(1)
    assert max(len(str(entry)) for entry in tab.history) < 150


def test_back_closes_one_dialog_and_a_reload_keeps_it():
    tab = played("Ef").go(GamesRoute()).click("Import").reload()
    assert tab.top["place"] == ImportRoute().place()
    assert tab.send("escape").top["renderer"] == "games"
    assert tab.back().top["renderer"] == "play"
    assert tab.forward().top["renderer"] == "games"


def test_a_deleted_game_keeps_its_row_and_can_be_brought_back():
    tab = played(LOST_GAME).go(GamesRoute())
    before = dict(tab.storage)
    (row,) = tab.click("Delete").panel["rows"]
    assert (say(row["facts"]), tab.games, tab.panel["score"]) == ("Deleted", [], [])
    assert tab.position == START
    assert (tab.click("Undo").storage, tab.position) == (before, position_after(LOST_GAME))
