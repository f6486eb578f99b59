"""The preview of an import, its faults, and the players of a typed game."""

import pytest

from bohnen.session.routes import ImportRoute, PlayRoute, ThisGameRoute
from bohnen.texts import say
from tests.session.tab import LOST_GAME, START, Tab, played, position_after
from tests.session.test_backup import exported, imported, previewed, problem, restored
from tests.session.test_friends import bare, renamed
from tests.support import DATA

SITE = "https://example.org/bohnen/"


def test_a_preview_tells_the_games_and_stores_none():
    tab = previewed(Tab(), "1. E f 2. B 1-0\n\n1. A b")
    facts = [[say(fact) for fact in game["facts"]] for game in tab.panel["preview"]["games"]]
    assert facts == [["2 moves", "result 1–0"], ["1 move", "unfinished"]]
    assert (tab.games, tab.buttons[0]) == ([], "Import 2 games")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        line.split("\t")[:2]
        for line in (DATA / "records/expected.tsv").read_text("utf-8").splitlines()
    ],
)
def test_every_sample_is_imported_or_refused_at_its_line(name, expected):
    tab = imported(Tab(), (DATA / "records" / name).read_bytes(), name=name)
    if expected.startswith("error"):
        assert f"line {tab.panel['preview']['faulty_line']}" in problem(tab)
        assert expected.split()[1] in problem(tab)
        assert tab.games == []
    else:
        positions = [tab.go(PlayRoute(saved.id)).position for saved in tab.games]
        assert positions == [each.split()[0] for each in expected.split("|")]


def test_a_long_file_shows_the_lines_around_its_fault():
    tab = imported(Tab(), b"# note\n" * 3000 + b"1. C a\n2. C\n", name="long.ogn")
    preview = tab.panel["preview"]
    assert problem(tab) == "long.ogn: Pit 3 is empty (line 3002, move 2. C)."
    assert (
        tab.panel["text"].split("\n")[preview["faulty_line"] - preview["excerpt"]["first_line"]]
        == "2. C"
    )
    assert not preview["excerpt"]["is_whole"]


def test_the_preview_marks_what_it_does_not_play_and_says_when_it_drops_a_variation():
    sheet = "Sunday at the lake\n1. E (1. A {bad}\nb) f\n2. B"
    preview = previewed(Tab(), sheet).panel["preview"]
    lines = sheet.split("\n")
    marked = [lines[s["line"] - 1][s["column"] :][: s["length"]] for s in preview["skipped"]]
    assert marked == ["Sunday at the lake", "(1. A {bad}", "b)"]
    assert say(preview["notes"]).startswith(
        "Not played: line 1. Variations are dropped, with their comments: line 2."
    )


def test_the_text_and_the_typed_names_outlast_edits_a_paste_closing_and_a_reload():
    tab = previewed(Tab(), "Anna - Ben\n1. E f", names={"north": "Benno"})
    tab.send("type", typed="Anna - Ben\n1. E f\n2. B c").send("paste", pasted="3. C")
    for again in (tab.reload, lambda: tab.back().go(ImportRoute())):
        assert again().work().panel["names"] == {"south": "Anna", "north": "Benno"}
        assert tab.panel["text"] == "Anna - Ben\n1. E f\n2. B c\n3. C"
    assert tab.click("Clear").panel["text"] == ""
    tab.click("Undo").click("Import").work()
    assert (tab.dialog, tab.names, tab.saved.moves) == (None, ["Anna", "Benno"], "EfBcC")
    assert tab.go(ImportRoute()).panel["text"] == ""


def test_a_chosen_file_leaves_the_typed_text_alone():
    tab = imported(previewed(Tab(), "1. E f").back(), b"1. A b", name="other.txt")
    assert (tab.saved.moves, tab.go(ImportRoute()).panel["text"]) == ("Ab", "1. E f")


@pytest.mark.parametrize(
    ("text", "typed", "names"),
    [
        ("Anna - Ben\n1. E f", None, ["Anna", "Ben"]),
        ("Anna: E\nBen: f\nAnna: B", None, ["Anna", "Ben"]),
        ("1. E f", {"south": "Oma", "north": " Ida "}, ["Oma", "Ida"]),
        (LOST_GAME, None, ["South", "North"]),
    ],
)
def test_a_typed_game_between_two_people_keeps_their_names(text, typed, names):
    tab = restored(text, names=typed)
    assert tab.names == names
    assert say(tab.game_list["rows"][0]["title"]).startswith(" – ".join(names))
    assert "Computer" not in exported(tab, tab.game_id)


@pytest.mark.parametrize(
    ("tags", "is_computer"),
    [
        ('[North "Computer"]', True),
        ('[North "Computer (Power 4)"]', True),
        ('[North "Computer (Power 1.6)"]', True),
        ('[North "Ordinateur"] [NorthType "program"]', True),
        ('[North "Computerclub"]', False),
        ('[North "Computer Club"]', False),
        ('[North "Computer"] [NorthType "human"]', False),
    ],
)
def test_north_is_the_computer_by_its_tag_or_its_exact_name(tags, is_computer):
    assert bool(restored(f"{tags}\n1. E f").saved.players.computer) == is_computer


def test_an_export_says_who_north_was():
    for two, role in ((False, "program"), (True, "human")):
        tab = played("Ef", two=two)
        assert f'[NorthType "{role}"]' in exported(tab, tab.game_id)


def test_finishing_an_imported_game_makes_a_copy():
    tab = restored(f"Anna - Ben\n{LOST_GAME[:27]}").click("Finish the game").work()
    assert [(saved.origin, saved.is_over) for saved in tab.games] == [
        ("import", False),
        ("copy", True),
    ]


@pytest.mark.parametrize(
    ("record", "status"),
    [
        ("Anna - Ben\n1. E f 2. B 0-1", "Ben has won. Anna has resigned."),
        ("1. E f 1/2-1/2", "A draw. The record ends here with ½–½."),
        ("1. A a 2. F 2-0", "The game was stopped. The record ends here with 2–0."),
        (
            '[Termination "time forfeit"]\n1. E {North took too long.} 1-0',
            "South has won. North has forfeited. North took too long.",
        ),
    ],
)
def test_a_record_that_ends_early_shows_its_result_and_its_reason(record, status):
    tab = restored(record)
    assert (tab.status, tab.view["scene"]["board"]["over"], tab.view["job"]) == (status, True, None)


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        (f" {SITE}{bare('EfB')}\n", "EfB"),
        (f"{SITE}{bare('EfB').replace('#', '%23')}", "EfB"),
        (f"Your turn, Ben! {SITE}{bare('EfB')} See you", "EfB"),
        (f"Ann: {SITE}{bare('E')}\nBen: ok\nAnn: {SITE}{bare('EfB')}\nAnn: your move", "EfB"),
    ],
)
def test_a_text_with_a_friends_link_opens_as_its_newest_link(text, moves):
    for tab in (imported(Tab(), text), Tab().go(ImportRoute()).send("paste", pasted=text)):
        assert (tab.dialog, tab.saved.moves, bool(tab.saved.players.friend)) == (None, moves, True)


def test_a_link_to_a_position_opens_the_analysis_board():
    tab = imported(Tab(), f"Look! {SITE}#/analysis/{START}/Ef")
    assert (tab.screen, tab.position) == ("analysis", position_after("Ef"))


def test_an_illegal_move_above_a_link_is_named():
    tab = Tab().go(ImportRoute()).send("paste", pasted=f"1. C a\n2. C\n\n{SITE}{bare('EfB')}")
    assert problem(tab.work()).startswith("Pit 3 is empty (line 2")


@pytest.mark.parametrize(
    "text", [f"1. A b\n\n{bare('EfB')}", f'[Site "{bare("A")}"]\n1. A a\n\n1. B']
)
def test_a_link_among_other_games_is_imported_with_them(text):
    assert len(restored(text).games) == 2


def test_an_import_is_still_wanted_when_its_settings_have_refreshed_the_dialog():
    tab = previewed(Tab(), exported(played("Ef"))).send("import")
    job = tab.dialog["job"]
    del tab.storage["forms"]  # as the job does, before its result has its turn
    assert tab.send("refresh").dialog["job"] == job


def test_importing_nothing_says_so():
    assert "no game" in problem(Tab().go(ImportRoute()).click("Import").work()).lower()


def test_a_resignation_in_the_copy_of_a_forfeited_game_is_no_forfeit():
    tab = restored('[Termination "time forfeit"]\n1. E f 0-1').press(1)
    assert tab.go(ThisGameRoute()).click("North resigns").status.endswith("North has resigned.")


def test_names_that_a_record_gets_later_are_listed_and_exported():
    tab = renamed(restored("1. E f 1-0"), south="Ann", north="Ben")
    assert say(tab.game_list["rows"][0]["title"]).startswith("Ann – Ben")
    assert restored(exported(tab, tab.game_id)).names == ["Ann", "Ben"]
