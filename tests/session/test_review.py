import json

import pytest

from bohnen.session.games.reviews import REVIEWS
from bohnen.texts import say
from tests.session.samples import STORED
from tests.session.tab import (
    FAR,
    LOST_GAME,
    RefusedError,
    Tab,
    forget_reviews,
    played,
    position_after,
)
from tests.session.test_why import POSITION

pytestmark = pytest.mark.usefixtures("quick_coach")
STARVED = "DbCcCfEbBdAbBdFfEdDdEcCbDdFc"


def reviewed(moves=LOST_GAME, **settings):
    return played(moves, **settings).go("#/review").work()


def moments(tab):
    return [say(each["label"]) for each in tab.panel["summary"]["moments"]]


def test_a_review_can_be_cancelled_and_its_progress_is_small():
    tab = played(LOST_GAME[:-1]).go("#/review").work(slices=9)
    assert 0 < tab.view["status"]["progress"] < 1
    assert len(json.dumps([tab.view["cache"], tab.panel])) < 900
    assert tab.click("Cancel").screen == "play"


def test_the_summary_tells_why_the_game_was_lost_and_leads_to_the_lesson():
    tab = Tab(f"#v=1&n=28&moves={STARVED}").go("#/review").work()
    assert "led 24 to 8, but" in tab.status
    assert "the other side got the last 40 beans" in tab.status
    assert 1 <= len(moments(tab)) <= 3
    view = tab.view
    assert tab.click("The lesson").view["address"] == "#/lessons/hunger"
    assert tab.back().view == view


def test_the_moments_and_the_good_move_are_the_players_own_and_follow_each_other():
    tab = reviewed()
    (praise,), labels = tab.panel["summary"]["praise"], moments(tab)
    plies = sorted([*tab.panel["graph"]["errors"], praise["event"]["ply"]])
    assert [ply % 2 for ply in plies] == [0] * (len(labels) + 1)
    tab.send("jump", ply=plies[0])
    for ply in plies[1:]:
        assert tab.click("Next moment").position == position_after(LOST_GAME[:ply])
    assert "Next moment" not in tab.buttons
    reason = say(praise["label"]).partition("well played! ")[2]
    assert tab.update(praise["event"]).status.endswith(f"was the best move. {reason}")
    assert moments(tab.click("Summary")) == labels


def test_two_people_get_the_losers_story_first():
    tab = reviewed(two=True)
    assert {ply % 2 for ply in tab.panel["graph"]["errors"]} == {0}
    assert "North" in tab.click("Review for North").reload().status
    assert {ply % 2 for ply in tab.panel["graph"]["errors"]} == {1}


def test_an_error_is_told_with_its_reason_and_shown_on_the_board():
    tab = Tab(f"#v=1&from={POSITION}&moves=A").go("#/review").work()
    assert (tab.click("Move 1, pit 1").marked("mistake"), tab.position) == ([1], POSITION)
    assert "Pit 1 leaves 3 beans in pit 2" in tab.status
    assert (tab.view["scene"]["arrow"]["source"], tab.view["scene"]["arrow"]["targets"]) == (
        11,
        [2],
    )
    better = tab.marked("advice")
    assert [line["pits"][0] for line in tab.click("Show me").panel["lines"]] == [1, *better]


def test_an_error_that_cannot_be_counted_is_called_hard_to_see():
    tab, seen = reviewed(), set()
    for ply in range(len(LOST_GAME)):
        if "hard to see" in tab.send("jump", ply=ply).status:
            (better,) = tab.marked("advice")
            assert f". Pit {better} was better. This is hard to see" in tab.status
            assert tab.view["scene"]["arrow"] is None
            seen.add(say(tab.click("Show me").panel["words"]))
            tab.back()
    assert any("best play" in words for words in seen)


def test_the_graph_keeps_the_forecast_apart_from_the_stores():
    tab = reviewed().send("jump", ply=24)
    south, north = tab.position.split("-")[12:14]
    assert "Computer will finish ahead by" in say(tab.panel["outlook"])
    assert tab.panel["graph"]["leads"][24] == int(south) - int(north)
    assert tab.panel["graph"]["leads"][-1] == 18 - 54
    assert "Computer wins, 54–18" in tab.send("step", plies=FAR).status


def test_the_verdicts_stay_in_the_worker_and_a_new_worker_finds_the_same():
    tab = reviewed().send("jump", ply=6)
    view = tab.view
    assert len(json.dumps(view["cache"])) < 700
    forget_reviews()
    assert tab.send("refresh").status == "Going through the game…"
    assert tab.work().view == view


def test_there_is_no_review_without_the_tables():
    tab = played("EfBc")
    tab.missing_data.add("tables")
    with pytest.raises(RefusedError, match="could not be downloaded"):
        tab.go("#/review")


def test_a_games_accuracy_is_stored_once_with_its_errors_by_kind():
    tab = reviewed(LOST_GAME[:12]).send("escape").play(LOST_GAME[12:])
    tab.today = "2027-03-05"
    outlook = say(tab.go("#/review").work().panel["outlook"])
    (stored,) = REVIEWS.format.decode(tab.storage["reviews"])
    assert (stored["game"], stored["day"]) == (tab.game_id, "2027-03-01")
    assert outlook.startswith(f"Accuracy: {stored['accuracy']}%")
    assert sum(stored["errors"].values()) >= len(moments(tab)) > 0
    assert "plain" in stored["habits"]
    assert "reviews" not in reviewed("EfBc", two=True).storage


def test_moves_that_were_played_out_are_nobodys():
    tab = played(LOST_GAME)
    key = f"game:{tab.game_id}"
    tab.storage[key] = json.dumps(json.loads(tab.storage[key]) | {"played_out": 4})
    tab.go("#/review").work()
    assert REVIEWS.format.decode(tab.storage["reviews"])[0]["moves"] == 2


def test_the_games_move_steps_on_and_another_is_tried_on_the_analysis_board():
    tab = played("EfBc").go("#/review").send("jump", ply=0).work()
    assert tab.press(5).position == position_after("E")
    assert (tab.press(7).screen, tab.position) == ("analysis", position_after("Ea"))


@pytest.mark.parametrize(
    "changes",
    [
        *({name: n} for name in ("accuracy", "moves") for n in (-1, 10**400, 1.0, float("nan"))),
        {"accuracy": 500},
        {"errors": {"bait": 10**400}},
        {"habits": {"plain": [0, -(10**400)]}},
        {"habits": {"plain": [0.5]}},
        {"habits": None},
        {"day": "20270301"},
    ],
    ids=lambda changes: str(changes)[:30],
)
def test_a_stored_review_with_a_number_out_of_range_is_damaged(changes):
    stored = json.loads((STORED / "v3" / "reviews.json").read_text())
    stored["games"][0] |= changes
    tab = Tab("#/progress", storage={"reviews": json.dumps(stored)})
    assert tab.faults == {"reviews": "damaged"}
