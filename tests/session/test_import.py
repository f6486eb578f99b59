"""The preview of an import, its faults, and the players of a typed game."""

import pytest

from bohnen.texts import say
from tests.session.tab import LOST_GAME, Tab
from tests.session.test_backup import exported, imported
from tests.session.test_friends import bare
from tests.support import DATA

SITE = "https://example.org/bohnen/"


def names_in(game):
    return [say(name) for name in game["names"].values()]


def test_a_preview_tells_the_games_and_stores_nothing():
    tab = Tab()
    before = dict(tab.storage)
    answer = imported(tab, "1. E f 2. B 1-0\n\n1. A b", preview=True)
    facts = [[say(fact) for fact in game["facts"]] for game in answer["games"]]
    assert facts == [["2 moves", "result 1–0"], ["1 move", "unfinished"]]
    assert tab.storage == before


@pytest.mark.parametrize(
    ("name", "expected"),
    [line.split("\t") for line in (DATA / "records/expected.tsv").read_text("utf-8").splitlines()],
)
def test_every_sample_is_imported_or_refused_at_its_line(name, expected):
    tab = Tab()
    answer = imported(tab, (DATA / "records" / name).read_bytes(), name=name)
    if expected.startswith("error"):
        assert f"line {answer['faulty_line']}" in say(answer["problem"])
        assert expected.split()[1] in say(answer["problem"])
        assert tab.games == []
    else:
        positions = [tab.go(f"#/play/{saved.id}").position for saved in tab.games]
        assert positions == [each.split()[0] for each in expected.split("|")]


def test_a_long_file_shows_the_lines_around_its_fault():
    answer = imported(Tab(), b"# note\n" * 3000 + b"1. C a\n2. C\n", name="long.ogn")
    file = answer["file"]
    assert say(answer["problem"]) == "long.ogn: Pit 3 is empty (line 3002, move 2. C)."
    assert file["text"].split("\n")[answer["faulty_line"] - file["first_line"]] == "2. C"
    assert not file["editable"]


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
    tab = Tab()
    tab.go(f"#/play/{imported(tab, text, names=typed)['game_to_open']}")
    assert tab.names == names_in(tab.ask("games")["games"][0]) == names
    assert "Computer" not in exported(tab, tab.game_id)


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        (f" {SITE}{bare('EfB')}\n", "EfB"),
        (f"Your turn, Ben! {SITE}{bare('EfB')} See you", "EfB"),
        (f"Ann: {SITE}{bare('E')}\nBen: ok\nAnn: {SITE}{bare('EfB')}\nAnn: your move", "EfB"),
    ],
)
def test_a_text_with_a_friends_link_opens_as_that_link(text, moves):
    tab = Tab()
    link = imported(tab, text)["link"]
    assert tab.games == []
    saved = tab.go("#/play", {"link": link}).saved
    assert (saved.moves, bool(saved.players.friend)) == (moves, True)


@pytest.mark.parametrize(
    "text",
    [
        f"{bare('EfB')}\n{bare('Ab')}",
        f"1. A b\n\n{bare('EfB')}",
        f'[Site "{bare("A")}"]\n1. A a\n\n1. B',
    ],
)
def test_a_link_among_other_games_is_imported_with_them(text):
    answer = imported(Tab(), text)
    assert (answer["link"], answer["count"]) == (None, 2)
