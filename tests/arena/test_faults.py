"""A bot that goes wrong spoils nothing but its own game."""

import os
from contextlib import closing
from textwrap import indent
from time import sleep

import psutil
import pytest

from bohnen import Game, format_position, play_match, read_records
from bohnen.arena.players import player_of
from bohnen.arena.seat import BotError, Seat
from tests.support import python_program
from tests.test_cli import posix_only, start

START_A_CHILD = """
import subprocess
child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(600)"])
with open(__file__ + ".new", "w") as file:
    print(os.getpid(), child.pid, file=file)
os.rename(__file__ + ".new", __file__ + ".pids")
"""


@pytest.fixture
def bot(tmp_path):
    def bot(body):
        source = f"import os, sys\ndef choose(game):\n{indent(body, '    ')}"
        (tmp_path / "bot.py").write_text(source)
        return f"{tmp_path / 'bot.py'}:choose"

    return bot


def error_of(name, grace=30):
    seat = Seat(seconds=0.1, grace=grace)
    seat.begin(player_of(name), seed=1)
    with closing(seat), pytest.raises(BotError) as caught:
        seat.move(Game([1]))
    return caught.value


def wait_until_ended(pids_file):
    """A process that nobody has reaped yet has ended too."""
    for pid in map(int, pids_file.read_text().split()):
        for _ in range(1500):
            try:
                if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                    break
            except psutil.NoSuchProcess:
                break
            sleep(0.02)
        else:
            psutil.Process(pid).kill()
            pytest.fail(f"process {pid} was left behind")


@pytest.mark.parametrize(
    ("body", "reason", "shown"),
    [
        ("return 1 // 0", "raised ZeroDivisionError: ", "return 1 // 0"),
        ("return choose(game)", "raised RecursionError", "return choose(game)"),
        ("return int(input())", "raised EOFError", "input()"),
        ("sys.exit(3)", "raised SystemExit: 3", "sys.exit(3)"),
        ("raise KeyboardInterrupt", "raised KeyboardInterrupt", "line 3"),
        ("os._exit(3)", "exited with status 3", ""),
        ("pass", "returned None; the legal moves were [7, 8, 9, 10, 11, 12]", ""),
        ("object.__setattr__(game.position, 'turn', game.turn.other); return 2", "returned 2", ""),
        ("game.undo(); return 2", "returned 2 (pit 2 is South's, but it is North's turn)", ""),
    ],
)
def test_a_fault_has_its_reason_and_the_bots_own_traceback(bot, body, reason, shown):
    error = error_of(bot(body))
    assert error.reason.startswith(reason)
    assert shown in error.traceback
    assert "host.py" not in error.traceback


@pytest.mark.parametrize("body", ["while True: pass", "sum(range(10**18))"])
def test_a_bot_that_never_returns_is_shown_where_it_was(bot, body):
    error = error_of(bot(body), grace=0.4)
    assert error.reason == "gave no move within 0.1 s and 0.4 s of grace"
    assert error.traceback.splitlines()[-1].strip() == body
    assert len(error.traceback.splitlines()) == 3


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("print('bestmove A')", "returned 1 (pit 1 is South's"),
        ("print('bestmove e2e4')", "said 'bestmove e2e4'"),
        ("break", "ended before it said bestmove"),
    ],
)
def test_a_program_that_breaks_the_protocol(tmp_path, answer, reason):
    (program := tmp_path / "program.py").write_text(
        "for line in open(0):\n"
        "    print({'uci': 'uciok', 'isready': 'readyok'}.get(line.strip(), ''))\n"
        f"    if line.startswith('go'): {answer}\n"
    )
    assert reason in error_of(python_program("-uS", program)).reason


@pytest.mark.parametrize("folder", ["x64", "xface", "ufeed", "Jürgen 豆 🫘"])
def test_a_timeouts_traceback_keeps_the_files_path(tmp_path, folder):
    # On Windows the backslash parts two folders; elsewhere it is a letter of the name.
    file = tmp_path / f"ä\\{folder}" / "bot.py"
    file.parent.mkdir(parents=True)
    file.write_text("def choose(game):\n    while True: pass")
    assert f'"{file}", line 2' in error_of(f"{file}:choose", grace=0.2).traceback


def test_a_crash_is_named_with_its_line(bot):
    error = error_of(bot("import faulthandler; faulthandler._sigsegv()"))
    assert error.reason.startswith("crashed (")
    assert "_sigsegv()" in error.traceback


def test_a_reported_fault_that_the_bot_survives_is_no_crash(bot):
    """As when a library on Windows handles an exception of its own."""
    name = bot(
        "import faulthandler, time\n"
        "answers = sys._getframe(2).f_locals['answers']\n"
        "print('Windows fatal exception: code 0x8001010d\\n', file=answers, flush=True)\n"
        "faulthandler.dump_traceback(answers)\n"
        "time.sleep(0.2)\n"
        "return 7"
    )
    with closing(Seat(seconds=30)) as seat:
        seat.begin(player_of(name), seed=1)
        assert seat.move(Game([1]))[0] == 7


def test_a_forfeit_costs_one_game_and_is_reported_and_recorded(bot, tmp_path):
    name = bot("return game.legal_moves()[0 if game.turn.value == 'south' else 9]")
    out = tmp_path / "games.ogn"
    match = play_match({"flaky": name}, "greedy", games=2, seed=1, out=out, jobs=1)
    (forfeit,) = match.forfeits
    assert [player.forfeits for player in match.players] == [1, 0]
    for part in ("flaky forfeited 1", format_position(forfeit.game.position), "IndexError"):
        assert part in str(match)
    finished, forfeited = read_records(out.read_bytes())
    assert finished.game.outcome
    assert (forfeited.game, forfeited.result) == (forfeit.game, "1-0")
    assert forfeited.comments[5].startswith("flaky forfeits: it raised IndexError")


def test_a_bot_may_print_and_change_its_game(bot, capsys):
    name = bot(
        "print('{\"pit\": 0}\\n' * 50, end=''); os.write(1, b'\\xff\\n')\n"
        "pit = game.legal_moves()[0]\n"
        "while game.moves: game.undo()\n"
        "return pit"
    )
    match = play_match({"noisy": name}, "greedy", games=1, seed=1)
    printed, errors = capsys.readouterr()
    assert (match.forfeits, printed) == ([], "")
    assert match.records[0].game.outcome
    assert errors.startswith('[noisy] {"pit": 0}\n')
    assert errors.count("\n") == 201


@pytest.mark.parametrize("last", ["return 0", "import time; time.sleep(600)"])
def test_a_bots_children_end_with_it(bot, tmp_path, last):
    error_of(bot(START_A_CHILD + last), grace=3)
    wait_until_ended(tmp_path / "bot.py.pids")


def test_a_bots_children_end_with_a_game_that_goes_well(bot, tmp_path):
    with closing(Seat(seconds=30)) as seat:
        seat.begin(player_of(bot(START_A_CHILD + "return 7")), seed=1)
        assert seat.move(Game([1]))[0] == 7
    wait_until_ended(tmp_path / "bot.py.pids")


@posix_only
@pytest.mark.parametrize("signal", [2, 9], ids=["SIGINT", "SIGKILL"])
def test_no_process_outlives_its_match(bot, tmp_path, signal):
    name, pids = bot(START_A_CHILD + "import time; time.sleep(600)"), tmp_path / "bot.py.pids"
    with start("match", name, "random", "--games", "1", "--seconds", "600") as process:
        while process.poll() is None and not pids.exists():
            sleep(0.02)
        os.kill(process.pid, signal)
    wait_until_ended(pids)
