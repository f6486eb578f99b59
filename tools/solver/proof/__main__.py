"""Prove that the side that begins wins, or go on with that proof, or check it."""

import argparse
import os
import signal
import sys
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from bohnen import BohnenError, parse_position
from bohnen.rules import TOTAL_BEANS
from tools.solver.library import MAX_TABLE_BEANS
from tools.solver.proof import recheck
from tools.solver.proof.check import checked
from tools.solver.proof.document import PROOF_FILE, Document, ProofError, Status, read_document
from tools.solver.proof.progress import progress_text
from tools.solver.proof.prover import LEAST_MEGABYTES, Settings
from tools.solver.proof.run import cluster_workers, local_workers, prove


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text} is no whole number from 1")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.solver.proof", description=__doc__)
    add, usual = parser.add_argument, Settings()
    add("--file", type=Path, default=PROOF_FILE, help="the proof; a new file begins a new one")
    sizes = range(0, MAX_TABLE_BEANS + 1, 2)
    add("--tables", type=int, default=usual.table_beans, choices=sizes, metavar="BEANS")
    add("--megabytes", type=_positive, default=usual.megabytes, help="besides the tables")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--list", action="store_true", help="print each leaf's moves, and proven or open")
    add("--check", action="store_true", help="check the top; the status is 0 for a whole proof")
    add = parser.add_argument_group("proving").add_argument
    add("--start", metavar="POSITION", help="for a new file, if not the usual start")
    add("--jobs", type=_positive, default=os.cpu_count(), help="at a time, on this machine")
    add("--scheduler", metavar="ADDRESS", help="run the jobs on this Dask cluster")
    add("--leaf-nodes", type=_positive, default=usual.leaf_cost, help="a dearer leaf is split")
    add = parser.add_argument_group("proving leaves again, with --check").add_argument
    add("--again", type=_positive, metavar="COUNT", help="so many random leaves")
    add("--judge", choices=("prover", "solver", "plain"), default="prover")
    add("--checkout", type=Path, default=Path(__file__).parents[3], help="whose solver judges")
    add("--most-beans", type=_positive, default=TOTAL_BEANS, help="on a leaf's board")
    add("--nodes", type=_positive, default=100_000_000, help="for each leaf")
    add("--seed", type=int, default=1)
    return parser


def _check(options: argparse.Namespace, settings: Settings) -> Document:
    document = read_document(options.file)
    graph = checked(document)
    print(f"The top is sound: {len(graph.moves):,} inner positions, {len(graph.leaves):,} leaves.")
    if options.again:
        judge = {
            "prover": recheck.prover_judge(settings, options.nodes),
            "solver": recheck.solver_judge(settings, options.nodes, options.checkout),
            "plain": recheck.plain_judge(settings, options.nodes),
        }[options.judge]
        leaves = recheck.draw_leaves(graph, options.again, options.most_beans, options.seed)
        confirmed = recheck.confirm(graph, leaves, document.margin, judge)
        print(f"The judge confirms {confirmed} of {len(leaves)} leaves, and refutes none.")
    print(progress_text(document))
    return document


def _prove(options: argparse.Namespace, settings: Settings) -> Document:
    document = read_document(options.file) if options.file.exists() else Document()
    if options.start:
        start = parse_position(options.start)
        if options.file.exists() and start != document.start:
            raise ProofError(f"{options.file} has another start: name a new file with --file")
        document = replace(document, start=start)
    if sum(document.start.pits) % 2:
        raise ProofError("the prover needs an even number of beans on the board, as in any game")
    if options.scheduler and not find_spec("distributed"):
        raise ProofError("--scheduler needs Dask: pip install '.[cluster]'")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    pool = cluster_workers(options.scheduler) if options.scheduler else local_workers(options.jobs)
    with pool as workers:
        return prove(document, options.file, workers, settings, _show)


def _show(document: Document) -> None:
    print(progress_text(document), flush=True)


def main() -> None:
    parser = _parser()
    options = parser.parse_args()
    if options.again and not options.check:
        parser.error("--again goes with --check")
    if options.megabytes < LEAST_MEGABYTES:
        parser.error(f"--megabytes is at least {LEAST_MEGABYTES}")
    settings = Settings(options.tables, options.megabytes, options.leaf_nodes)
    try:
        if options.list:
            signal.signal(signal.SIGPIPE, signal.SIG_DFL)
            for leaf in read_document(options.file).leaves():
                print(leaf.moves, leaf.status)
            return
        document = (_check if options.check else _prove)(options, settings)
    except (ProofError, BohnenError, OSError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit("Interrupted." if options.check else "Interrupted. The same command goes on.")
    sys.exit(any(leaf.status is Status.OPEN for leaf in document.lines))


if __name__ == "__main__":
    main()
