"""Programs that speak UCI."""

import os
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bohnen import BohnenError, Game, play_match
from bohnen.arena.uci_client import UciClient, split_command
from tests.support import python_program

LISTENER = """
import sys
log = open(sys.argv[1], "w", buffering=1)
answers = {"uci": "\\n".join([*sys.argv[2:], "uciok"]), "isready": "readyok", "go": "bestmove a"}
for line in sys.stdin:
    log.write(line)
    print(answers.get(line.split()[0], ""), flush=True)
"""


@pytest.fixture
def heard(tmp_path):
    """What a program that offers these options is told, up to its first move."""

    def heard(*offered, **settings):
        command = [sys.executable, "-Sc", LISTENER, str(tmp_path / "log"), *offered]
        with closing(UciClient(command, **settings)) as client:
            client.best_move(Game([1]), "depth 1")
        lines = (tmp_path / "log").read_text().splitlines()
        return [line for line in lines if line.startswith(("setoption", "position"))]

    return heard


def test_options_go_by_their_whole_name_in_any_case(heard):
    offered = "option name Seed Offset type spin", "option  name POWER type spin default 1"
    assert heard(*offered, options={"Power": 3}, seed=1) == [
        "setoption name POWER value 3",
        "position startpos moves A",
    ]


@pytest.mark.parametrize(
    ("limits", "sent"),
    [("", 1234), ("min 0 max 99", 34), ("min -1 max 9999", 1234), ("min 2000 max 2009", 2004)],
)
def test_the_seed_keeps_to_the_programs_limits(heard, limits, sent):
    said = heard(f"option name seed type spin default 0 {limits}", seed=1234)
    assert said[0] == f"setoption name seed value {sent}"


def test_a_program_may_ask_for_the_present_position(heard):
    said = heard("option name PresentPosition type check default true")
    assert said[-1] == "position fen 0-7-7-7-7-7-7-6-6-6-6-6-0-0-N"


def test_a_program_that_does_not_flush_is_told_so(monkeypatch):
    monkeypatch.setattr("bohnen.arena.seat.LOAD_SECONDS", 1)
    with pytest.raises(BohnenError, match=r"uciok.*flush"):
        play_match(python_program("-Sc", "input(); input()"), "random")


def test_it_is_reminded_long_before_its_time_is_up(monkeypatch, capsys):
    monkeypatch.setattr("bohnen.arena.uci_client.REMINDER_SECONDS", 0)
    with pytest.raises(BohnenError, match="ended before"):
        UciClient([sys.executable, "-Sc", "import time; time.sleep(0.3)"])
    assert "no uciok yet" in capsys.readouterr().err


@pytest.mark.parametrize("arguments", [[], ["--fast", "v2/run"]])
def test_a_path_with_a_space_is_not_taken_for_a_shorter_one(tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    Path("bot v2").mkdir()
    Path("bot").touch(), Path("bot v2/run").touch()
    program, *rest = split_command(" ".join(["./bot v2/run", *arguments]))
    assert (Path(program), rest) == (Path.cwd() / "bot v2/run", arguments)
    assert split_command("./bot v3/run")[1:] == ["v3/run"]


def test_a_program_is_looked_up_as_a_shell_would(monkeypatch):
    python = Path(sys.executable)
    monkeypatch.setenv("PATH", str(python.parent), prepend=os.pathsep)
    assert Path(split_command(f"{python.stem} bot.py")[0]).parent == python.parent


def test_on_windows_backslashes_and_apostrophes_are_letters():
    command = r""""C:\My bots\b.exe" C:\O'Neil\#1 --x="a b" """
    assert split_command(command, is_windows=True) == [
        r"C:\My bots\b.exe",
        r"C:\O'Neil\#1",
        "--x=a b",
    ]
