from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from itertools import islice
from random import Random

import pytest

from bohnen import BohnenError, Game, Side, parse_moves, parse_position
from bohnen.coach.english import describe
from bohnen.coach.puzzle_record import FIRST_RATING, PuzzleRecord
from bohnen.coach.puzzles import (
    DAILY_GRADES,
    GRADES,
    PUZZLE_FILE,
    Theme,
    all_puzzles,
    find_puzzle,
    puzzle_of_the_day,
    write_puzzles,
)
from tests.support import DATA, require_gcc
from tools.coach import list_puzzles, mine_puzzles
from tools.coach.check_puzzles import faults
from tools.coach.games import engine_games
from tools.coach.solutions import is_plain
from tools.solver.solver import Solver
from tools.solver.tables import Tables

PUZZLES = all_puzzles()
RELEASED = set((DATA / "coach/released-puzzles.txt").read_text().split())
TODAY = date(2027, 3, 1)


@pytest.fixture(scope="module")
def solver(tmp_path_factory):
    require_gcc()
    return Solver(Tables(14, tmp_path_factory.mktemp("tables")), megabytes=16)


def test_the_collection_is_large_varied_ordered_and_small():
    assert len({puzzle.position.pits for puzzle in PUZZLES}) == len(PUZZLES) >= 2000
    assert PUZZLE_FILE.stat().st_size <= 150_000
    assert [puzzle.rating for puzzle in PUZZLES] == sorted(puzzle.rating for puzzle in PUZZLES)
    grades, themes = Counter(p.grade for p in PUZZLES), Counter(p.theme for p in PUZZLES)
    assert min(grades[grade] for grade in GRADES) >= 200
    assert min(themes[theme] for theme in Theme) >= 50
    assert sum(puzzle.moves > 1 for puzzle in PUZZLES) > 0.6 * len(PUZZLES)
    assert len(RELEASED & {puzzle.id for puzzle in PUZZLES}) >= 222


def test_every_new_puzzle_ends_plainly():
    for puzzle in PUZZLES:
        assert puzzle.position.turn is Side.SOUTH and len(puzzle.line) % 2
        goal = min(puzzle.margin, 1)
        assert puzzle.id in RELEASED or is_plain(puzzle.position, puzzle.line, goal), puzzle


def test_wrong_moves_spoil_the_result_and_have_a_reason():
    for puzzle in PUZZLES[::24]:
        for turn, wrong in enumerate(puzzle.refutations()):
            start = Game(puzzle.line[: 2 * turn], puzzle.position).position
            assert {*wrong, puzzle.line[2 * turn]} == set(start.legal_moves())
            for refutation in wrong.values():
                assert refutation.cost >= max(4, puzzle.margin)
                assert refutation.reason().line[0] == refutation.line[0]


def test_a_wrong_move_whose_line_shows_nothing_gets_the_proven_result_as_its_reason():
    wrong = find_puzzle("1-2-3-3-0-0-0-0-1-1-1-2-27-31-S").refutations()[0][2]
    assert wrong.shown_reason() is None
    assert describe(wrong.reason()) == (
        "With pit 2 and best play, South ends the game with 35 beans. With pit 3, South has 37."
    )


def test_the_solver_confirms_the_small_puzzles(solver):
    small = [puzzle for puzzle in PUZZLES if sum(puzzle.position.pits) <= 20][::4]
    assert len(small) > 100
    assert [fault for puzzle in small for fault in faults(puzzle, solver)] == []


def test_the_check_finds_a_wrong_margin(solver):
    puzzle = min(PUZZLES, key=lambda puzzle: sum(puzzle.position.pits))
    assert list(faults(replace(puzzle, margin=puzzle.margin + 4), solver))


def test_themes_say_what_the_solution_does():
    for puzzle in PUZZLES:
        start = puzzle.position
        game = Game(puzzle.line, start)
        first, own = game.plies[0], game.plies[::2]
        assert {
            Theme.CAPTURE: len(first.captures) == 1,
            Theme.CHAIN: len(first.captures) > 1,
            Theme.LAP: any(ply.held >= 12 and ply.won for ply in own),
            Theme.STARVE: game.outcome and game.turn is Side.NORTH,
            Theme.BAIT: any(start.ply(pit).won > first.won for pit in start.legal_moves()),
            Theme.BIG_PIT: not first.won and any(ply.held >= 9 and ply.won for ply in own),
            Theme.WAITING: not first.won and max(first.sown) <= 6,
            Theme.ENDGAME: not first.won and sum(start.pits) <= 16,
        }.get(puzzle.theme, not first.won), puzzle


def test_the_list_can_be_replayed(capsys):
    list_puzzles.main()
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert len(rows) == len(PUZZLES)
    position, line, theme = rows[-1]
    assert Game(parse_moves(line), parse_position(position)).moves == PUZZLES[-1].line
    assert Theme(theme) is PUZZLES[-1].theme


def test_puzzles_are_found_by_their_position():
    assert find_puzzle(PUZZLES[7].id) is PUZZLES[7]
    with pytest.raises(BohnenError, match="no such puzzle"):
        find_puzzle("7")


def test_each_day_has_another_puzzle_of_middling_difficulty():
    daily = {puzzle_of_the_day(TODAY + timedelta(offset)) for offset in range(100)}
    assert len(daily) == 100
    assert {puzzle.grade for puzzle in daily} == set(DAILY_GRADES)


def test_a_missing_or_damaged_file_is_reported_and_may_arrive_later(tmp_path):
    path = tmp_path / "puzzles.bin"
    for _ in ("missing", "damaged"):
        with pytest.raises(BohnenError) as caught:
            all_puzzles(path)
        assert caught.value.code == "no-puzzles"
        path.write_bytes(b"BOHN but no more")
    write_puzzles(PUZZLES[:3], path)
    assert all_puzzles(path) == PUZZLES[:3]


def test_mining_finds_sound_puzzles(solver):
    collection = mine_puzzles.Collection(100)
    for game in islice(engine_games(1, [4], until_decided=True), 25):
        mine_puzzles.mine_game(game, solver, collection, beans=range(23))
    assert collection.puzzles
    assert [fault for puzzle in collection.puzzles for fault in faults(puzzle, solver)] == []


@pytest.mark.parametrize("strength", [600, 1200, 1900])
def test_rating_and_next_puzzle_find_a_players_strength(strength):
    rng, record = Random(strength), PuzzleRecord()
    for _ in range(60):
        puzzle = record.next_puzzle(PUZZLES[::3], solved=())
        chance = 1 / (1 + 10 ** ((puzzle.rating - strength) / 400))
        record = record.with_result(puzzle, rng.random() < chance)
    assert len(record.results) == 60
    assert abs(record.rating - strength) < 200


def test_a_newcomer_begins_with_easy_puzzles_of_few_beans():
    record = PuzzleRecord()
    for _ in range(3):
        puzzle = record.next_puzzle(PUZZLES, solved=record.results)
        assert puzzle.grade == 1 and sum(puzzle.position.pits) <= 12
        record = record.with_result(puzzle, 1)


def test_only_the_first_try_counts():
    missed = PuzzleRecord().with_result(PUZZLES[0], 0)
    assert missed.with_result(PUZZLES[0], 1).rating == missed.rating < FIRST_RATING


def test_a_streak_lasts_until_a_whole_day_is_missed():
    record = PuzzleRecord(days=frozenset(TODAY - timedelta(ago) for ago in (0, 1, 2, 4)))
    assert [record.streak(TODAY + timedelta(later)) for later in range(3)] == [3, 3, 0]


def test_merging_records_loses_nothing_in_either_order():
    one = PuzzleRecord().with_result(PUZZLES[0], 1).with_result(PUZZLES[1], 1).with_day(TODAY)
    other = PuzzleRecord().with_result(PUZZLES[1], 0).with_result(PUZZLES[2], 0.5)
    both = one.merged(other)
    assert both == other.merged(one) == both.merged(one)
    assert (len(both.results), both.days) == (3, {TODAY})
