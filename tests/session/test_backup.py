import base64
import importlib
import json
import pkgutil
import re
import textwrap

import pytest

from bohnen import Game, Record, Side, session, write_records
from bohnen.session.core.forms import FORMS
from bohnen.session.core.storage import Format, Slot
from bohnen.session.games.saved import GAME
from bohnen.session.learn.solved import PROGRESS
from bohnen.session.router import all_slots
from bohnen.session.routes import GamesRoute, ImportRoute
from bohnen.session.transfer import backup
from bohnen.texts import say
from tests.session.samples import STORED, stored_in, stored_samples
from tests.session.tab import LOST_GAME, Tab, played, released_storage
from tests.session.test_friends import bare, exchanged, inviting, sent
from tests.support import DATA

SLOTS = [backup.CURRENT, *all_slots(), backup.SETTINGS]


def exported(tab, game=None):
    tab.go(GamesRoute())
    (tab.send("export", game=game) if game else tab.click("Export all").work()).back()
    return tab.downloads.pop()


def previewed(tab, content, *, name=None, names=None):
    """Import, with this text typed or this file chosen."""
    tab.go(ImportRoute())
    if name:
        tab.send("choose", files=[{"name": name, "content": base64.b64encode(content).decode()}])
    else:
        tab.send("type", typed=content)
    for side, typed in (names or {}).items():
        tab.send("rename", side=side, typed=typed)
    return tab.send("pause").work()


def imported(tab, content, **details):
    return previewed(tab, content, **details).send("import").work()


def problem(tab):
    return say(tab.panel["preview"]["problem"])


def news(tab, text):
    return say(imported(tab, text).panel["news"])


def restored(content, tab=None, **details):
    tab = imported(tab or Tab(), content, **details)
    assert tab.top["renderer"] != "import", problem(tab)
    return tab.back() if tab.dialog else tab


def by_id(tab):
    return {saved.id: saved for saved in tab.games}


def test_a_backup_restores_every_kind_of_game_whole():
    tab = played(LOST_GAME, power=4).send("new_game").play("EfBc").send("undo")
    tab.send("new_game").play(LOST_GAME[:26]).send("play_out").work()
    tab.send("change_opponent", opponent="person").play("Ab")
    tab.go("#/editor/1-0-0-0-0-0-0-0-0-0-0-2-35-34-N").click("Play against").reply()
    imported(tab, '[South "A \\"B\\" ]"]\n[North "<b>"]\n1. E {good} f *')
    assert len(tab.games) == 6
    assert by_id(restored(exported(tab))) == by_id(tab)


@pytest.mark.parametrize(
    "path", sorted(STORED.glob("*/backup*.ogn")), ids=lambda p: p.parent.name + p.stem
)
def test_a_backup_of_any_version_restores_what_that_version_had_stored(path):
    tab = restored(path.read_bytes(), name=path.name)
    stored = stored_in(path.with_name(f"{path.stem.replace('backup', 'storage')}.json"))
    assert by_id(tab) == by_id(Tab(storage=stored)) != {}


def test_every_version_of_every_kind_has_a_sample_that_opens():
    kinds = {kind.name: kind for kind in (GAME, FORMS.format, *(slot.format for slot in SLOTS))}
    found = set()
    for key, text in stored_samples():
        kind = kinds[key.partition(":")[0]]
        assert kind.decode(text)
        found.add((kind.name, json.loads(text)["v"]))
    assert found == {(name, v + 1) for name, kind in kinds.items() for v in range(kind.version)}


@pytest.mark.parametrize(
    "slot",
    [slot for slot in SLOTS if slot not in (backup.CURRENT, backup.SETTINGS)],
    ids=lambda slot: slot.format.name,
)
def test_each_value_comes_back_from_a_backup_and_a_second_import_changes_nothing(slot):
    name = slot.format.name
    sample = dict(stored_samples())[name]
    text = exported(played("E", storage={name: sample}))
    tab = restored(text)
    once = dict(tab.storage)
    assert restored(text, tab).storage == once
    assert slot.format.decode(once[name]) == slot.format.decode(sample)


def test_a_plain_export_comes_back_as_an_imported_game_that_does_not_count():
    tab = played(LOST_GAME, power=4)
    text = exported(tab, tab.game_id)
    assert '[North "Computer (Power 4)"]' in text
    (saved,) = restored(text).games
    assert (saved.moves, saved.origin, saved.counts) == (LOST_GAME, "import", False)
    assert saved.players.computer


def test_importing_twice_adds_nothing():
    tab = played("Ef").send("new_game").play("Ef")
    for text in (exported(tab), "\n".join([exported(tab, tab.game_id)] * 2)):
        fresh = Tab()
        assert news(fresh, text) == "Games imported: 2."
        assert news(fresh, text) == "Games imported: 0. Already here: 2."


def test_restoring_loses_the_moves_of_neither_version():
    tab = played(LOST_GAME[:4])
    early, other = exported(tab), Tab(storage=dict(tab.storage)).play("A")
    late = exported(tab.play(LOST_GAME[4:]))
    assert news(tab, early) == "Games imported: 0. Already here: 1."
    assert restored(late, restored(early)).games == tab.games
    games = {saved.moves: saved.counts for saved in restored(late, other).games}
    assert games == {LOST_GAME[:4] + "A": False, LOST_GAME: True}


def test_restoring_leaves_an_unreadable_game_of_the_same_id_alone():
    tab = played(LOST_GAME)
    other = restored(exported(tab), Tab(storage={tab.saved.key: "{"}))
    assert (other.storage[tab.saved.key], other.score) == ("{", tab.score)


def test_leaving_an_imported_record_starts_a_game_of_its_own():
    tab = restored("EfBc").send("undo").press(1)
    assert [saved.moves for saved in tab.games] == ["EfBc", "EfA"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [(f'"v={GAME.version}', '"v=99', "newer version"), ("ply=2", "ply=9", "damaged")],
)
def test_a_backup_that_cannot_be_restored_is_refused_whole(old, new, cause):
    tab = Tab()
    text = exported(played("A")) + "\n" + exported(played("Ef")).replace(old, new)
    assert cause in problem(imported(tab, text))
    assert tab.games == []


def test_a_large_backup_is_split_into_files_that_can_be_imported(monkeypatch):
    monkeypatch.setattr(backup, "MAX_BYTES", 1200)
    tab, fresh = Tab(), Tab()
    for _ in range(4):
        tab.visit(f"#v=1&moves={LOST_GAME}")
    whole = by_id(tab)
    tab.visit("#v=1&moves=Ef")
    tab.storage[tab.saved.key] = tab.storage[tab.saved.key].replace('"Ef"', '"EE"')
    tab.go(GamesRoute()).click("Export all").work()
    assert max(len(text.encode()) for text in tab.downloads) <= 1200
    for text in tab.downloads:
        imported(fresh, text)
    assert by_id(fresh) == whole
    assert say(tab.panel["news"]) == "Damaged games that were left out: 1."


def test_a_backup_restores_the_progress_the_settings_and_the_game_on_the_board():
    stored = released_storage()
    tab = Tab(storage={"progress": json.dumps({"v": 1, "lessons": ["own"], "puzzles": []})})
    restored(exported(Tab(storage=stored)), tab)
    solved = json.loads(stored["progress"])
    assert PROGRESS.format.decode(tab.storage["progress"]) == {
        "lessons": ["own", *solved["lessons"]],
        "puzzles": solved["puzzles"],
    }
    assert {"v": 1, **tab.settings}.items() >= json.loads(stored["settings"]).items()
    assert tab.game_id == json.loads(stored["current"])["id"]


@pytest.mark.parametrize("moves_since", ["", "B", "BcCb"])
def test_a_newer_backup_after_an_undo_gives_the_same_score_in_both_browsers(moves_since):
    tab = played(LOST_GAME[:20])
    other = restored(exported(tab))
    tab.play(LOST_GAME[20:])
    while tab.saved.ply > 2:
        tab.send("undo")
    restored(exported(tab.play(moves_since)), other)
    assert other.game_list["score"] == tab.game_list["score"] != []


def test_a_backup_carries_games_by_link_as_they_stood():
    ann, _ = exchanged("EfBc")
    inviting(i_begin=False, tab=ann.play("C"))
    assert by_id(restored(exported(ann))) == by_id(ann)
    assert [saved.is_unsent for saved in ann.games] == [True, True]


def test_no_backup_takes_a_game_by_link_back_or_doubles_it():
    ann, ben = exchanged("Ef")
    backups = [exported(ann), exported(ann.play("A"))]
    backups.append(exported(ann.send("undo").play("B")))
    ben.visit(sent(ann))
    backups.append(exported(ann))
    answer = sent(ben.play("c"))
    backups.append(exported(ann.visit(answer)))
    # This browser got the friend's answer before it got any backup.
    for tab in (ann, Tab(answer)):
        for backup_text in reversed(backups):
            (saved,) = restored(backup_text, tab).games
            assert (saved.moves, saved.link.sent, saved.players.me) == ("EfBc", 4, Side.SOUTH)
    forward = Tab()
    for backup_text in backups:
        (saved,) = restored(backup_text, forward).games
    assert saved == ann.saved


def test_a_game_by_link_without_an_id_is_known_by_its_moves():
    there, here = Tab(bare(LOST_GAME[:8])), Tab(bare(LOST_GAME[:6]))
    here_id = here.game_id
    (saved,) = restored(exported(there), here).games
    assert (saved.id, saved.moves) == (here_id, LOST_GAME[:8])


def test_a_version_of_a_game_by_link_that_went_another_way_becomes_a_copy():
    ann, _ = exchanged("Ef")
    other = restored(exported(ann)).go(f"#/play/{ann.game_id}")
    sent(ann.play("A"))
    sent(other.play("B"))
    for _ in range(2):
        games = restored(exported(other), ann).games
        assert [(saved.moves, bool(saved.link)) for saved in games] == [
            ("EfA", True),
            ("EfB", False),
        ]


def test_no_stored_kind_is_left_out_of_the_backup():
    modules = pkgutil.walk_packages(session.__path__, "bohnen.session.")
    values = [v for each in modules for v in vars(importlib.import_module(each.name)).values()]
    kinds = [value.format if isinstance(value, Slot) else value for value in values]
    names = {kind.name for kind in kinds if isinstance(kind, Format)}
    for script in (DATA.parents[1] / "web").rglob("*.js"):
        names.update(re.findall(r'\bslot\(\s*"([^"]+)"', script.read_text("utf-8")))
    assert names == {GAME.name, FORMS.format.name, *(slot.format.name for slot in SLOTS)}


def test_an_indented_backup_restores_its_values_and_a_comment_cannot_pass_for_one():
    old = Tab(storage=released_storage())
    assert restored(textwrap.indent(exported(old), "  ")).settings["power"] == 5
    comment = 'see\n  %Stored settings {"v":1,"power":8}\nabove'
    tab = restored(write_records(Record(Game([1]), comments={1: comment})))
    fresh = Tab()
    assert restored(exported(tab), fresh).settings["power"] == 2
    assert fresh.games == tab.games


@pytest.mark.parametrize("value", ["NaN", "1e999", "2.5", "[1]", "null"])
def test_a_backup_with_a_setting_that_is_no_plain_value_is_refused(value):
    tab = imported(Tab(), f'%Stored settings {{"v":1,"power":{value}}}')
    assert problem(tab).endswith("(line 1).")


def test_an_unsent_move_on_a_second_device_leaves_no_second_entry():
    ann, ben = exchanged("Ef")
    second = restored(exported(ann)).play("A")
    ben.visit(sent(ann.play("B")))
    second.visit(sent(ben.play("c")))
    assert [saved.moves for saved in second.games] == ["EfBc"]
