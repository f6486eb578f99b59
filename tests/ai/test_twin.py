"""The C twin, and the tools that build the data with it. They need a C compiler."""

import sys

import numpy as np
import pytest

from bohnen.ai import Limit
from bohnen.ai.board import legal_moves, pack, play
from bohnen.ai.evaluator import Evaluator
from bohnen.ai.knowledge import DATA, LARGE_NETWORK_FILE, NETWORK_FILE, SHIPPED
from bohnen.ai.network import BEAN, Network
from bohnen.ai.powers import Strength
from bohnen.rules import Position
from tests.ai.support import knowledge_with, lead, scattered, thought
from tests.support import require_gcc
from tools.engine import build_book, train_large_network, train_network, twin
from tools.engine.twin import Twin
from tools.solver.tables import Tables

# A budget of nodes that is never reached, and that buys a table in which nothing is overwritten.
_ROOMY = 10**8


@pytest.fixture(scope="module")
def net():
    require_gcc()
    twin.use_tables(DATA)
    return twin.read_network(DATA / NETWORK_FILE)


@pytest.mark.parametrize("beans", [8, 14, 16, 30, 50, 72])
def test_the_twin_values_moves_as_the_engine_does(net, beans):
    tables = SHIPPED.tables()
    for seed in range(30):
        board = pack(scattered(beans, seed).position)
        for scored in Evaluator(SHIPPED.network(), tables).scored_moves(board):
            in_tables = beans in tables.covered
            value = scored.gain - BEAN * tables.value(scored.child) if in_tables else scored.value
            assert Twin(net, 0).choose(board, [scored.move]).value == value


def test_loading_the_twin_leaves_subnormal_floats_alone(net):
    assert sys.float_info.min / 2 > 0


@pytest.mark.parametrize("beans", [24, 36, 48, 60])
def test_the_twin_searches_node_for_node_as_the_engine_does(net, beans, monkeypatch):
    """The twin has no noise and no prover. The latter only works on fewer beans than these."""
    monkeypatch.setattr(Strength, "noise_at", lambda *_: 0)
    for seed in range(32):
        game, depth = scattered(beans, seed), (4, 9, 14, 18)[seed % 4]
        board = pack(game.position)
        thinking = thought(game, limit=Limit(depth=depth))
        choice = Twin(net, _ROOMY).choose(board, legal_moves(board), depth)
        value = lead(game.position, game.turn) + choice.value / BEAN
        assert (game.turn.pits[choice.move], value) == (thinking.move, thinking.value)
        # The twin counts the root as a node.
        assert choice.nodes == thinking.nodes + 1


def test_a_network_learns_from_self_play_and_can_be_loaded(net, tmp_path):
    samples = train_network.self_play(net, 30, 40_000, seed=1, jobs=1)
    fresh = train_network.random_weights(64)
    assert train_network.fit(fresh, samples, 2_000_000, 0.02) < 0.8 * samples["value"].std()
    train_network.write_network(tmp_path / NETWORK_FILE, train_network.quantised(fresh))
    assert Network.load(tmp_path / NETWORK_FILE)
    with pytest.raises(SystemExit, match="overflows"):
        train_network.write_network(tmp_path / NETWORK_FILE, np.full_like(net.weights, 100))


def test_resumed_training_keeps_a_network_that_no_round_beats(net, tmp_path, monkeypatch):
    fitted = []

    def spoil(learner, *_):
        fitted.append(train_network.quantised(learner))
        learner[:] = 0
        return 0.0

    monkeypatch.setattr(train_network, "fit", spoil)
    path = tmp_path / NETWORK_FILE
    train_network.write_network(path, net.weights)
    before = path.read_bytes()
    train_network.train(path, scale=0.0001, jobs=1, resume=True)
    assert (fitted[0] == net.weights).all()
    assert len(fitted) == 2
    assert path.read_bytes() == before


def test_the_book_builder_starts_with_the_shortest_openings(net):
    start = pack(Position())
    *_, entries = build_book.grow(net, nodes=200, size=7, jobs=1)
    assert set(entries) == {start} | {play(start, move)[0] for move in range(6)}
    assert all(set(entry.moves) <= set(legal_moves(board)) for board, entry in entries.items())


def test_the_solvers_tables_give_the_twin_exact_values(net, tmp_path):
    games = [scattered(16, seed) for seed in range(10)]

    def values(solved):
        boards = [pack(game.position) for game in games]
        searcher = Twin(net, 0, solved=solved)
        return [searcher.choose(board, legal_moves(board), 1).value for board in boards]

    exact = values(Tables(16, tmp_path))
    for game, value in zip(games, exact, strict=True):
        proven = thought(game, limit=Limit(nodes=10**6))
        assert lead(game.position, game.turn) + value / BEAN == proven.value
    assert exact != values(None)


def test_the_large_network_is_trained_on_the_small_ones_games(net, tmp_path, monkeypatch):
    monkeypatch.setattr(train_large_network, "UNITS", 128)
    knowledge = knowledge_with(tmp_path, NETWORK_FILE)
    train_large_network.train(tmp_path, scale=0.0002, jobs=1)
    assert twin.read_network(tmp_path / LARGE_NETWORK_FILE).weights.shape[1] == 128
    assert knowledge.large_network() is not knowledge.network()
