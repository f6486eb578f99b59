import json

from bohnen import bridge
from bohnen.ai import POWERS
from bohnen.session.study.review import _reviewing
from tests.session.catalogues import WEB
from tests.session.tab import LOST_GAME, START, Tab, played


def test_an_unforeseen_error_costs_only_its_request(capsys):
    tab = Tab()
    *_, answer = tab.answers("update", screen="play", state={}, event={"type": "undo"})
    assert answer["error"]["code"] == "internal"
    assert "writes" not in answer
    assert "Traceback" in capsys.readouterr().err
    assert tab.play("A").saved.moves == "A"


def test_a_quick_request_is_answered_while_a_job_runs_and_a_job_can_be_cancelled():
    _reviewing.cache_clear()  # a review that another test has finished would answer at once
    tab = played(LOST_GAME).go("#/review")
    state, view = tab.frames[-1]
    context = {"settings": tab.settings, "game": "", "today": "", "stored": {"": {}}}
    context["data"] = {"tables": True, "network": True}
    arguments = {"screen": "review", "state": state, "job": view["job"]}
    request = {"id": 7, "op": "work", "arguments": arguments, "context": context}
    assert "progress" in json.loads(bridge.receive(json.dumps(request)))
    assert tab.ask("games")["games"]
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
