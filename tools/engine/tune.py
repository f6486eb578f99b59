"""Tune the search's parameters by SPSA on the C twin, and print the result and its match."""

import argparse

import numpy as np

from bohnen.ai.knowledge import DATA, NETWORK_FILE
from bohnen.ai.search import TUNED, SearchParams
from tools.engine import twin
from tools.engine.twin import Twin, TwinNetwork

# How far each number is varied: about as far as makes a difference to play.
_STEPS = SearchParams(1.0, 0.3, 1.5, 0.35, 0.6, 0.5, 0.35, 0.15, 0.12, 0.6, 0.6, 1.0)
_PAIRS_PER_TRIAL = 4
_RATE = 0.0016
# A rout says no more about the settings than a clear win does.
_MARGIN_CAP = 12
_CHECK_PAIRS = 1000


def tune(net: TwinNetwork, nodes: int, trials: int) -> SearchParams:
    rng = np.random.default_rng(1)
    values = np.array(TUNED)
    for trial in range(trials):
        shift = rng.choice([-1, 1], len(values)) * _STEPS
        up, down = (Twin(net, nodes, SearchParams(*values + sign * shift)) for sign in (1, -1))
        tally = up.duel(down, rng.integers(2**62, size=_PAIRS_PER_TRIAL).tolist())
        lead = np.clip(tally.margins, -_MARGIN_CAP, _MARGIN_CAP).sum()
        values += shift * lead * _RATE * (1 - 0.75 * trial / trials)
    return SearchParams(*values.round(2).tolist())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=10_000, help="for each move")
    parser.add_argument("--trials", type=int, default=1000)
    args = parser.parse_args()
    twin.use_tables(DATA)
    net = twin.read_network(DATA / NETWORK_FILE)
    found = tune(net, args.nodes, args.trials)
    print(found, flush=True)
    tally = Twin(net, args.nodes, found).duel(Twin(net, args.nodes), range(_CHECK_PAIRS))
    print(f"against the present numbers: {tally}")


if __name__ == "__main__":
    main()
