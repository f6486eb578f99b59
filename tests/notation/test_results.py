"""Results that the moves do not give, and the final sweep."""

import pytest

from bohnen import Game, NotationError, Record, Side, read_records, write_records
from bohnen.notation.records import early_end
from tests.support import data_lines

STOPPED = '[FEN "1-0-0-0-0-1-1-0-0-0-0-9-36-24-S"] 1. F+2'
FINISHED = '[FEN "0-0-0-0-0-1-0-0-0-0-0-9-34-28-S"] 1. F a'
EARLY = "1. E f 2. B c 3. C+2 b 4. D+2 d+6"


@pytest.mark.parametrize(
    ("text", "result"),
    [
        *((f"1. A a {written}", "1-0") for written in ["1-0", "1–0", "1:0", "1 - 0", "1-0 a pity"]),
        *((f"1 7\n{written}", "0-1") for written in ["0-1", "0:1", "Ergebnis: 0:1", "0-1 (time)"]),
        *((f"A a {written}", "1/2-1/2") for written in ["½-½", "1/2-1/2", "½:½", "0.5-0.5", "½"]),
        ('[Result "½–½"] 1. A a *', "1/2-1/2"),
        ('[Result "1-0"]', "1-0"),
        ("1 7\n1-0 North resigns", "1-0"),
        ("1 A a 1/2", "1/2-1/2"),
        ("1-0\n1. A a", "1-0"),
        ("1. A a 0-0", "0-0"),
        ("1. A a *", None),
        (f"{STOPPED} 38-24", "38-24"),
        (f"{STOPPED} 39:33", "39-33"),
        (f'[Result "1-0"] {STOPPED} 38-24', "1-0"),
        (f'[Termination "time forfeit"] {STOPPED} 0-1', "0-1"),
        (f"{EARLY}\nResult: 4-6", "4-6"),
        (f'[Result "4-6"] {EARLY}', "4-6"),
        (f"{FINISHED} 0-1", None),
        (f"{FINISHED} 34-38", None),
    ],
)
def test_a_result_is_kept_and_written_back(text, result):
    (record,) = read_records(text)
    assert record.result == result
    assert read_records(write_records([record])) == [record]


@pytest.mark.parametrize(
    "text",
    [
        *(f"{FINISHED} {result}" for result in ["1-0", "½-½", "34-28"]),
        *(f"{STOPPED} {result}" for result in ["0-1", "½-½", "24-38", "40-32"]),
        '[Result "1-0"] 1. A a 0-1',
        '[Result "South"] 1. A a',
    ],
)
def test_a_result_that_the_moves_contradict(text):
    with pytest.raises(NotationError) as caught:
        read_records(text)
    assert (caught.value.code, caught.value.details["line"]) == ("wrong-result", 1)


def test_a_pair_of_pits_stays_two_moves():
    assert read_records("1. A a 2. 4-8") == [Record(Game([1, 7, 4, 8]))]


def test_the_writer_refuses_a_result_that_it_could_not_read():
    with pytest.raises(NotationError, match="result is given as 40-32"):
        write_records([Record(Game([1]), result="40-32")])


def test_the_last_move_may_count_the_final_sweep():
    for result, *pits in data_lines("rules/games.txt"):
        game = Game(map(int, pits))
        last = game.plies[-1]
        gain = game.position.store(last.side) - game.positions[-2].store(last.side)
        assert read_records(f"{' '.join(pits)}+{gain} {result}")[0].game == game


@pytest.mark.parametrize("text", [f"{FINISHED}+9", FINISHED.replace("F a", "F+10 a")])
def test_no_other_count_passes_as_the_sweep(text):
    with pytest.raises(NotationError, match="captures 0 beans"):
        read_records(text)


@pytest.mark.parametrize(
    ("text", "end"),
    [
        ("1. A a *", None),
        (f"{FINISHED} 0-1", None),
        ("1. A a 1-0", ("1-0", Side.SOUTH, "resignation")),
        ('[Termination "normal"] 1. A a 0-1', ("0-1", Side.NORTH, "resignation")),
        ("1. A a ½-½", ("1/2-1/2", None, "agreed")),
        (f'[Termination "time forfeit"] {STOPPED} 0-1', ("0-1", Side.NORTH, "forfeit")),
        ('[termination "rules infraction"] 1. A 1-0', ("1-0", Side.SOUTH, "forfeit")),
        (f"{STOPPED} 1-0", ("1-0", Side.SOUTH, "stopped")),
        (f"{STOPPED} 38-24", ("38-24", Side.SOUTH, "stopped")),
        ("1. A a 0-0", ("0-0", None, "stopped")),
    ],
)
def test_why_a_game_ended_early(text, end):
    assert early_end(read_records(text)[0]) == end
