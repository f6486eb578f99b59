"""A match as the library and the command line offer it: with a progress bar and its files."""

import contextlib
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from random import SystemRandom
from typing import Literal, TextIO

from bohnen.arena import host, report
from bohnen.arena.bots import GRACE_SECONDS, Bot
from bohnen.arena.openings import KEYWORDS, read_openings
from bohnen.arena.players import players_in
from bohnen.arena.referee import Referee
from bohnen.arena.results import Forfeit, PlayedGame, Scoreboard, Standing
from bohnen.arena.schedule import Schedule
from bohnen.errors import BohnenError
from bohnen.notation import Record, write_records

_Path = str | os.PathLike[str]
_Player = Bot | type | _Path
_Players = _Player | Iterable[_Player] | Mapping[str, _Player]


class Match:
    """A match as far as it has been played. It prints as a table."""

    def __init__(self, board: Scoreboard) -> None:
        self._board = board
        self.seed: int = board.schedule.seed
        self.players: list[Standing] = list(board.standings.values())
        """In the order in which they were given."""
        self.records: list[Record] = [game.record for game in board.games]
        self.forfeits: list[Forfeit] = board.forfeits
        self.skipped: dict[str, str] = board.skipped
        """Why each of those cannot start that were left out."""

    def __repr__(self) -> str:
        return report.as_text(self._board)


def play_match(
    *players: _Players,
    games: int = 100,
    seconds: float = 1,
    seed: int | None = None,
    out: _Path | None = None,
    jobs: int | None = None,
    against: _Players | None = None,
    openings: _Path = "random",
    grace: float = GRACE_SECONDS,
    skip_broken: bool = False,
    csv: _Path | None = None,
) -> Match:
    """Play `games` games between each two players, and return the results, which print as a table.

    A player is a function from a `Game` to a pit, a class with a method `choose`, a folder, or a
    name such as "random", "greedy", "minimax=4", "power=3", "bot.py:choose" or "uci=COMMAND".
    Several may come as one list, or as a dict that gives them names. With `against`, each meets
    only those. `openings` is "random", "start" or a file of games. A move may take `seconds` and
    the `grace`. `skip_broken` leaves out those that cannot start. `out` names a file for the
    games, and `csv` one for the standings. `jobs` says how many games are played at once. Ctrl-C
    prints the table so far.
    """
    if host.is_loading:
        raise BohnenError(
            "starts a match when its file is imported: put play_match under"
            ' `if __name__ == "__main__":`',
            "player",
        )
    files = files_of(out, csv, openings)
    schedule = schedule_of(players, against, games, seconds, grace, seed, openings)
    return Match(run(schedule, *files, jobs, skip_broken, lambda board: print(Match(board))))


def files_of(out: object, csv: object, openings: object) -> tuple[Path | None, Path | None]:
    """The two that are written. None of the three may take the place of another."""
    given = {"out": out, "csv": csv, "openings": None if openings in KEYWORDS else openings}
    paths: dict[str, Path] = {}
    for name, path in given.items():
        if path is None:
            continue
        if not isinstance(path, str | os.PathLike):
            raise TypeError(f"{name} must be a file's path, not {type(path).__name__}")
        for other, taken in paths.items():
            if os.path.realpath(path) == os.path.realpath(taken):
                raise BohnenError(f"{other} and {name} name the same file", "match")
        paths[name] = Path(path)
    return paths.get("out"), paths.get("csv")


def schedule_of(
    players: Sequence[_Players],
    against: _Players | None,
    games: int,
    seconds: float,
    grace: float,
    seed: int | None,
    openings: _Path,
) -> Schedule:
    ranked = players_in(players)
    entrants = ranked + ([] if against is None else players_in(against))
    return Schedule(
        entrants,
        games,
        seconds,
        # Short enough to type again.
        SystemRandom().randrange(1_000_000) if seed is None else seed,
        grace=grace,
        openings=read_openings(openings),
        baselines=range(len(ranked), len(entrants)),
    )


def run(
    schedule: Schedule,
    out: Path | None,
    csv: Path | None,
    jobs: int | None,
    skip_broken: bool,
    on_interrupt: Callable[[Scoreboard], None],
) -> Scoreboard:
    games: list[PlayedGame] = []
    referee = Referee(schedule, jobs, skip_broken)
    try:
        with contextlib.ExitStack() as stack:
            stack.enter_context(referee)
            # Both are tried before either is emptied.
            for path in filter(None, (out, csv)):
                _open(path, "a").close()
            for name, reason in Scoreboard(referee.schedule, []).skipped.items():
                print(f"{report.cannot_start(name, reason)}. Skipped.", file=sys.stderr)
            if csv:
                stack.callback(lambda: _write_csv(csv, Scoreboard(referee.schedule, games)))
            write = stack.enter_context(_record_file(out, games))
            for game in _with_progress(referee, stack):
                games.append(game)
                write(game.record)
    except KeyboardInterrupt:
        on_interrupt(Scoreboard(referee.schedule, games))
        raise
    return Scoreboard(referee.schedule, games)


def _with_progress(referee: Referee, stack: contextlib.ExitStack) -> Iterator[PlayedGame]:
    # Imported here, or a bot's `from bohnen import *` would wait for it in every game.
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    bar = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    )
    task = stack.enter_context(bar).add_task("Playing", total=len(referee.schedule))
    for game in referee:
        yield game
        bar.advance(task)


def _open(path: Path, mode: Literal["a", "w"], encoding: str = "utf-8") -> TextIO:
    try:
        return path.open(mode, encoding=encoding, errors="replace", newline="\n")
    except OSError as error:
        raise BohnenError(f"cannot write {str(path)!r}: {error.strerror}", "file") from error


def _write_csv(path: Path, board: Scoreboard) -> None:
    # Without the byte order mark, Excel garbles every name that is not ASCII.
    with _open(path, "w", "utf-8-sig") as file:
        file.write(report.as_csv(board))


@contextlib.contextmanager
def _record_file(path: Path | None, games: list[PlayedGame]) -> Iterator[Callable[[Record], None]]:
    """Takes each game as it finishes. At the end they are sorted, so that a seed gives one file."""
    if path is None:
        yield lambda record: None
        return
    with _open(path, "w") as file:
        try:
            yield lambda record: print(write_records([record]), file=file, flush=True)
        finally:
            if file.seekable() and games:
                text = write_records(game.record for game in sorted(games, key=lambda g: g.number))
                file.seek(0)
                print(text, file=file)
