"""What lessons, puzzles and mistakes have in common, tried on each."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from bohnen import parse_position
from bohnen.session.core.page import Page
from bohnen.session.core.storage import Format, Storage
from bohnen.session.learn.exercise_log import KEPT_LOGS, ExerciseLog, with_log
from bohnen.session.router import all_slots, open_place
from tests.session.samples import STORED, stored_in
from tests.session.tab import Tab
from tests.session.test_mistakes import MISTAKE, POSITION, stored
from tests.session.test_puzzles import LONG

PUZZLE = f"#/puzzle/{LONG.id}"
EXERCISES = pytest.mark.parametrize(
    ("address", "wrong"),
    [("#/lessons/threats", 6), (PUZZLE, min(LONG.refutations()[0])), ("#/mistakes/first", 5)],
)


def opened(address):
    others = (parse_position(POSITION.replace("22-30", each)) for each in ("24-28", "26-26"))
    return Tab(address, storage=stored(MISTAKE, *(replace(MISTAKE, position=p) for p in others)))


def seen(tab):
    return {part: tab.view[part] for part in ("scene", "status", "panel", "place")}


@EXERCISES
def test_back_from_show_me_finds_the_wrong_try_as_it_was(address, wrong):
    tab = opened(address).press(wrong).work()
    before, storage = seen(tab), dict(tab.storage)
    for _ in range(12):
        assert tab.click("Show me").screen == "why"
        assert "steps" not in tab.back().work().effects
    assert (seen(tab), tab.storage, len(tab.history)) == (before, storage, 1)


@EXERCISES
def test_a_miss_and_help_outlast_a_reload_and_the_tab(address, wrong):
    tab = opened(address).press(wrong).work().click("Try again")
    assert seen(Tab(address, storage=tab.storage))["status"] == seen(tab)["status"]
    before = seen(tab.send("hint"))
    assert seen(tab.reload()) == before


@pytest.mark.parametrize("address", ["#/lessons/threats", PUZZLE])
def test_help_shows_again_when_the_exercise_is_opened_again(address):
    tab = opened(address).send("hint")
    assert Tab(address, storage=tab.storage).status == tab.status != opened(address).status


@pytest.mark.parametrize("label", ["Skip", "help"])
@pytest.mark.parametrize("address", ["#/puzzle", "#/mistakes"])
def test_a_button_that_is_pressed_twice_acts_once(address, label):
    tab = opened(address)
    event = tab.actions[label == "Skip"]["event"]
    once = seen(tab.update(event))
    assert seen(tab.update(event)) == once


@pytest.mark.parametrize("screen", ["lessons", "puzzle", "puzzles", "mistakes", "progress"])
def test_looking_reads_each_stored_value_once_and_writes_nothing(screen, monkeypatch):
    storage = stored_in(STORED / "v2/storage-in-use.json") | stored_in(STORED / "v3/exercises.json")
    tab = Tab(f"#/{screen}", storage=dict(storage))
    reads, decode = Counter(), Format.decode
    monkeypatch.setattr(Format, "decode", lambda *given: reads.update([given]) or decode(*given))
    context = {"settings": tab.settings, "game": "", "today": tab.today, "faults": {}}
    context |= {"data": {"puzzles": True, "strategy": True}, "stand_ins": {}}
    page = Page(context, Storage(storage), all_slots)
    open_place(page, f"#/{screen}", "push")
    assert (set(reads.values()), page.storage.writes) == ({1}, {})


def test_only_the_latest_logs_are_kept_and_no_empty_ones():
    logs = {}
    for number in range(KEPT_LOGS + 1):
        logs = with_log(logs, str(number), ExerciseLog((1,)))
    assert (len(logs), "0" in logs) == (KEPT_LOGS, False)
    assert "7" not in with_log(logs, "7", ExerciseLog(left="finished"))


@pytest.mark.parametrize(
    "change",
    [
        {"help": [4]},
        {"help": [1.0]},
        {"help": [0] * 99},
        {"miss": [0, 13]},
        {"miss": []},
        {"left": 1},
    ],
)
def test_a_damaged_log_is_reported_and_left_whole(change):
    log = {"help": [1], "miss": [0, 1], "left": ""} | change
    damaged = json.dumps({"v": 1, "logs": {LONG.id: log}})
    tab = Tab(PUZZLE, storage={"exercises": damaged}).click("Hint")
    assert (tab.faults, tab.storage["exercises"]) == ({"exercises": "damaged"}, damaged)
