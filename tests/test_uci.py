import os
import re
import subprocess
import sys
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bohnen import uci
from bohnen.game import Game
from bohnen.notation import parse_moves
from bohnen.uci_commands import read_go, share_of_clock
from tests.ai.support import MIDDLE_GAME

POSITION = f"position startpos moves {MIDDLE_GAME}"
SOLVED = "position fen 1-0-1-0-0-1-0-0-0-0-0-3-30-36-S"


def answers(*commands):
    said = []
    uci.serve(commands, said.append)
    return said


def best_moves(*commands):
    return [line.split()[1] for line in answers(*commands) if line.startswith("bestmove")]


class Dialogue:
    """An engine whose input stays open."""

    def __init__(self):
        self._commands, self._answers = SimpleQueue(), SimpleQueue()
        self.send = self._commands.put
        lines = iter(self._commands.get, None)
        self.thread = Thread(target=uci.serve, args=(lines, self._answers.put), daemon=True)
        self.thread.start()

    def until(self, word):
        lines = [self._answers.get(timeout=30)]
        while not lines[-1].startswith(word):
            lines.append(self._answers.get(timeout=30))
        return lines


@pytest.fixture
def dialogue():
    dialogue = Dialogue()
    yield dialogue
    dialogue.send("quit")
    dialogue.send(None)
    dialogue.thread.join(30)
    assert not dialogue.thread.is_alive()


def test_the_handshake():
    said = answers("uci", "", "ucinewgame", "  isready \r\n")
    assert said[0] == "id name Bohnenspiel"
    assert "option name Power type spin default 8 min 1 max 8" in said
    assert said[-2:] == ["uciok", "readyok"]


def test_a_search_reports_a_legal_line_and_its_first_move():
    *_, info, best = answers(POSITION, "go depth 6")
    found = re.fullmatch(r"info depth 6 nodes \d+ time \d+ score cp -?\d+ pv (.+)", info)
    line = found[1].split()
    assert len(Game(parse_moves(MIDDLE_GAME + found[1])).moves) == len(MIDDLE_GAME) + len(line)
    assert best == f"bestmove {line[0]}"


def test_the_score_is_the_final_margin():
    *_, info, best = answers("position fen 1-0-1-0-0-1-0-0-0-0-0-3-40-26-S", "go")
    assert " score cp 2000 " in info
    assert best == "bestmove C"


@pytest.mark.parametrize("go", ["go", "go nodes 500", "go movetime 20", "go wtime 5 depth 2"])
def test_each_kind_of_go_answers(go):
    assert best_moves("setoption name Power value 6", POSITION, go)[0] in "abcdef"


def test_moves_may_be_joined_or_spaced():
    start = ("setoption name Seed value 1", "position startpos moves Aa F", "go depth 5")
    assert (
        best_moves(*start, "position startpos moves A a F", "go depth 5") == best_moves(*start) * 2
    )


def test_moves_may_be_pit_numbers():
    def answer(moves):
        return best_moves("setoption name Seed value 1", f"position startpos {moves}", "go depth 3")

    assert answer("moves 5 12 2") == answer("moves EfB")


def test_a_finished_game_has_no_move():
    assert answers("position fen 0-0-0-0-0-0-1-1-0-0-0-0-35-35-S", "go") == ["bestmove 0000"]


def test_a_seed_makes_play_repeatable_and_seeds_differ():
    def openings():
        seeded = [(f"setoption name seed value {seed}", "go") for seed in range(20)]
        return best_moves("setoption name Power value 1", *sum(seeded, ()))

    assert openings() == openings()
    assert len(set(openings())) > 1


@pytest.mark.parametrize("go", ["go infinite", "go movetime 1000000"])
def test_a_running_search_answers_isready_and_stop(dialogue, go):
    for command in (POSITION, go):
        dialogue.send(command)
    dialogue.until("info depth")
    dialogue.send("isready")
    assert not any("bestmove" in line for line in dialogue.until("readyok"))
    dialogue.send("stop")
    assert dialogue.until("bestmove")[-1][-1] in "abcdef"


def test_an_infinite_search_waits_for_stop_even_when_all_is_known(dialogue):
    dialogue.send(SOLVED)
    dialogue.send("go infinite")
    dialogue.until("info depth")
    dialogue.send("isready")
    assert dialogue.until("readyok") == ["readyok"]
    dialogue.send("stop")
    assert dialogue.until("bestmove")[-1] == "bestmove C"


@pytest.mark.parametrize("last", [[], ["quit"], ["stop", "stop"]])
def test_every_go_gets_one_answer(last):
    assert len(best_moves(POSITION, "go infinite", "go depth 2", "go infinite", *last)) == 3


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("hello", "unknown command 'hello'"),
        ("position", "write: position"),
        ("position fen 6-6", "6-6"),
        ("position fen 6-6-6-6-6-6-6-6-6-6-6-5-0-0-S", "72"),
        ("position startpos moves AA", "move 2, 'A': pit 1 is South's"),
        ("position startpos moves a", "move 1, 'a'"),
        (f"{SOLVED} moves B", "move 1, 'B': pit 2 is empty"),
        ("position startpos moves Aä", "is not a move"),
        ("position startpos moves " + "A" * 10_001, "at most 10000"),
        ("setoption name Power value 9", "from 1 to 8, not '9'"),
        ("setoption name Hash value 16", "Power|Seed"),
        ("position startpos AaF", "write: position"),
        ("setoption name Ponder value maybe", "true or false"),
        ("setoption name MultiPV value 0", "from 1"),
    ],
    ids=lambda text: text[:30],
)
def test_bad_input_is_named_and_changes_nothing(command, cause):
    error, *_, best = answers(SOLVED, command, "go")
    assert error.startswith("info string error: ")
    assert cause in error
    assert best == "bestmove C"


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("wtime soon", "wtime must be"),
        ("searchmoves B a", "'Ba' names no legal move"),
        ("depth", "depth must be a whole number"),
        ("nodes -5", "not '-5'"),
        ("movetime 100.5", "not '100.5'"),
        ("movestogo -1 wtime 9000", "movestogo must be"),
        ("movetime " + "9" * 5000, "movetime must be"),
    ],
    ids=lambda text: text[:30],
)
def test_a_go_with_a_bad_value_names_it_and_answers_without_it(bad, cause):
    error, *_, best = answers(SOLVED, f"go {bad}")
    assert error.startswith("info string error: ")
    assert cause in error
    assert best == "bestmove C"


def test_the_good_values_beside_a_bad_one_count():
    assert best_moves(SOLVED, "go movetime soon searchmoves F") == ["F"]


def test_an_infinite_search_waits_for_stop_in_a_finished_game_too():
    over = "position fen 0-0-0-0-0-0-1-1-0-0-0-0-35-35-S"
    said = answers(over, "go infinite", "ponderhit", "isready", "stop", "isready")
    assert said == ["readyok", "bestmove 0000", "readyok"]


WORDS = "uci position startpos fen moves A a go depth nodes infinite stop setoption name value 1 -1"
WORDS += " ponder ponderhit searchmoves wtime btime movestogo MultiPV"


@given(st.lists(st.lists(st.sampled_from(WORDS.split()) | st.text(), max_size=5), max_size=5))
def test_no_input_breaks_the_engine(lines):
    commands = ["setoption name Power value 4", *map(" ".join, lines), "isready"]
    assert "readyok" in answers(*commands)


def test_the_real_process_reads_any_bytes_and_quits_with_its_input_open():
    source = str(Path(uci.__file__).parents[1])
    with subprocess.Popen(
        [sys.executable, "-m", "bohnen", "engine"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": source, "PYTHONIOENCODING": "ascii"},
    ) as process:
        process.stdin.write(b"\xef\xbb\xbfisready\r\n\xff\xfe\nposition fen \xc3\xa4\nquit\n")
        process.stdin.flush()
        assert process.wait(30) == 0
        ready, *errors = process.stdout.read().splitlines()
        assert ready == b"readyok"
        assert [line.startswith(b"info string error") for line in errors] == [True, True]
        assert process.stderr.read() == b""


def test_the_clock_ends_a_search_whose_depth_would_not():
    assert len(best_moves(POSITION, "go wtime 1000 btime 1000 depth 127")) == 1


@pytest.mark.parametrize(
    ("moves", "go", "seconds"),
    [
        ([], "wtime 18150 btime 1", 1),
        ([1], "wtime 1 btime 18150", 1),
        ([1], "wtime 1 btime 18150.0 winc 9000 binc 1000", 1.5),
        ([], "wtime 4150 btime 1 movestogo 4", 1),
        ([], "wtime 4150 btime 1 movestogo 1", 3),
        ([], "wtime 18150 btime 1 movetime 200", 0.2),
        ([], "wtime -20 btime 1 winc 5000", 0),
        ([], "btime 1000", None),
        ([], "wtime 1000 btime 1000 infinite", None),
    ],
)
def test_a_move_gets_a_share_of_the_movers_clock(moves, go, seconds):
    assert read_go(go.split(), Game(moves), pytest.fail).seconds == pytest.approx(seconds)


@given(st.floats(0, 1e4), st.floats(0, 1e4), st.integers(0, 100))
def test_a_move_never_gets_the_last_of_the_clock(left, increment, moves_to_go):
    assert 0 <= share_of_clock(left, increment, moves_to_go) <= max(left - 0.15, 0)


@pytest.mark.parametrize("position", [POSITION, SOLVED, "position startpos"])
@pytest.mark.parametrize("release", ["ponderhit", "stop"])
def test_pondering_waits_for_its_release(dialogue, position, release):
    dialogue.send(position)
    dialogue.send("go ponder wtime 0 btime 0")
    said = dialogue.until("info depth")
    dialogue.send("isready")
    assert not any("bestmove" in line for line in said + dialogue.until("readyok"))
    dialogue.send(release)
    dialogue.until("bestmove")


@pytest.mark.parametrize("release", ["ponderhit", "stop"])
def test_pondering_waits_in_a_finished_game_too(release):
    over = "position fen 0-0-0-0-0-0-1-1-0-0-0-0-35-35-S"
    said = answers(over, "go ponder", "isready", release, "isready")
    assert said == ["readyok", "bestmove 0000", "readyok"]


def test_the_expected_reply_is_named_once_pondering_is_on():
    *_, info, best = answers("setoption name Ponder value true", POSITION, "go depth 4")
    move, reply = info.partition(" pv ")[2].split()[:2]
    assert best == f"bestmove {move} ponder {reply}"


@pytest.mark.parametrize("power", range(1, 9))
@pytest.mark.parametrize("position", [SOLVED, "position startpos"])
def test_searchmoves_binds_every_power_the_book_and_the_tables(power, position):
    commands = f"setoption name Power value {power}", position
    assert best_moves(*commands, "go searchmoves F a nodes 200") == ["F"]
    assert best_moves(*commands, "go nodes 200 searchmoves A F")[0] in "AF"


def test_multipv_gives_the_best_lines_in_order():
    def last_lines(count, go):
        *infos, best = answers(f"setoption name MultiPV value {count}", SOLVED, go)
        pattern = r"info depth \d+ multipv (\d) .* score cp (-?\d+) pv (\w).*"
        return {line[0]: line[1:] for line in re.findall(pattern, "\n".join(infos))}, best

    assert last_lines(2, "go") == ({"1": ("0", "C"), "2": ("-800", "A")}, "bestmove C")
    assert last_lines(6, "go searchmoves F") == ({"1": ("-800", "F")}, "bestmove F")


@pytest.mark.parametrize("last", ["stop", "quit"])
def test_stop_quit_and_isready_are_heard_behind_a_queued_go(dialogue, last):
    for command in (POSITION, *["go depth 99"] * 3, "isready"):
        dialogue.send(command)
    dialogue.until("readyok")
    dialogue.send(last)
    for _ in range(3):
        dialogue.until("bestmove")


def test_piped_searches_each_run_to_their_limit_in_their_own_position():
    said = answers(POSITION, "go depth 5", "position startpos", "go depth 4", SOLVED, "go")
    last_infos = [said[at - 1] for at, line in enumerate(said) if line.startswith("bestmove")]
    assert [info.split()[2] for info in last_infos[:2]] == ["5", "4"]
    assert said[-1] == "bestmove C"


def test_unknown_words_are_skipped():
    said = answers(
        "joho debug on",
        "joho setoption joho name Power value 7",
        f"joho {SOLVED} joho moves C",
        "joho go joho searchmoves joho f mate 3 depth 2",
    )
    assert not any("error" in line for line in said)
    assert said[-1] == "bestmove f"
