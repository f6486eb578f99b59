"""Train the network by self-play, in rounds until one stops paying, and write network.bin."""

import argparse
from itertools import count
from pathlib import Path

import numpy as np

from bohnen.ai import datafile, network
from bohnen.ai.knowledge import DATA, NETWORK_FILE
from tools.engine import native, twin
from tools.engine.match import add_jobs_option
from tools.engine.native import BLOCK, Array
from tools.engine.twin import Twin, TwinNetwork
from tools.solver.tables import Tables

UNITS = 192
# Nodes a move and positions for each round. The last round repeats.
_ROUNDS = ((200, 500_000), (400, 1_000_000), (600, 2_000_000), (800, 10_000_000))
_ROUNDS_REMEMBERED = 2
_EPOCHS = 9
_RATE = 0.02
_CHUNK = 100_000
_HELD_OUT_SHARE = 0.02
_DUEL_NODES, _DUEL_PAIRS = 4000, 1000


def random_weights(units: int) -> Array:
    return np.random.default_rng(0).normal(0, 0.025, (network.FEATURES, units)).astype(np.float32)


def quantised(weights: Array) -> Array:
    """Weights in beans as the engine's whole numbers."""
    return np.asarray(np.rint(weights * network.BEAN), np.int8)


def write_network(path: Path, weights: Array) -> None:
    """Write quantised weights, unless some board could make a unit overflow its lane."""
    trios = [bytes(pits) for pits in np.ndindex(73, 73, 73) if sum(pits) <= 72]
    features = np.array([network.trio_features(pits) for pits in trios])
    reach = sum(
        np.abs(sum(rows[active] for active in features.T)).max(axis=0)
        for rows in np.split(weights.astype(np.int16), 4)
    )
    if np.max(reach) > network.OFFSET:
        raise SystemExit(f"a unit's input can reach {np.max(reach)}, which overflows its lane")
    datafile.write(path, network.VERSION, (weights.view(np.uint8) ^ 128).tobytes())


def self_play(
    net: TwinNetwork, nodes: int, positions: int, seed: int, jobs: int, solved: Tables | None = None
) -> Array:
    def chunk(start: int) -> Array:
        player = Twin(net, nodes, solved=solved)
        return player.generate(min(_CHUNK, positions - start), seed << 32 | start)

    return np.concatenate(twin.in_parallel(chunk, range(0, positions, _CHUNK), jobs))


def fit(weights: Array, samples: Array, visits: int, rate: float) -> float:
    """Improve the weights in place, and return the error on the last games, which are held out."""
    learned, held_out = np.split(samples, [int(len(samples) * (1 - _HELD_OUT_SHARE))])
    # NumPy shuffles numbers far faster than records.
    learned = np.random.default_rng(1).permutation(learned.view(np.complex128))
    blocks = np.stack(np.hsplit(weights, weights.shape[1] // BLOCK))
    native.call("fit", blocks, len(blocks), learned, len(learned), visits, rate)
    weights[:] = np.hstack(list(blocks))
    return TwinNetwork(quantised(weights)).error(held_out)


def train(path: Path, scale: float, jobs: int, *, resume: bool = False) -> None:
    if resume:
        holder = twin.read_network(path)
        weights = (holder.weights / network.BEAN).astype(np.float32)
    else:
        weights = random_weights(UNITS)
        # A network of zeros leaves the search to count captured beans.
        holder = TwinNetwork(quantised(0 * weights))
    rounds: list[Array] = []
    for number in count(len(_ROUNDS) if resume else 1):
        nodes, positions = _ROUNDS[min(number, len(_ROUNDS)) - 1]
        rounds.append(self_play(holder, nodes, int(positions * scale), number, jobs))
        rounds = rounds[-_ROUNDS_REMEMBERED:]
        samples = np.concatenate(rounds)
        error = fit(weights, samples, _EPOCHS * len(samples), _RATE)
        challenger = TwinNetwork(quantised(weights))
        seeds = range(number << 32, (number << 32) + max(int(_DUEL_PAIRS * scale), 20))
        tally = Twin(challenger, _DUEL_NODES).duel(Twin(holder, _DUEL_NODES), seeds)
        print(f"round {number}: error {error:.2f} beans, {tally}", flush=True)
        if tally.score > 0.5:
            holder = challenger
            write_network(path, holder.weights)
        # Only a round that had all the data it could have had may end the training.
        is_full = number >= len(_ROUNDS) and len(rounds) == _ROUNDS_REMEMBERED
        if is_full and tally.score - tally.error <= 0.5:
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=DATA, help="the folder of the data files")
    parser.add_argument("--scale", type=float, default=1, help="a factor on the rounds' sizes")
    parser.add_argument("--resume", action="store_true", help="go on from the folder's network")
    add_jobs_option(parser)
    args = parser.parse_args()
    twin.use_tables(args.data)
    train(args.data / NETWORK_FILE, args.scale, args.jobs, resume=args.resume)


if __name__ == "__main__":
    main()
