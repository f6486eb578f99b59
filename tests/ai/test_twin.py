"""The C twin, and the tools that build the data with it. They need a C compiler."""

import sys

import numpy as np
import pytest

from bohnen.ai import Limit
from bohnen.ai.board import legal_moves, pack, play
from bohnen.ai.evaluator import Evaluator
from bohnen.ai.knowledge import DATA, NETWORK_FILE, SHIPPED
from bohnen.ai.network import BEAN, Network
from bohnen.ai.powers import Strength
from bohnen.rules import Position
from tests.ai.support import lead, scattered, thought
from tests.support import require_gcc
from tools.engine import build_book, train_network, twin
from tools.engine.twin import Twin

# A budget of nodes that is never reached, and that buys a table in which nothing is overwritten.
_ROOMY = 10**8


@pytest.fixture(scope="module")
def weights():
    require_gcc()
    twin.use_tables(DATA)
    return twin.read_network(DATA / NETWORK_FILE)


@pytest.mark.parametrize("beans", [8, 14, 16, 30, 50, 72])
def test_the_twin_values_moves_as_the_engine_does(weights, beans):
    tables = SHIPPED.tables()
    for seed in range(30):
        board = pack(scattered(beans, seed).position)
        for scored in Evaluator(SHIPPED.network(), tables).scored_moves(board):
            in_tables = beans in tables.covered
            value = scored.gain - BEAN * tables.value(scored.child) if in_tables else scored.value
            assert Twin(weights, 0).choose(board, [scored.move]).value == value


def test_loading_the_twin_leaves_subnormal_floats_alone(weights):
    assert sys.float_info.min / 2 > 0


@pytest.mark.parametrize("beans", [24, 36, 48, 60])
def test_the_twin_searches_node_for_node_as_the_engine_does(weights, beans, monkeypatch):
    """The twin has no noise and no prover. The latter only works on fewer beans than these."""
    monkeypatch.setattr(Strength, "noise_at", lambda *_: 0)
    for seed in range(32):
        game, depth = scattered(beans, seed), (4, 9, 14, 18)[seed % 4]
        board = pack(game.position)
        thinking = thought(game, limit=Limit(depth=depth))
        choice = Twin(weights, _ROOMY).choose(board, legal_moves(board), depth)
        value = lead(game.position, game.turn) + choice.value / BEAN
        assert (game.turn.pits[choice.move], value) == (thinking.move, thinking.value)
        # The twin counts the root as a node.
        assert choice.nodes == thinking.nodes + 1


def test_a_network_learns_from_self_play_and_can_be_loaded(weights, tmp_path):
    samples = train_network.self_play(weights, 30, 40_000, seed=1, jobs=1)
    fresh = np.random.default_rng(1).normal(0, 0.025, weights.shape).astype(np.float32)
    assert train_network.fit(fresh, samples, 300_000, 0.01) < 0.8 * samples["value"].std()
    train_network.write_network(tmp_path / NETWORK_FILE, train_network.quantised(fresh))
    assert Network.load(tmp_path / NETWORK_FILE)
    with pytest.raises(SystemExit, match="overflows"):
        train_network.write_network(tmp_path / NETWORK_FILE, np.full_like(weights, 100))


def test_resumed_training_keeps_a_network_that_no_round_beats(weights, tmp_path, monkeypatch):
    fitted = []

    def spoil(learner, *_):
        fitted.append(train_network.quantised(learner))
        learner[:] = 0
        return 0.0

    monkeypatch.setattr(train_network, "fit", spoil)
    path = tmp_path / NETWORK_FILE
    train_network.write_network(path, weights)
    before = path.read_bytes()
    train_network.train(path, scale=0.0001, jobs=1, resume=True)
    assert (fitted[0] == weights).all()
    assert len(fitted) == 2
    assert path.read_bytes() == before


def test_the_book_builder_starts_with_the_shortest_openings(weights):
    start = pack(Position())
    *_, entries = build_book.grow(weights, nodes=200, size=7, jobs=1)
    assert set(entries) == {start} | {play(start, move)[0] for move in range(6)}
    assert all(set(entry.moves) <= set(legal_moves(board)) for board, entry in entries.items())
