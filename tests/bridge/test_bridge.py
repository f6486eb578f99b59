import json

from bohnen import bridge
from bohnen.ai import POWERS
from bohnen.session.games import saved
from tests.session.catalogues import WEB
from tests.session.tab import LOST_GAME, START, Tab, forget_reviews, played
from tests.session.test_even_game import history


def request_of(tab, op, arguments, **storage):
    context = {"settings": tab.settings, "game": tab.game_id, "today": tab.today, "faults": {}}
    context |= {"data": dict.fromkeys(["tables", "network", "book"], True), "stand_ins": {}}
    return {"id": 7, "op": op, "arguments": arguments, "context": context, **storage}


def games_listed(tab, **storage):
    """The answer's need, or else the rows' keys."""
    request = request_of(tab, "open", {"place": {"route": "games"}, "history": "push"}, **storage)
    answer = json.loads(bridge.receive(json.dumps(request)))
    if "needs" in answer:
        return answer["needs"]["kind"]
    return [row["key"] for row in answer["result"]["changes"][0]["dialog"]["panel"]["rows"]]


def test_the_storage_is_asked_for_once_and_then_kept_up_to_date():
    tab, stored = Tab(), history((1, "south"), (2, "north"))
    assert games_listed(tab, covers="game", stored={}) == "storage"
    assert games_listed(tab, covers="all", stored=stored) == ["game:g1", "game:g0"]
    assert games_listed(tab, covers="changes", stored={"game:g1": None}) == ["game:g0"]


def test_reading_many_games_gives_signs_of_life_and_is_not_done_twice(monkeypatch):
    monkeypatch.setattr(saved, "_READING_SECONDS", -1)
    tab, stored = Tab(), history(*[(7.5, "draw")] * 3)
    answers = [games_listed(tab, covers="all", stored=stored) for _ in range(5)]
    assert answers == ["time"] * 3 + [["game:g2", "game:g1", "game:g0"]] * 2


def test_an_unforeseen_error_costs_only_its_request(capsys):
    tab = Tab()
    *_, answer = tab.answers("update", place={"route": "play"}, cache={}, event={"type": "undo"})
    assert answer["error"]["code"] == "internal"
    assert "writes" not in answer
    assert "Traceback" in capsys.readouterr().err
    assert tab.play("A").saved.moves == "A"


def test_a_quick_request_is_answered_while_a_job_runs_and_a_job_can_be_cancelled():
    forget_reviews()  # a review that another test has finished would answer at once
    tab = played(LOST_GAME).go("#/review")
    job = {name: tab.view[name] for name in ("place", "cache", "job")}
    request = request_of(tab, "work", job, covers="all", stored={})
    assert "progress" in json.loads(bridge.receive(json.dumps(request)))
    assert tab.game_list["rows"]
    assert bridge.has_work()
    assert bridge.receive('{"cancel": 7}') == ""
    assert not bridge.has_work()


def test_the_first_views_are_those_of_a_new_game():
    views = json.loads(json.dumps(bridge.first_views()))
    for beginner, view in views.items():
        tab = Tab(beginner=beginner)
        assert (view["scene"], view["panel"]) == (tab.view["scene"], tab.panel)
    assert tab.position == START[:-1] + "N"


def test_the_page_offers_the_engines_powers():
    assert f"power: {list(POWERS)}" in (WEB / "storage/settings.js").read_text("utf-8")
