import json

import pytest

from bohnen.session.games.reviews import REVIEWS
from bohnen.session.learn.course import LESSON_IDS, RULES_IDS
from bohnen.texts import say
from tests.session.tab import Tab, played, released_storage
from tests.session.test_even_game import history
from tests.session.test_mistakes import MISTAKE, stored


def lessons_done(lessons):
    return {"progress": json.dumps({"v": 1, "lessons": list(lessons), "puzzles": []})}


def reviewed(*games):
    """Each is given by the fields in which it differs from a plain review."""
    plain = {"day": "2027-02-01", "accuracy": 80, "moves": 20, "errors": {}}
    reviews = [{"game": f"g{number}", **plain, **game} for number, game in enumerate(games)]
    return {"reviews": REVIEWS.format.encode(reviews)}


def progress(storage=None):
    return Tab(storage=storage).go("#/progress")


def topics(tab):
    shown = [tab.panel["level"], *tab.panel["topics"]]
    return {say(each["title"]): say([each["figure"] or "", *each["words"]]) for each in shown}


def follow(tab):
    step, *_ = tab.panel["suggestion"]["actions"]
    return tab.click(say(step["label"]))


def test_a_newcomer_sees_no_invented_figures_and_is_sent_to_the_rules():
    tab = progress()
    assert (tab.panel["curve"], tab.panel["score"], tab.panel["level"]["figure"]) == ([], [], None)
    assert "Review a game" in topics(tab)["My accuracy"]
    assert follow(tab).screen == "lessons"
    assert tab.send("escape").screen == "progress"


def test_the_curve_runs_from_the_first_level_to_the_present_one():
    tab = progress(history((1, "south"), (2, "south"), (7, "south", {"helped": True})))
    first, second, third = tab.panel["curve"]
    assert first == 1 < second < third
    assert f"About Power {third} From 2 games" in topics(tab)["My level"]
    assert [row["power"] for row in tab.panel["score"]] == [1, 2, 7]


def test_a_long_history_gives_a_curve_of_bounded_length():
    tab = progress(history(*[(3, "south"), (3, "north")] * 60))
    assert len(tab.panel["curve"]) == 41
    assert tab.panel["curve"][-1] == tab.panel["level"]["figure"]["values"]["level"]


def test_the_accuracy_is_that_of_the_moves_in_the_last_ten_reviews():
    games = [(0, 99), (50, 90), *[(100, 10)] * 9]
    tab = progress(reviewed(*({"accuracy": each, "moves": moves} for each, moves in games)))
    assert topics(tab)["My accuracy"].startswith("75% In the last 10 games")


def test_a_habit_is_named_and_leads_to_its_lesson_and_its_puzzles():
    grabbing = {"habits": {"grabs": [3, 30, 30, 30, 30]}}
    storage = history((2, "north")) | reviewed(grabbing, grabbing, {})
    tab = progress(storage)
    suggestion = tab.panel["suggestion"]
    assert say(suggestion["figure"]) == "Always grabbing"
    assert "6 times" in say(suggestion["words"])
    assert follow(tab).view["address"] == "#/lessons/bait"
    assert tab.send("escape").click("Puzzles for it").view["place"]["theme"] == "bait"
    assert "Always grabbing" in topics(progress(storage | lessons_done(["bait"])))["My habit"]
    assert "My habit" not in topics(progress(history((2, "north")) | reviewed({})))


def test_one_game_shows_no_habit_and_one_lost_by_starving_leads_to_the_lesson_on_that():
    tab = played("DbCcCfEbBdAbBdFfEdDdEcCbDdFc").go("#/review").work().go("#/progress")
    assert "My habit" not in topics(tab)
    assert follow(tab).view["address"] == "#/lessons/hunger"


def test_my_mistakes_are_always_a_press_away_and_counted():
    assert progress().click("Open my mistakes").screen == "mistakes"
    tab = progress(stored(MISTAKE))
    assert say(tab.panel["suggestion"]["words"]).startswith("One of your mistakes is ready")
    assert follow(tab).press(MISTAKE.best).back().click("Open my mistakes").screen == "mistakes"


@pytest.mark.parametrize(
    ("storage", "address"),
    [
        (history((2, "north")), "#/review/g0"),
        (history((2, "south")), f"#/lessons/{LESSON_IDS[len(RULES_IDS)]}"),
    ],
)
def test_one_thing_is_suggested(storage, address):
    assert follow(progress(dict(storage))).view["address"] == address


def test_the_next_power_is_suggested_when_it_is_due():
    tab = follow(progress(history(*[(2, "south")] * 3)))
    assert (tab.screen, tab.saved.players.level, tab.settings["power"]) == ("play", 3, 3)


def test_with_nothing_else_to_do_it_is_an_even_game():
    tab = follow(progress(history((1, "south")) | lessons_done(LESSON_IDS)))
    assert (tab.panel["level"], tab.panel["is_even"]) == (1.6, True)


def test_released_progress_and_games_show():
    tab = progress(released_storage())
    assert [row["power"] for row in tab.panel["score"]] == [4]
    assert "Puzzles solved" in topics(tab)["Practice"]
