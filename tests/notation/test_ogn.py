"""The strict reader on its own, and where the lenient one takes over."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bohnen import BohnenError, read_records, write_records
from bohnen.notation.ogn import read_ogn
from bohnen.notation.sheets.games import read_sheets
from tests.notation.test_reading import CLEAN
from tests.notation.test_writing import records


def strictly(text):
    """The records, and the text that is left."""
    reader, read = read_ogn(text), []
    try:
        while True:
            read.append(next(reader)[0])
    except StopIteration as end:
        return read, text[end.value :]


@settings(max_examples=60)
@given(st.lists(records(), min_size=1, max_size=3))
def test_both_readers_read_all_that_the_writer_writes(written):
    text = '%Stored progress {"v":1}\n\n' + write_records(written)
    assert strictly(text) == (written, "")
    assert [record for record, _ in read_sheets(text, 0, with_names=False)] == written


@pytest.mark.parametrize(
    "movetext",
    ["1. E f", "1. e f *", "1. 5 12 *", "1. E (1. A) f *", "1. E f * Thanks", "1. E 2. f *"],
)
def test_it_leaves_a_game_that_does_not_fit_to_the_lenient_reader(movetext):
    other = f'[Round "2"]\n{movetext}\n{CLEAN}'
    assert strictly(CLEAN + other) == (read_records(CLEAN), other)
    assert [len(record.game.moves) for record in read_records(CLEAN + other)] == [36, 2, 36]


def test_it_holds_a_game_against_the_rules():
    with pytest.raises(BohnenError, match=r"line 3, move 2\. E: pit 5 is empty"):
        strictly('[Round "1"]\n1. E a\n2. E *')
