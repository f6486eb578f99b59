import json
import linecache
import os
import signal
import subprocess
import sys
import threading
from contextlib import closing
from time import sleep

import pytest

import bohnen
from bohnen import BohnenError, Standing, play_match, read_records
from bohnen.arena.players import player_of
from bohnen.arena.schedule import Schedule
from bohnen.arena.seat import BotError, Seat
from bohnen.cli import main
from tests.support import python_program
from tests.test_cli import ENVIRONMENT, posix_only, start


def test_each_pair_plays_each_opening_from_both_sides():
    players = [player_of("random")] * 3
    pairings = list(Schedule(players, games=101, seconds=1, seed=1))
    assert [pairing.number for pairing in pairings] == list(range(303))
    for pair in [(0, 1), (0, 2), (1, 2)]:
        there, back = (
            [p.opening.moves for p in pairings if p.players == s] for s in (pair, pair[::-1])
        )
        assert there[:50] == back
        assert len(set(there)) == 51
    assert pairings != list(Schedule(players, games=101, seconds=1, seed=2))


def test_a_round_robin_counts_what_its_records_say(tmp_path, capsys):
    out = tmp_path / "games.ogn"
    names = ["random", "minimax=2", "random"]
    assert main(["match", *names, "--games", "5", "--out", str(out), "--json", "--jobs", "1"]) == 0
    report = json.loads(capsys.readouterr().out)
    points = dict.fromkeys(["random (1)", "minimax=2", "random (2)"], 0)
    for record in read_records(out.read_bytes()):
        assert record.tags["OpeningPlies"] == "4"
        winner = record.game.outcome.winner
        for side in bohnen.Side:
            points[record.tags[side.name.title()]] += (winner is side) + (winner is None) / 2
    assert [player["name"] for player in report["players"]] == names
    assert [player["points"] for player in report["players"]] == list(points.values())
    assert report["games"] == sum(points.values()) == 15


def test_a_seed_gives_the_same_file_on_any_number_of_cores(tmp_path):
    (tmp_path / "helper.py").write_text("calls = []")
    # It is named like the module that it imports, and keeps state in another.
    (tmp_path / "random.py").write_text(
        "import random, helper\n"
        "def choose(game):\n"
        "    helper.calls.append(random.random())\n"
        "    moves = [int(pit) for pit in set(map(str, game.legal_moves()))]\n"
        "    return moves[int(sum(helper.calls) * 100) % len(moves)]\n"
    )
    files = [tmp_path / "1.ogn", tmp_path / "2.ogn"]
    for jobs, out in enumerate(files, 1):
        bot = f"{tmp_path / 'random.py'}:choose"
        match = play_match(bot, "greedy", games=2, seed=7, out=out, jobs=jobs)
        assert not match.forfeits
        assert [r.game for r in read_records(out.read_bytes())] == [r.game for r in match.records]
    assert files[0].read_bytes() == files[1].read_bytes()


def test_a_script_needs_no_guard_and_may_use_what_scripts_use(tmp_path):
    script = tmp_path / "script.py"
    script.write_text("""
import functools, bohnen
from random import random

@functools.cache
def depth_of(position, plies):
    moves = position.legal_moves()
    return 1 + depth_of(position.play(moves[0]), plies - 1) if plies and moves else 0

class Bot:
    def __call__(self, game):
        return max(game.legal_moves(), key=lambda pit: depth_of(game.position, 2) + random())

for _ in range(2):
    match = bohnen.play_match(Bot(), "random", games=1, seed=1)
    print(match.players[0].name, match.forfeits, match.records[0].game)
    print("---")
    random()
""")
    said = subprocess.check_output([sys.executable, script], env=ENVIRONMENT, text=True)
    first, again, _ = said.split("---\n")
    assert first.startswith("Bot [] ")
    assert first == again


@pytest.mark.parametrize(
    "source",
    [
        "import numpy\nDRAWN = numpy.random.rand()\ndef choose(game): raise Exception(DRAWN)",
        "def choose(game):\n    from numpy.random import rand\n    raise Exception(rand())",
    ],
    ids=["at the top", "late"],
)
def test_a_seed_repeats_what_numpy_draws(source, tmp_path):
    (tmp_path / "bot.py").write_text(source)

    def drawn(seed):
        with closing(Seat(seconds=30)) as seat, pytest.raises(BotError) as caught:
            seat.begin(player_of(tmp_path), seed)
            seat.move(bohnen.Game())
        return caught.value.reason

    assert drawn(1) == drawn(1) != drawn(2)


def test_a_function_that_uses_multiprocessing_is_told_to_be_a_file():
    def choose(game):
        import multiprocessing

        with multiprocessing.Pool(1) as pool:
            return pool.apply(lambda: game.legal_moves()[0])

    (forfeit,) = play_match(choose, "random", games=1, seconds=30).forfeits
    assert "pass the bot as a file" in forfeit.reason


@pytest.mark.parametrize("method", [None, "spawn"])
def test_a_file_may_use_multiprocessing(method, tmp_path):
    (tmp_path / "bot.py").write_text(
        "import multiprocessing\n"
        "def last(position): return position.legal_moves()[-1]\n"
        "def choose(game):\n"
        f"    with multiprocessing.get_context({method!r}).Pool(1) as pool:\n"
        "        return pool.apply(last, [game.position])\n"
    )
    with closing(Seat(seconds=30)) as seat:
        seat.begin(player_of(tmp_path), seed=1)
        assert seat.move(bohnen.Game())[0] == 6


def test_a_cells_traceback_has_its_lines(monkeypatch):
    source, names = "def bot(game):\n    return 1 // 0\n", {}
    monkeypatch.setitem(linecache.cache, "cell.py", (0, None, source.splitlines(True), "cell.py"))
    exec(compile(source, "cell.py", "exec"), names)
    (forfeit,) = play_match(names["bot"], "random", games=1).forfeits
    assert '"cell.py", line 2, in bot\n    return 1 // 0' in forfeit.traceback


def test_a_uci_program_plays(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", ENVIRONMENT["PYTHONPATH"])
    program = python_program("-m", "bohnen", "engine")
    match = play_match(program, "random", games=1, seconds=0.005, seed=1)
    assert [player.wins for player in match.players] == [1, 0]


@pytest.mark.parametrize(
    ("wins", "draws", "losses", "interval"),
    [(81, 0, 182, (0.2553, 0.3662)), (0, 0, 20, (0, 0.1611)), (15, 0, 133, (0.0624, 0.1605))],
)
def test_the_interval_is_wilsons(wins, draws, losses, interval):
    assert Standing("", wins, draws, losses, 0, 0).interval == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (["random"], {}, "two players"),
        (["random", 4], {}, "a player is a function or a name"),
        (["random", "greedy"], {"games": 0}, "games must be"),
        (["random", "greedy"], {"games": 2.5}, "games must be"),
        (["random", "greedy"], {"seconds": float("nan")}, "seconds must be"),
        (["random", "greedy"], {"seed": "x"}, "seed must be"),
        (["random", "greedy"], {"jobs": 0}, "jobs must be"),
        (["random", "greedy"], {"grace": -1}, "grace must be"),
        (["random", "greedy"], {"csv": 3}, "csv must be"),
        (["random", "greedy"], {"csv": "no/such/folder.csv"}, "cannot write"),
        (["random", "greedy"], {"out": "same", "openings": "./same"}, "name the same file"),
        (["random", "greedy"], {"openings": "Start"}, "random, start or a file"),
        (["random", r"C:\no\bot.py:choose"], {}, "there is no file"),
        ([], {"against": ["random", "greedy"]}, "a player and an opponent"),
        (["random", "greedy"], {"out": 3}, "out must be"),
        (["random", "greedy"], {"out": "no/such/folder.ogn"}, "cannot write"),
        (["random", threading.Lock().acquire], {}, "acquire cannot be copied"),
    ],
)
def test_a_wrong_argument_is_named(players, options, cause):
    with pytest.raises((BohnenError, TypeError), match=cause):
        play_match(*players, **options)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def chose(game): pass", "has no function 'choose' in bot.py"),
        ("\ndef choose(game)", "SyntaxError: expected ':' (bot.py, line 2)"),
        ("\nimport nothing_like_it", "No module named 'nothing_like_it' (bot.py, line 2)"),
        ("import bohnen; bohnen.play_match('random', 'random')", "__main__"),
    ],
)
def test_a_bot_that_cannot_start_is_bad_input(source, cause, tmp_path, capsys):
    (tmp_path / "bot.py").write_text(source)
    (out := tmp_path / "games.ogn").write_text("earlier games")
    status = main(["match", f"{tmp_path / 'bot.py'}:choose", "random", "--out", str(out)])
    printed, error = capsys.readouterr()
    assert (status, printed, error.count("\n")) == (2, "", 1)
    assert cause in error
    assert out.read_text() == "earlier games"


def test_a_program_that_is_not_there_is_bad_input():
    with pytest.raises(BohnenError, match=r"cannot start: it cannot be run: .*no-such-program"):
        play_match("uci=no-such-program", "random")


@posix_only
def test_ctrl_c_keeps_the_games_and_prints_the_table(tmp_path):
    out = tmp_path / "games.ogn"
    arguments = ["random", "greedy", "--games", "100000", "--jobs", "1", "--out", out]
    arguments += ["--csv", tmp_path / "results.csv"]
    with start("match", *arguments) as process:
        while process.poll() is None and not (out.exists() and out.stat().st_size):
            sleep(0.02)
        os.kill(process.pid, signal.SIGINT)
        table, errors = process.communicate()
    assert (process.returncode, errors) == (130, b"")
    played = len(read_records(out.read_bytes()))
    assert f"Stopped after {played} of 100000" in table.decode()
    assert f",greedy,{played}," in (tmp_path / "results.csv").read_text("utf-8-sig")
