import pytest
from hypothesis import example, given

from bohnen.ai import datafile, network
from bohnen.ai.board import legal_moves, pack, play
from bohnen.ai.evaluator import Evaluator
from bohnen.ai.knowledge import DATA, LARGE_NETWORK_FILE, NETWORK_FILE, NO_TABLES, SHIPPED
from bohnen.ai.network import BEAN, FEATURES, Network
from bohnen.rules import Position
from tests.ai.support import scattered
from tests.support import position_of, positions

WEIGHTS = datafile.read(DATA / NETWORK_FILE, network.VERSION)[0]
LARGE_WEIGHTS = datafile.read(DATA / LARGE_NETWORK_FILE, network.VERSION)[0]


def plain_value(board, weights=WEIGHTS):
    """The network, one unit at a time."""
    pits, units = board.to_bytes(12, "little"), len(weights) // FEATURES
    starts = [
        (trio * FEATURES // 4 + feature) * units
        for trio in range(4)
        for feature in network.trio_features(pits[3 * trio : 3 * trio + 3])
    ]
    inputs = (sum(weights[start + unit] - 128 for start in starts) for unit in range(units))
    return sum((-1) ** unit * max(value, 0) for unit, value in enumerate(inputs))


@given(positions())
@example(Position((1, 0, 0, 0, 0, 0, 71, 0, 0, 0, 0, 0)))
@example(Position((1, 35, 35, 0, 0, 0, 0, 0, 0, 0, 0, 1)))
@example(Position((72, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)))
def test_the_lanes_compute_the_plain_network(position):
    board = pack(position)
    moves = Evaluator(SHIPPED.network(), NO_TABLES).scored_moves(board)
    assert sorted(scored.move for scored in moves) == legal_moves(board)
    assert moves == sorted(moves, reverse=True)
    for scored in moves:
        child, won = play(board, scored.move)
        assert (scored.child, scored.gain) == (child, won * BEAN)
        assert scored.exact == (not legal_moves(child))
        if scored.exact:
            assert scored.value == sum(position.pits) * BEAN
        else:
            assert scored.value == scored.gain - plain_value(child)


@pytest.mark.parametrize("beans", [16, 46, 56, 72])
def test_the_lanes_compute_the_large_network_too(beans):
    for seed in range(3):
        board = pack(scattered(beans, seed).position)
        for scored in Evaluator(SHIPPED.large_network(), NO_TABLES).scored_moves(board):
            assert scored.value == scored.gain - plain_value(scored.child, LARGE_WEIGHTS)


def test_a_capture_into_the_tables_is_exact():
    board = pack(position_of([0, 2, 0, 0, 0, 1, 1, 2, 3, 3, 1, 3]))
    moves = Evaluator(SHIPPED.network(), SHIPPED.tables()).scored_moves(board)
    (capturing,) = (scored for scored in moves if scored.gain)
    assert capturing.exact
    assert capturing.value == capturing.gain - SHIPPED.tables().value(capturing.child) * BEAN


def test_the_stand_in_prefers_beans_in_its_own_row():
    board = pack(position_of([2, 0, 0, 0, 0, 10, 9, 9, 9, 9, 9, 9]))
    keeps, gives = Evaluator(Network.bean_counter(), NO_TABLES).scored_moves(board)
    assert (keeps.move, gives.move) == (0, 5)
    assert keeps.value > gives.value


@pytest.mark.parametrize(
    "pits", [(1, 1, 24, 0, 24, 17, 0, 0, 0, 0, 1, 4), (0, 0, 0, 0, 5, 0, 3, 1, 20, 16, 25, 2)]
)
def test_values_beyond_the_range_of_the_remainder_are_right(pits):
    moves = Evaluator(SHIPPED.network(), NO_TABLES).scored_moves(pack(Position(pits)))
    replies = [scored.gain - scored.value for scored in moves]
    assert replies == [plain_value(scored.child) for scored in moves]
    assert max(map(abs, replies)) > network.OFFSET
