"""Train the large network on the small one's games, and write network-large.bin.

The searches in those games end in the solver's tables, so their values rest on exact ones.
"""

import argparse
from pathlib import Path

import numpy as np

from bohnen.ai.knowledge import DATA, LARGE_NETWORK_FILE, NETWORK_FILE
from tools.engine import train_network, twin
from tools.engine.match import add_jobs_option
from tools.solver.tables import Tables

UNITS = 768
# Nodes a move and positions. The errors of quick searches are small beside the network's own.
_GAMES = ((200, 45_000_000), (400, 12_000_000))
_EPOCHS = 9
_RATE = 0.015
_TABLE_BEANS = 28


def train(folder: Path, scale: float, jobs: int, solved: Tables | None = None) -> None:
    teacher = twin.read_network(folder / NETWORK_FILE)
    samples = np.concatenate(
        [
            train_network.self_play(teacher, nodes, int(positions * scale), nodes, jobs, solved)
            for nodes, positions in _GAMES
        ]
    )
    weights = train_network.random_weights(UNITS)
    error = train_network.fit(weights, samples, _EPOCHS * len(samples), _RATE)
    print(f"error {error:.2f} beans")
    train_network.write_network(folder / LARGE_NETWORK_FILE, train_network.quantised(weights))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=DATA, help="the folder of the data files")
    parser.add_argument("--scale", type=float, default=1, help="a factor on the positions")
    add_jobs_option(parser)
    args = parser.parse_args()
    twin.use_tables(args.data)
    train(args.data, args.scale, args.jobs, Tables(_TABLE_BEANS))


if __name__ == "__main__":
    main()
