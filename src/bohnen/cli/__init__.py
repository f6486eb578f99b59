"""The `bohnen` command. Each subcommand imports what it needs when it runs."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from bohnen.arena.printable import printable
from bohnen.errors import BohnenError
from bohnen.notation import MAX_BYTES, Record, format_position, format_result, read_records
from bohnen.rules import Position, perft

BAD_INPUT = 2
# What a shell reports for a program that SIGINT or SIGPIPE has ended.
INTERRUPTED = 130
BROKEN_PIPE = 141

MAX_PERFT_DEPTH = 20
_FILE_HELP = "an .ogn record, a list of moves or a link; - for standard input"

_PLAYER_HELP = "random, greedy, minimax=DEPTH, power=N, FILE.py:FUNCTION, uci=COMMAND or a folder"


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    _prepare_streams()
    try:
        options = _parser().parse_args(arguments)
        options.run(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except (BohnenError, OSError) as error:
        if _is_closed_pipe(error):
            # Python flushes once more as it exits, and would complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return BROKEN_PIPE
        # A program can rely on one line. A person reads a list more easily.
        separator = "\n" if sys.stderr.isatty() else " "
        print("bohnen:", separator.join(map(printable, str(error).splitlines())), file=sys.stderr)
        return BAD_INPUT
    return 0


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by the caller, or absent as under pythonw
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115 (open until the exit)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name that the terminal cannot show


def _is_closed_pipe(error: Exception) -> bool:
    # Windows reports a write to a closed pipe as an invalid argument.
    codes = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)
    return isinstance(error, OSError) and error.errno in codes


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An abbreviation that works today would break when an option is added.
        super().__init__(allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        raise BohnenError(f"{message} (see '{self.prog} --help')", "usage")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="bohnen",
        description="Play Bohnenspiel, let bots play, review records, or run the engine.",
        epilog="To play, run 'bohnen serve'. Bad input gets one line on standard error and exit "
        "status 2.",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(
        name: str, run: Callable[[argparse.Namespace], None], summary: str, details: str
    ) -> argparse.ArgumentParser:
        description = f"{summary[0].upper()}{summary[1:]}. {details}"
        subparser = commands.add_parser(name, help=summary, description=description)
        subparser.set_defaults(run=run)
        return subparser

    command(
        "serve",
        _serve,
        "serve the game on localhost and print its address",
        "The first run downloads Pyodide. The browser keeps saved games apart for each port.",
    ).add_argument(
        "--port",
        type=_whole_number(0, 65535),
        metavar="N",
        help="use exactly this port (default: always the same one, or the next if it is taken)",
    )
    play = command(
        "play",
        _play,
        "play in the terminal, with hint and undo",
        "Type a pit's number to play it, or help.",
    )
    play.add_argument(
        "opponent",
        nargs="?",
        default="power=3",
        metavar="PLAYER",
        help=f"{_PLAYER_HELP} (default: power=3)",
    )
    play.add_argument("--second", action="store_true", help="let the opponent begin")
    _add_bot_options(play)
    match = command(
        "match",
        _match,
        "let two or more bots play each other, and print a table",
        "Examples: 'bohnen match mybot.py:choose minimax=4', and for a course 'bohnen match "
        "submissions/*/ --against minimax=4 --csv results.csv'. A bot is a function from a Game to "
        "a pit. A folder has it as choose in bot.py, or has an executable run that speaks UCI. "
        "Bots run with all your rights, so use only code that you trust.",
    )
    match.add_argument("players", nargs="+", metavar="PLAYER", help=_PLAYER_HELP)
    match.add_argument(
        "--against",
        nargs="+",
        action="extend",
        metavar="PLAYER",
        help="let each of the other players meet only these",
    )
    match.add_argument(
        "--openings",
        default="random",
        metavar="random|start|FILE",
        help="begin after four random plies (the default), at the usual start, or after each of "
        "a file's games in turn",
    )
    match.add_argument(
        "--games",
        type=int,
        default=100,
        metavar="N",
        help="for each pair of players (default: 100)",
    )
    _add_bot_options(match)
    match.add_argument("--out", metavar="FILE", help="write the games to this .ogn file")
    match.add_argument("--csv", metavar="FILE", help="write the standings to this file")
    match.add_argument(
        "--skip-broken", action="store_true", help="play on without those that cannot start"
    )
    match.add_argument("--json", action="store_true", help="print JSON in place of the table")
    match.add_argument("--jobs", type=int, metavar="N", help="games at once (default: one a core)")
    command(
        "replay",
        _replay,
        "check a record and print each game's last position and result",
        "Example: 'echo AaFe | bohnen replay -' prints '1-9-8-8-8-1-0-8-8-8-0-9-2-2-S *': pits 1 "
        "to 12, South's and North's store, the side to move, and the result or * if there is none.",
    ).add_argument("file", metavar="FILE", help=_FILE_HELP)
    analyse = command(
        "analyse",
        _analyse,
        "review a record: what each move cost, and what was better",
        "Costs are beans of final margin. A game takes several seconds.",
    )
    analyse.add_argument("file", metavar="FILE", help=_FILE_HELP)
    analyse.add_argument(
        "--json",
        action="store_true",
        help='print one line a game: a list of {"move", "best", "cost", "proven", ...}',
    )
    analyse.add_argument(
        "--player", metavar="NAME", help="keep to the side whose South or North tag is this"
    )
    analyse.add_argument(
        "--summary",
        action="store_true",
        help="give one report on all games: the accuracy, and the lesson for the player's habit",
    )
    command(
        "perft",
        _perft,
        "count the move sequences of a given length from the start",
        "Each further ply takes about five times as long.",
    ).add_argument("depth", type=_whole_number(0, MAX_PERFT_DEPTH), metavar="DEPTH", help="plies")
    command(
        "engine",
        _engine,
        "speak UCI on standard input and output",
        "Commands: uci, isready, ucinewgame, setoption name Power|Seed|MultiPV|Ponder value VALUE, "
        "position startpos|fen POSITION [moves AaF], go [depth N] [nodes N] [movetime MS] "
        "[wtime MS btime MS winc MS binc MS movestogo N] [searchmoves A B] [ponder] [infinite], "
        "ponderhit, stop, quit.",
    )
    return parser


def _add_bot_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seconds",
        type=float,
        default=1,
        metavar="S",
        help="for a bot's move (default: 1)",
    )
    parser.add_argument(
        "--grace",
        type=float,
        default=1,
        metavar="S",
        help="the time beyond --seconds before a bot forfeits (default: 1)",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="make the bots' chances repeatable")


def _whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and lowest <= int(text) <= highest):
            raise argparse.ArgumentTypeError(
                f"{text!r} is not a whole number from {lowest} to {highest}"
            )
        return int(text)

    return parse


def _serve(options: argparse.Namespace) -> None:
    from bohnen.hosting import HostingError, serve

    try:
        serve(options.port)
    except HostingError as error:
        raise BohnenError(str(error), "hosting") from error


def _play(options: argparse.Namespace) -> None:
    from bohnen.cli.play import play

    play(options.opponent, options.second, options.seconds, options.grace, options.seed)


def _match(options: argparse.Namespace) -> None:
    from bohnen.cli.match import print_match

    print_match(options)


def _replay(options: argparse.Namespace) -> None:
    for record in _read(options.file):
        print(format_position(record.game.position), format_result(record.game))


def _analyse(options: argparse.Namespace) -> None:
    from bohnen.cli.review import print_reviews, print_summary

    report = print_summary if options.summary else print_reviews
    report(_read(options.file), options.player, options.json)


def _perft(options: argparse.Namespace) -> None:
    print(perft(Position(), options.depth))


def _engine(_: argparse.Namespace) -> None:
    from bohnen import uci

    uci.main()


def _read(name: str) -> list[Record]:
    """The records in a file. One byte past the limit is enough to refuse it."""
    try:
        if name == "-":
            return read_records(sys.stdin.buffer.read(MAX_BYTES + 1))
        with Path(name).open("rb") as file:
            return read_records(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise BohnenError(f"cannot read {name!r}: {error.strerror}", "file") from error
