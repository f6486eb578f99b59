import json

import pytest

from bohnen.session.games.reviews import REVIEWS
from bohnen.texts import say
from tests.session.samples import STORED
from tests.session.tab import FAR, LOST_GAME, RefusedError, Tab, played, position_after

pytestmark = pytest.mark.usefixtures("quick_coach")


def reviewed(moves=LOST_GAME, **settings):
    return played(moves, **settings).go("#/review").work()


def test_a_review_can_be_cancelled_and_opens_with_the_summary():
    tab = played(LOST_GAME).click("Review the game")
    assert tab.view["status"]["progress"] == 0
    assert "Computer wins" in tab.click("Cancel").click("Review the game").work().status
    mine, computers = tab.panel["summary"]["sides"]
    assert (say(mine["name"]), say(computers["name"])) == ("Player", "Computer")
    assert 0 < mine["accuracy"] < 100
    assert mine["errors"] == sum(kind["values"]["count"] for kind in mine["kinds"]) > 0
    moments = tab.panel["summary"]["moments"]
    assert len(moments) in (2, 3)
    tab.click(say(moments[0]["label"]))
    assert tab.position == position_after(LOST_GAME[: tab.panel["graph"]["errors"][0]])
    assert len(tab.marked("mistake")) == len(tab.marked("advice")) == 1
    assert tab.panel["summary"] is None
    assert tab.click("Summary").panel["summary"]


def test_an_error_is_told_with_its_reason_and_shown_on_the_board():
    tab = reviewed().click("Move by move").click("Your next mistake")
    (pit,), (better,), position = tab.marked("mistake"), tab.marked("advice"), tab.position
    assert f"pit {better}" in tab.status.lower()
    assert tab.click("Show me").screen == "why"
    assert [line["pits"][0] for line in tab.panel["lines"]] == [pit, better]
    assert (tab.send("escape").screen, tab.position) == ("review", position)
    assert "Computer wins, 54–18" in tab.send("step", plies=FAR).status


def test_the_forecast_is_kept_apart_from_the_stores():
    tab = reviewed().send("jump", ply=24)
    south, north = tab.position.split("-")[12:14]
    assert "Computer will finish ahead by" in say(tab.panel["outlook"])
    assert f"In the stores now: Player {south}, Computer {north}." in say(tab.panel["outlook"])
    assert tab.panel["graph"]["leads"][24] == int(south) - int(north)
    assert tab.panel["graph"]["leads"][-1] == 18 - 54


def test_there_is_no_review_without_the_tables():
    tab = played("EfBc")
    tab.missing_data.add("tables")
    with pytest.raises(RefusedError, match="could not be downloaded"):
        tab.go("#/review")


def test_a_games_accuracy_is_stored_once_with_its_errors_by_kind():
    tab = reviewed(LOST_GAME[:12]).send("escape").play(LOST_GAME[12:])
    tab.today = "2027-03-05"
    mine = tab.go("#/review").work().panel["summary"]["sides"][0]
    (stored,) = REVIEWS.format.decode(tab.storage["reviews"])
    assert (stored["game"], stored["day"]) == (tab.game_id, "2027-03-01")
    assert (stored["accuracy"], sum(stored["errors"].values())) == (
        mine["accuracy"],
        mine["errors"],
    )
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
