"""Each function takes the obvious meaning of an argument, or names it."""

import io
import re
from pathlib import Path

import pytest

from bohnen import (
    Game,
    NotationError,
    Position,
    Record,
    format_moves,
    format_position,
    notation,
    parse_moves,
    parse_position,
    read_link,
    read_records,
    write_link,
    write_records,
)
from tests.support import DATA

GAME = Game([1, 7])


def test_a_path_is_read():
    path = DATA / "records/utf16.ogn"
    assert read_records(path) == read_records(path.read_bytes())


def test_a_game_stands_for_its_record_and_one_for_a_list():
    expected = write_records([Record(GAME)])
    assert write_records([GAME]) == write_records(GAME) == write_records(Record(GAME)) == expected


def test_a_position_is_linked_as_a_game_without_moves():
    assert read_link(write_link(GAME.position)).game == Game(start=GAME.position)


def test_a_game_is_written_as_its_position_and_as_its_moves():
    assert format_position(GAME) == format_position(GAME.position)
    assert format_moves(GAME) == "Aa"


@pytest.mark.parametrize("pits", [[True], [7.0], ["A"], "Aa", [None], [[1]]])
def test_only_whole_numbers_are_pits(pits):
    with pytest.raises(NotationError, match="pits are whole numbers"):
        format_moves(pits)


@pytest.mark.parametrize(
    ("function", "value", "argument"),
    [
        (format_moves, 7, "pits"),
        (format_position, "6-6", "position"),
        (parse_moves, [1, 7], "text"),
        (parse_moves, b"Aa", "text"),
        (parse_position, Position(), "text"),
        (read_link, None, "text"),
        (write_link, Record(GAME), "game"),
        (read_records, io.StringIO("Aa"), "data"),
        (read_records, 5, "data"),
        (Record, Position(), "game"),
        (write_records, None, "records"),
        (write_records, "Aa", "records"),
        (write_records, [Record(GAME, {"Round": 3})], "tags['Round']"),
        (write_records, [Record(GAME, ["Anna"])], "tags"),
        (write_records, [Record(GAME, comments={"1": "Hm"})], "comments"),
        (write_records, [Record(GAME, result=1)], "result"),
    ],
)
def test_a_wrong_type_names_the_argument(function, value, argument):
    with pytest.raises(TypeError, match=re.escape(f"{argument} must be")):
        function(value)


def test_no_pattern_has_a_group_that_early_python_3_11_gets_wrong():
    faulty = re.compile(r"(?<!\\)\)(?:[*+?]|\{+[0-9,]+\}+)\+|\(\?>|\{_[A-Z_]+\}[*+?]\+")
    for path in Path(notation.__file__).parent.rglob("*.py"):
        source = path.read_text("utf-8")
        assert faulty.findall(source) == [], path.name
