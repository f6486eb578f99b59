"""Search the likeliest opening positions deeply, and write book.bin.

The first plies count as random, since a person may open with anything. From there the
book follows its own moves and the opponent's replies, the better ones further.
"""

import argparse
from collections.abc import Iterator
from heapq import nlargest
from math import exp
from operator import itemgetter
from pathlib import Path

from bohnen.ai import book
from bohnen.ai.board import Board, Move, legal_moves, pack, play
from bohnen.ai.book import Entry
from bohnen.ai.knowledge import BOOK_FILE, DATA, NETWORK_FILE
from bohnen.ai.network import BEAN
from bohnen.rules import Position
from tools.engine import twin
from tools.engine.match import add_jobs_option
from tools.engine.twin import Twin, TwinNetwork

_RANDOM_PLIES = 4
_NEAR_EQUAL = 3 * BEAN // 4
# Positions that arise this often get more nodes, and a search for further good moves.
_COMMON, _COMMON_FACTOR = 1 / 100, 2
_REPLY_NODES = 5000
# A reply that costs this much is expected e times less often.
_REPLY_SPREAD = 2 * BEAN
_BATCH = 32


def short_openings() -> dict[Board, float]:
    """The chance of each board of the first plies, if all moves up to it are random."""
    level = {pack(Position()): 1.0}
    chances = dict(level)
    for _ in range(_RANDOM_PLIES):
        children = {play(board, move)[0] for board in level for move in legal_moves(board)}
        level = dict.fromkeys(sorted(children), 1 / len(children))
        chances |= level
    return chances


def search_entry(net: TwinNetwork, nodes: int, board: Board, is_common: bool) -> Entry:
    searcher = Twin(net, nodes * _COMMON_FACTOR if is_common else nodes)
    others = legal_moves(board)
    best = choice = searcher.choose(board, others)
    moves: list[Move] = []
    while choice.value >= best.value - _NEAR_EQUAL:
        moves.append(choice.move)
        others.remove(choice.move)
        if not is_common or not others:
            break
        choice = searcher.choose(board, others)
    return Entry(best.value, best.depth, tuple(sorted(moves)))


def replies(searcher: Twin, board: Board) -> dict[Board, float]:
    """The boards after the opponent's moves, with the chance of each."""
    odds = {
        play(board, move)[0]: exp(searcher.choose(board, [move]).value / _REPLY_SPREAD)
        for move in legal_moves(board)
    }
    return {child: odd / sum(odds.values()) for child, odd in odds.items() if legal_moves(child)}


def grow(net: TwinNetwork, nodes: int, size: int, jobs: int) -> Iterator[dict[Board, Entry]]:
    """The book after each batch of positions."""
    entries: dict[Board, Entry] = {}
    waiting = short_openings()
    quick = Twin(net, _REPLY_NODES)
    while len(entries) < size:
        batch = nlargest(min(_BATCH, size - len(entries)), waiting.items(), key=itemgetter(1))
        searched = twin.in_parallel(
            lambda item: search_entry(net, nodes, item[0], item[1] >= _COMMON), batch, jobs
        )
        entries |= {board: entry for (board, _), entry in zip(batch, searched, strict=True)}
        for board, chance in batch:
            del waiting[board]
            for move in entries[board].moves:
                for child, share in replies(quick, play(board, move)[0]).items():
                    if child not in entries:
                        added = chance * share / len(entries[board].moves)
                        waiting[child] = waiting.get(child, 0) + added
        yield entries


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--data", type=Path, default=DATA, help="the folder of the data files")
    parser.add_argument("--nodes", type=int, default=1_000_000, help="for each position")
    parser.add_argument("--size", type=int, default=2784, help="positions")
    add_jobs_option(parser)
    args = parser.parse_args()
    twin.use_tables(args.data)
    net = twin.read_network(args.data / NETWORK_FILE)
    for entries in grow(net, args.nodes, args.size, args.jobs):
        book.write(args.data / BOOK_FILE, entries)
        print(f"{len(entries)} positions", flush=True)


if __name__ == "__main__":
    main()
