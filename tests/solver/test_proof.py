"""The proof of the start: its file, and the same tools on a start that takes a second."""

import math
import os
import subprocess
import sys
from concurrent.futures import Executor, Future
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from distributed import LocalCluster

from bohnen import Game, Position, format_moves, format_position, parse_moves, parse_position
from tools.solver.proof import recheck, run
from tools.solver.proof.check import checked
from tools.solver.proof.document import (
    PROOF_FILE,
    Document,
    Line,
    ProofError,
    Status,
    read_document,
    write_document,
)
from tools.solver.proof.progress import progress_text
from tools.solver.proof.prover import Prover, Result, Settings, shared_prover
from tools.solver.proof.top import Top
from tools.solver.proof.train import Trainer
from tools.solver.proof.vetting import Opinion
from tools.solver.solver import Solver
from tools.solver.tables import Tables
from tools.solver.valued import read_valued

ROOT = Path(__file__).parents[2]
SOLVED = read_valued(ROOT / "tests/data/solver/solved.txt")
SMALL = [position for position in SOLVED if sum(position.pits) <= 22]
DRAWN = parse_position("2-2-5-0-1-2-1-2-2-3-2-2-26-22-S")
WON, LOST = (
    replace(DRAWN, south_store=27, north_store=21),
    replace(DRAWN, south_store=25, north_store=23),
)


@pytest.fixture(scope="module")
def settings(tmp_path_factory):
    return Settings(14, megabytes=64, leaf_cost=30, cache=tmp_path_factory.mktemp("tables"))


class OneByOne(Executor):
    """Does each job at once, and is killed after some."""

    def __init__(self, jobs=math.inf):
        self.jobs = jobs

    def submit(self, function, *arguments):
        self.jobs -= 1
        if self.jobs < 0:
            raise KeyboardInterrupt
        future = Future()
        future.set_result(function(*arguments))
        return future


def prove(document, path, settings, jobs=math.inf):
    """Each run begins with an empty ledger, as in a new process."""
    shared_prover.cache_clear()
    return run.prove(document, path, run.Workers(OneByOne(jobs), lambda: 1), settings)


@pytest.fixture(scope="module")
def proof(settings, tmp_path_factory):
    path = tmp_path_factory.mktemp("proof") / "proof.txt"
    prove(Document(WON), path, settings)
    return read_document(path)


def is_whole(document):
    return {leaf.status for leaf in checked(document).leaves.values()} == {Status.PROVEN}


def with_lines(start, *lines):
    return Document(start, lines=[Line(moves, Status.PROVEN, 1) for moves in lines])


def command(settings, *arguments):
    paths = {"PYTHONPATH": f"{ROOT / 'src'}:{ROOT}", "BOHNEN_SOLVER_CACHE": str(settings.cache)}
    words = [sys.executable, "-m", "tools.solver.proof", "--tables", "14", "--megabytes", "64"]
    return subprocess.run(
        [*words, *arguments], env=os.environ | paths, capture_output=True, text=True, check=False
    )


def test_the_proof_of_the_start_is_whole_and_begins_with_pit_3():
    document = read_document(PROOF_FILE)
    assert (document.start, document.margin) == (Position(), 1)
    assert is_whole(document)
    assert list(checked(document).moves[Position()]) == [3]
    assert document.lines == sorted(document.lines)


def test_the_prover_finds_the_known_margins(settings):
    prover = Prover(settings)
    for position in SMALL[::8]:
        margin = max(SOLVED[position].values())
        assert prover.attempt(position, margin, math.inf, 10**8).cost == 0
        assert prover.attempt(position, margin + 1, math.inf, 10**8).cost == math.inf


def test_the_prover_and_the_plain_search_agree_with_larger_tables(settings):
    """Small boards are full of circles."""
    smaller, rng = replace(settings, table_beans=6), Random(1)
    solver = Solver(Tables(14, settings.cache), megabytes=16)
    judges = recheck.prover_judge(smaller, 10**6), recheck.plain_judge(smaller, 10**6)
    positions = [parse_position("32-0-0-0-0-0-0-0-0-0-0-0-36-4-S")]
    for _ in range(30):
        pits = rng.choices(range(12), k=10)
        positions.append(Position(tuple(map(pits.count, range(12))), 31, 31))
    wins = [solver.reaches(position, 1) for position in positions]
    assert 5 < sum(wins) < 25
    for judge in judges:
        assert list(judge(positions, 1)) == wins


def test_a_job_for_a_hopeless_position_ends_soon(settings):
    result = Prover(settings).attempt(Position(), 40, leaf_cost=30)
    assert result.cost > 1e9 and result.nodes < 30_000


def test_a_huge_pit_is_kept_in_the_ledger(settings):
    prover, position = Prover(settings), parse_position("1-0-1-0-2-0-33-0-1-0-1-1-17-15-S")
    first, second = (prover.attempt(position, -30, math.inf, 10**6) for _ in range(2))
    assert first.cost == second.cost and first.nodes > second.nodes == 0


def test_training_lowers_the_forecasts_error(settings):
    trainer = Trainer(Tables(14, settings.cache), WON, samples=2048, seed=1)
    losses = [trainer.train_round(rate=3e-3) for _ in range(40)]
    assert sum(losses[-5:]) < sum(losses[:5]) / 2


def test_a_small_start_is_proven_whole(proof, settings):
    assert is_whole(proof) and proof.margin == 1
    graph = checked(proof)
    assert len(graph.leaves) > 10
    solver = Solver(Tables(14, settings.cache), megabytes=16)
    assert all(solver.reaches(leaf, 1) for leaf in graph.leaves)


def test_if_no_move_wins_the_draw_is_proven(settings, tmp_path):
    drawn = prove(Document(DRAWN), tmp_path / "drawn.txt", settings)
    assert is_whole(drawn) and "does not lose" in progress_text(drawn)
    lost = prove(Document(LOST), tmp_path / "lost.txt", settings)
    assert not is_whole(lost) and "every move fails" in progress_text(lost)


def test_a_killed_run_goes_on_from_its_file(settings, tmp_path):
    path = tmp_path / "proof.txt"
    with pytest.raises(KeyboardInterrupt):
        prove(Document(WON), path, settings, jobs=12)
    part = read_document(path)
    assert {line.status for line in part.lines} >= {Status.OPEN, Status.SPARE}
    assert "The forecast of the rest" in progress_text(part)
    assert {line[:2] for line in Top(part).document().lines} == {line[:2] for line in part.lines}
    whole = prove(part, path, settings)
    assert is_whole(whole) and whole.nodes > part.nodes


@pytest.mark.parametrize(("cost", "move"), [(math.inf, 2), (100, 2), (50, 1)])
def test_a_move_that_fails_or_grows_too_dear_is_replaced(cost, move):
    top = Top(Document())
    top.record(top.root, Result(60, 1, 1, {1: 60, 2: 90, 3: 500}))
    leaf = top.open_forks()[1]
    top.record(leaf, Result(cost, 1, 1))
    assert {parse_moves(line.moves)[0] for line in top.document().leaves()} == {move}


def test_a_move_that_seems_to_fail_is_replaced_though_its_leaves_look_cheap():
    top = Top(Document())
    top.record(top.root, Result(60, 1, 1, {1: 60, 2: 900}))
    top.hear(top.root, 1, top.root.vetting_due(5), Opinion(doubt=1, seconds=1))
    assert (top.open_forks()[0].move, top.root.vetting_due(5)) == (1, 0)
    top.record(top.open_forks()[1], Result(500, 1, 1))
    assert top.open_forks()[0].move == 1 and top.root.vetting_due(5)
    top.hear(top.root, 1, top.root.vetting_due(5), Opinion(doubt=1000, seconds=1))
    assert top.open_forks()[0].move == 2


@pytest.mark.parametrize(("solver_share", "doubt"), [(1, math.inf), (0, 1000)])
def test_vetting_refutes_or_doubts_the_moves_that_fail(settings, monkeypatch, solver_share, doubt):
    monkeypatch.setattr("tools.solver.proof.vetting._SOLVER_SHARE", solver_share)
    margins = Solver(Tables(14, settings.cache), megabytes=16).move_margins(WON)
    assert min(margins.values()) < 1 <= max(margins.values())
    advisers = Prover(settings).advisers
    for move, margin in margins.items():
        assert advisers.vet(WON.play(move), 1, nodes=100_000).doubt == (doubt if margin < 1 else 1)


def test_wasted_work_counts_against_the_moves_above():
    top = Top(Document())
    top.record(top.root, Result(60, 1, 1, {1: 60, 2: 500}))
    fork = top.open_forks()[1]
    top.record(fork, Result(10, 1, 1, {2: 10, 3: 11}))
    top.record(next(iter(fork.replies.values())), Result(math.inf, 10_000, 1))
    assert top.open_forks()[0].move == 2


def test_the_top_does_not_choose_a_circle():
    top = Top(Document(parse_position("1-0-0-0-0-0-1-0-0-0-0-0-35-35-S")))
    for _ in range(6):
        [leaf] = [fork for fork in top.open_forks() if fork.move is None]
        top.record(leaf, Result(5, 1, 1, dict.fromkeys(leaf.position.legal_moves(), 5)))
    assert top.open_forks() == []
    assert top.document().lines == [Line("", Status.OPEN, math.inf)]


def test_a_missing_reply_is_caught(proof):
    opening = proof.lines[0].moves[:2]
    rest = [line for line in proof.lines if not line.moves.startswith(opening)]
    with pytest.raises(ProofError, match=f"{opening[0]} lacks the reply {opening[1]}"):
        checked(replace(proof, lines=rest))


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        (["Aa", "Ba"], "the start has several moves: AB"),
        (["", "Aa"], "the start is a leaf, and another line goes on"),
        (["A"], "ends with the defender to move"),
        (["AA"], "AA cannot be played"),
        (["A?"], "cannot be played"),
        ([], "no leaves"),
    ],
)
def test_what_is_no_strategy_is_caught(lines, fault):
    with pytest.raises(ProofError, match=fault):
        checked(with_lines(Position(), *lines))


def test_a_drawn_game_is_no_leaf_of_a_win():
    start = parse_position("0-0-0-0-0-0-0-0-0-2-0-0-36-34-S")
    with pytest.raises(ProofError, match="short of the margin"):
        checked(with_lines(start, ""))


def test_a_cycle_across_lines_is_caught():
    start = parse_position("1-0-0-0-0-0-0-1-0-1-1-0-34-34-S")
    lines = """AbBc AbBd AbBeCc AbBeCdDcEe AbBeCdDcEf AbBeCdDe AbBeCdDfAcEeFaBdCe AbBeCdDfAcEeFaBf
        AbBeCdDfAcEeFaBdCfAeDfBbEcFdAe AbBeCdDfAcEeFdBe AbBeCdDfAcEeFdBfAaCeDfBbEcFa AbBeCdDfAe
        AbBeCdDfAcEeFfBdAaCeDb AbBeCfAc Ad AeBbCfAdDcEeFdBaCbDcEd AeBdCfAbDcEd"""
    for line in lines.split():
        positions = Game(parse_moves(line), start).positions
        assert len(set(positions)) == len(positions)
    with pytest.raises(ProofError, match="lies on a cycle"):
        checked(with_lines(start, *lines.split()))


@pytest.mark.parametrize("name", ["prover", "solver", "plain"])
def test_a_false_leaf_is_caught_by_proving_it_again(proof, settings, name):
    judge = {
        "prover": recheck.prover_judge(settings, 10**7),
        "solver": recheck.solver_judge(settings, 10**7, ROOT),
        "plain": recheck.plain_judge(settings, 10**7),
    }[name]
    graph = checked(proof)
    assert recheck.confirm(graph, recheck.draw_leaves(graph, 5, 72, seed=1), 1, judge) == 5
    [move, *_] = DRAWN.legal_moves()
    lines = [Game([move, pit], DRAWN) for pit in DRAWN.play(move).legal_moves()]
    false = checked(with_lines(DRAWN, *map(format_moves, lines)))
    with pytest.raises(ProofError, match="is false"):
        recheck.confirm(false, list(false.leaves), 1, judge)


def test_a_leaf_that_stays_open_is_not_confirmed(settings):
    graph = checked(with_lines(Position(), ""))
    for judge in recheck.prover_judge(settings, 100), recheck.plain_judge(settings, 100):
        assert recheck.confirm(graph, [Position()], 1, judge) == 0


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("# version 1", "# version 2", "version 2"),
        ("# margin 1\n", "", "lacks the line '# margin"),
        ("# margin 1", "# margin one", "the head of"),
        ("- open 1", "- opened 1", "line 6 of"),
        ("- open 1", "- open nan", "line 6 of"),
        ("- open 1", "- open", "line 6 of"),
    ],
)
def test_a_damaged_file_is_refused(tmp_path, old, new, fault):
    path = tmp_path / "proof.txt"
    write_document(Document(), path)
    assert read_document(path) == Document()
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(ProofError, match=fault):
        read_document(path)


def test_the_command_proves_lists_and_checks(settings, tmp_path):
    file = "--file", tmp_path / "proof.txt"
    proving = command(settings, *file, "--start", format_position(WON), "--leaf-nodes", "30")
    assert proving.returncode == 0 and "Proven: " in proving.stdout
    listed = [row.split(" ") for row in command(settings, *file, "--list").stdout.splitlines()]
    assert is_whole(with_lines(WON, *(moves for moves, _ in listed)))
    assert {status for _, status in listed} == {"proven"}
    checking = command(settings, *file, "--check", "--again", "3")
    assert checking.returncode == 0 and "confirms 3 of 3" in checking.stdout
    other = command(settings, *file, "--start", format_position(LOST))
    assert other.returncode == 1 and "another start" in other.stderr
    write_document(Document(), file[1])
    assert command(settings, *file, "--check").returncode == 1


def test_a_cluster_finishes_the_proof_though_it_loses_a_worker(settings, tmp_path, monkeypatch):
    died, run_job = tmp_path / "died", run.run_job

    def die_once(settings, position, margin):
        if position != WON and not died.exists():
            died.touch()
            os._exit(1)
        return run_job(settings, position, margin)

    monkeypatch.setattr(run, "run_job", die_once)
    with (
        LocalCluster(
            n_workers=1,
            threads_per_worker=2,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
            local_directory=tmp_path,
        ) as cluster,
        run.cluster_workers(cluster.scheduler_address) as workers,
    ):
        coarse = replace(settings, leaf_cost=100)
        document = run.prove(Document(WON), tmp_path / "proof.txt", workers, coarse)
    assert died.exists() and is_whole(document)
