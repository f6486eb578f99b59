"""What the page of commit cb998d1 stored, exported and sent in real use opens whole.

The samples are in stored/v2/: `in-use` is a player's browser, and `friend` that of the other
player in their games by link. Each link and record stands with the position that it showed.
"""

import base64
import json
import re

import pytest

from bohnen import read_records
from bohnen.notation import format_moves
from tests.session.samples import STORED, stored_in
from tests.session.tab import Tab, position_after
from tests.session.test_backup import SLOTS, restored
from tests.support import data_lines

SAMPLES = STORED / "v2"
DERIVED = ("v", "scene")


def keeps(new, old):
    """Whether everything in `old` is in `new`, which may have more fields."""
    if isinstance(old, dict):
        return isinstance(new, dict) and all(keeps(new.get(name), old[name]) for name in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(keeps, new, old))
    return new == old


def without_derived(text):
    return {name: value for name, value in json.loads(text).items() if name not in DERIVED}


def kept_in_storage(name):
    return Tab(storage=stored_in(SAMPLES / f"storage-{name}.json"))


def restored_from_backup(name):
    tab, path = Tab(), SAMPLES / f"backup-{name}.ogn"
    return restored(path.read_bytes(), tab, name=path.name)


@pytest.fixture(params=[kept_in_storage, restored_from_backup])
def browser_of(request):
    return request.param


@pytest.mark.parametrize("name", ["in-use", "friend", "played-out"])
def test_every_game_opens_with_all_its_fields(browser_of, name):
    tab = browser_of(name)
    stored = stored_in(SAMPLES / f"storage-{name}.json")
    games = [without_derived(text) for key, text in stored.items() if key.startswith("game:")]
    assert len(tab.games) == len(games)
    for old in games:
        tab.visit(f"#/play/{old['id']}")
        assert tab.position == position_after(old["moves"][: old["ply"]], old["start"])
        assert keeps(json.loads(json.dumps(tab.saved.to_json())), old), old["id"]
    assert tab.faults == {}


def test_the_score_and_all_that_is_no_game_are_kept(browser_of):
    tab = browser_of("in-use")
    stored = stored_in(SAMPLES / "storage-in-use.json")
    formats = {slot.format.name: slot.format for slot in SLOTS}
    for name in ("draft", "mistakes", "progress", "puzzles", "reviews"):
        now = formats[name].encode(formats[name].decode(tab.storage[name]))
        assert keeps(json.loads(now), without_derived(stored[name])), name
    assert sorted(tab.score.values()) == [[0, 0, 1], [1, 0, 0]]


def test_the_backup_brings_the_settings():
    path = SAMPLES / "backup-in-use.ogn"
    tab = restored(path.read_bytes(), name=path.name)
    stored = stored_in(SAMPLES / "storage-in-use.json")
    assert keeps(tab.settings, without_derived(stored["settings"]))


@pytest.mark.parametrize(("link", "position"), data_lines("stored/v2/links.txt"))
def test_every_link_opens_with_its_names(link, position):
    tab = Tab(link)
    assert (tab.position, tab.notices) == (position, [])
    for name in re.findall(r"(?:south|north)=([\w-]+)", link):
        assert base64.urlsafe_b64decode(f"{name}==").decode() in tab.names


def test_a_game_by_link_goes_on_where_both_friends_left_it(browser_of):
    ann, ben = browser_of("in-use"), browser_of("friend")
    for tab, moves in ((ann, "Ba"), (ben, "BaC")):
        count = len(tab.games)
        tab.visit("#v=1&game=c6e99d0c075c&n=2&mode=two&moves=Ba")
        tab.play(moves[2:])
        assert (tab.saved.moves, tab.names, len(tab.games)) == (moves, ["Ben 🫘", "Änn"], count)


@pytest.mark.parametrize(("name", "position"), data_lines("stored/v2/records/positions.txt"))
def test_every_exported_game_is_read_and_imported(name, position):
    content = (SAMPLES / "records" / name).read_bytes()
    (record,) = read_records(content.decode())
    tab = restored(content, name=name)
    (saved,) = tab.games
    assert tab.visit(f"#/play/{saved.id}").position == position
    assert (saved.moves, saved.comments) == (
        format_moves(record.game.moves),
        {str(ply): comment for ply, comment in record.comments.items()},
    )
    assert bool(saved.players.computer) == (b'"Computer' in content)
    assert saved.tags["South"] == record.tags["South"]
