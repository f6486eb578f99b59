"""Versions and upgrades, and what happens to stored values that cannot be read."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bohnen.session.core.storage import Format, UnreadableError
from bohnen.session.games.saved import GAME
from tests.session.tab import START, Tab, played, position_after, released_storage
from tests.support import data_lines

KEPT_FIELDS = (
    *("id", "created", "start", "moves", "ply", "undone", "origin", "power", "helped"),
    *("verdict", "played_out", "tags", "comments", "end"),
)


def test_a_value_runs_through_the_upgrades_from_its_own_version_on():
    upgrades = [lambda old, step=step: old | {"steps": [*old["steps"], step]} for step in (2, 3)]
    kind = Format("any", load=lambda value: value["steps"], dump=dict, upgrades=upgrades)
    assert [kind.decode(json.dumps({"v": v, "steps": []})) for v in (1, 2, 3)] == [[2, 3], [3], []]
    for text, fault in [('{"v": 4}', "newer"), ('{"v": 0}', "damaged"), ("[", "damaged")]:
        with pytest.raises(UnreadableError) as raised:
            kind.decode(text)
        assert raised.value.fault == fault


@pytest.mark.parametrize("sample", ["storage.json", "storage-by-link.json"])
def test_every_game_of_version_1_opens_whole(sample):
    storage = released_storage(sample)
    tab = Tab(storage=dict(storage))
    assert tab.storage == storage
    for old in (json.loads(text) for key, text in storage.items() if key.startswith("game:")):
        saved = tab.go(f"#/play/{old['id']}").saved
        assert [getattr(saved, name) for name in KEPT_FIELDS] == [old[n] for n in KEPT_FIELDS]
        assert (saved.counts, bool(saved.players.computer)) == (old["counts"], old["mode"] != "two")
        assert tab.view["scene"]["board"]["pits"] == old["board"]["pits"]
    assert tab.faults == {}


def test_version_1_keeps_its_score_names_power_and_progress():
    tab = Tab(storage=released_storage(), power=7)
    assert (tab.position, tab.settings["power"]) == (position_after("Ef"), 7)
    assert tab.score == {4: [0, 0, 2]}
    assert tab.go("#/play/4a0c56e34761").names == ["Süd", "Nord"]
    assert tab.go("#/lessons").view["address"] == "#/lessons/capture"


@pytest.mark.parametrize(("link", "position"), data_lines("stored/v1/links.txt"))
def test_every_link_of_version_1_opens(link, position):
    tab = Tab(link)
    assert (tab.position, tab.notices) == (position, [])


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"moves": "EE"}, "damaged"),
        ({"id": "another"}, "damaged"),
        ({"players": {"south": {"role": "computer"}, "north": {"role": "computer"}}}, "damaged"),
        ({"v": GAME.version + 1}, "newer"),
        *(({name: 10**400}, "damaged") for name in ("ply", "created", "changed", "power")),
        ({"power": float("nan")}, "damaged"),
        ({"end": {"south": 500, "north": 0, "over": False}}, "damaged"),
        ({"link": {"id": "", "sent": 10**400}}, "damaged"),
        ({"result": "won"}, "damaged"),
        *(({name: 0.0}, "damaged") for name in ("ply", "created", "played_out", "helped")),
    ],
)
def test_an_unreadable_game_is_reported_and_left_as_it_is(changes, fault):
    tab = played("Ef")
    key = tab.saved.key
    text = tab.storage[key] = json.dumps(json.loads(tab.storage[key]) | changes)
    again = Tab(storage=tab.storage)
    assert (again.position, again.faults) == (START, {key: fault})
    assert tab.press(2).storage[key] == text
    assert tab.saved.moves == "EfB"


def test_progress_goes_on_beside_an_unreadable_value_and_takes_in_an_older_tabs():
    newer = '{"v": 99}'
    older = json.dumps({"v": 1, "lessons": ["sowing"], "puzzles": []})
    tab = Tab("#/lessons/starving", storage={"progress": newer, "progress~~": older})
    tab.press(6).send("space").press(3)
    assert tab.storage["progress"] == newer
    assert json.loads(tab.storage["progress~"])["lessons"] == ["sowing", "starving"]
    assert "progress~~" not in tab.storage


JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 9) | st.floats(-2, 9) | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=3,
)


@settings(deadline=None)
@given(st.data(), JSON_VALUES)
def test_a_stored_game_with_any_value_anywhere_opens_or_is_reported(data, value):
    storage = data.draw(st.sampled_from([released_storage(), played("EfB").storage]))
    key = f"game:{json.loads(storage['current'])['id']}"
    game = json.loads(storage[key])
    storage[key] = json.dumps(game | {data.draw(st.sampled_from(sorted(game))): value})
    tab = Tab(storage=storage).send("undo")
    assert tab.game_list["rows"] or tab.faults
    assert (key in tab.faults) == (tab.saved.key != key)


def test_an_open_game_of_version_1_goes_on_at_the_power_that_it_counts_for():
    storage = released_storage()
    key = f"game:{json.loads(storage['current'])['id']}"
    tab = Tab(storage=storage, power=7).send("new_game").go(f"#/play/{key.removeprefix('game:')}")
    assert tab.panel["level"] == json.loads(storage[key])["power"] < 7
