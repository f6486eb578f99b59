"""A course's tournament: folders, baselines, openings, the clock and broken submissions."""

import csv
import json
import sys
from contextlib import closing
from math import inf

import pytest

from bohnen import BohnenError, Game, parse_position, play_match, time_left
from bohnen.arena.players import player_of, players_in
from bohnen.arena.schedule import Schedule
from bohnen.arena.seat import BotError, Seat
from bohnen.cli import main
from tests.test_cli import posix_only

FIRST = "def choose(game): return game.legal_moves()[0]"
SAYS_F = """#!/bin/sh
while read -r word rest; do
  case $word in uci) echo uciok;; isready) echo readyok;; go) cat move;; esac
done
"""


@pytest.fixture
def submit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def submit(name, files):
        (folder := tmp_path / "in" / name).mkdir(parents=True)
        for path, text in files.items():
            (folder / path).parent.mkdir(exist_ok=True)
            (folder / path).write_bytes(text.encode())
            (folder / path).chmod(0o755 if text.startswith("#!") else 0o644)
        return f"in/{name}/"

    return submit


def first_move(player, seconds=30, grace=1):
    with closing(Seat(seconds, grace)) as seat:
        seat.begin(player_of(player), seed=1)
        return seat.move(Game())[0]


def test_a_folder_has_its_name_its_files_and_its_modules(submit):
    bot = "import utils\ndef choose(game): return utils.PIT + int(open('weights.json').read())"
    anna = submit("anna b", {"bot.py": bot, "utils.py": "PIT = 1", "weights.json": "2"})
    assert (player_of(anna).name, first_move(anna)) == ("anna b", 3)


@posix_only
@pytest.mark.parametrize("beside", [{}, {"bot.py": "input()"}])
def test_a_folders_run_speaks_uci_in_its_folder(submit, beside):
    assert first_move(submit("o'neil 2", {"run": SAYS_F, "move": "bestmove F\n"} | beside)) == 6


@posix_only
@pytest.mark.parametrize(
    ("run", "cause"), [("echo", "chmod"), (SAYS_F.replace("\n", "\r\n"), "Unix line end")]
)
def test_a_run_that_cannot_be_run_says_why(submit, run, cause):
    with pytest.raises(BotError) as caught:
        first_move(submit("anna", {"run": run}))
    assert cause in caught.value.reason


def test_a_folder_does_not_take_the_place_of_a_built_in_player(submit, monkeypatch):
    submit("random", {"bot.py": FIRST})
    monkeypatch.chdir("in")
    assert [player.is_ours for player in players_in(["random", "random/", "*"])] == [1, 0, 0]


@pytest.mark.parametrize(
    ("name", "pit"), [("Agent", 2), ("Agent.other", 3), ("agent", 2), ("agent.other", 3)]
)
def test_a_bot_may_be_a_class_an_object_or_a_method(submit, name, pit):
    source = "class Agent:\n def choose(s, game): return 2\n def other(s, game): return 3\n"
    folder = submit("anna", {"a.py": source + "agent = Agent()"})
    assert first_move(f"{folder}a.py:{name}") == pit


def test_a_class_from_python_is_a_bot_too():
    class Agent:
        def __call__(self, game):
            return 4

    assert (player_of(Agent).name, first_move(Agent)) == ("Agent", 4)


@pytest.fixture
def course(submit):
    submit("anna", {"bot.py": FIRST})
    submit("ben", {"bot.py": "def choose(game)"})
    submit("cem", {"final/bot.py": FIRST})
    submit("dora", {"bot.py": "def choose(game): raise Exception('\\x1b[2J\\x9b')"})
    return ["match", "in/*/", "--against", "random", "--games", "2", "--csv", "results.csv"]


def test_every_broken_submission_is_named_before_any_game(course, capsys, tmp_path, monkeypatch):
    assert main(course) == 2
    printed, error = capsys.readouterr()
    assert (printed, error.count("\n")) == ("", 1)
    assert "ben cannot start: it raised SyntaxError" in error
    assert "cem cannot start: it has neither bot.py nor run (it has final/bot.py)" in error
    assert "--skip-broken" in error
    assert not (tmp_path / "results.csv").exists()
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["match", "in/ben", "in/cem", "--skip-broken"]) == 2
    assert capsys.readouterr().err.splitlines()[2:] == ["That leaves no game to play"]


def test_the_others_play_on_and_all_are_in_the_results(course, capsys, tmp_path):
    assert main([*course, "--skip-broken", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert [(p["name"], p["rank"], p["games"], p["forfeits"]) for p in report["players"]] == [
        ("anna", 1, 2, 0),
        ("dora", 2, 2, 2),
        ("random", None, 4, 0),
    ]
    assert list(report["skipped"]) == ["ben", "cem"]
    rows = list(csv.DictReader((tmp_path / "results.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["name"], row["problem"].partition(":")[0]) for row in rows] == [
        ("anna", ""),
        ("dora", "forfeited"),
        ("random", ""),
        ("ben", "cannot start"),
        ("cem", "cannot start"),
    ]
    assert float(rows[0]["vs random"]) == report["players"][0]["score_against"]["random"]


def test_no_control_character_reaches_the_terminal(submit, capsys):
    source = "print('\\x1b[2J')\ndef choose(game): raise Exception('\\x07\\x9b\\u202e')"
    players = {"a\x1b[1m\n": submit("a", {"bot.py": source}), "b\r": submit("b", {})}
    match = play_match(players, against="random", games=1, skip_broken=True)
    shown = f"{match}{capsys.readouterr().err}"
    assert "a\\x1b[1m\\n forfeited" in shown
    assert shown.replace("\n", "").isprintable()


def test_against_baselines_all_get_the_same_games_whoever_else_plays():
    def games_of(player, ranked):
        players = [player_of("random")] * (ranked + 2)
        schedule = Schedule(players, 3, 1, seed=1, baselines=range(ranked, ranked + 2))
        assert len(schedule) == len(list(schedule)) == ranked * 2 * 3
        return [
            (sum(p.players) - player - ranked, p.players.index(player), p.opening, p.seeds)
            for p in schedule
            if player in p.players
        ]

    assert games_of(0, ranked=1) == games_of(0, ranked=3) == games_of(2, ranked=3)
    assert sorted(baseline for baseline, *_ in games_of(1, ranked=3)) == [0, 0, 0, 1, 1, 1]


def test_from_the_start_a_bot_may_keep_a_board_of_its_own(submit):
    source = """
import bohnen
own = bohnen.Game()
def choose(game):
    if game.moves:
        own.play(game.moves[-1])
    return own.play(own.legal_moves()[0]).pit
"""
    match = play_match(submit("anna", {"bot.py": source}), "random", games=2, openings="start")
    assert not match.forfeits
    assert not any(record.comments or "OpeningPlies" in record.tags for record in match.records)


def test_a_files_openings_are_played_in_turn_from_both_sides(tmp_path):
    position = "6-6-6-6-6-6-6-6-6-6-6-0-3-3-N"
    (file := tmp_path / "openings.ogn").write_text(f'1. A a 2. F *\n\n[FEN "{position}"]\n1... b *')
    records = play_match("random", "greedy", games=6, openings=file, jobs=1).records
    one, other = Game([1, 7, 6]), Game([8], parse_position(position))
    openings = [record.game.copy(int(record.tags["OpeningPlies"])) for record in records]
    assert openings == [one, one, other, other, one, one]
    assert [record.tags["South"] for record in records] == ["random", "greedy"] * 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1. A a 2. A A", "line 1"),
        ("", "no game"),
        ("AaFe\r\nCd\r\n", "one game or many"),
        ("1 7\n\n2 8 3", "one game or many"),
        ('[FEN "0-0-0-0-0-0-1-1-0-0-0-0-35-35-S"]', "game 1 is over"),
    ],
)
def test_a_bad_file_of_openings_is_named(tmp_path, text, cause):
    (file := tmp_path / "openings.ogn").write_text(text)
    with pytest.raises(BohnenError, match=f"openings.ogn: .*{cause}"):
        play_match("random", "greedy", openings=file)


def test_the_grace_decides_a_forfeit(submit):
    slow = submit("slow", {"bot.py": "import time\ndef choose(game): time.sleep(0.6); return 1"})
    assert first_move(slow, seconds=0.01, grace=30) == 1
    (forfeit,) = play_match(slow, "random", games=1, seconds=0.01, grace=0).forfeits
    assert forfeit.reason == "gave no move within 0.01 s and 0 s of grace"


def test_a_strict_clock_costs_a_baseline_no_game():
    assert first_move("power=8", seconds=0.001, grace=0) in range(1, 7)


def test_time_left_runs_down_without_the_grace_and_only_during_a_move(submit):
    source = """
from bohnen import time_left
assert time_left() == float("inf")
def choose(game):
    assert time_left() < 0.05
    while time_left() > 0:
        pass
    return 1
"""
    with closing(Seat(0.05, grace=30)) as seat:
        seat.begin(player_of(submit("anna", {"bot.py": source})), seed=1)
        assert min(seat.move(Game())[1] for _ in range(2)) >= 0.05
    assert time_left() == inf
