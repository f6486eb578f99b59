"""A match's results as a table, as JSON and as CSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from textwrap import indent

from bohnen.arena.printable import printable
from bohnen.arena.results import Forfeit, Scoreboard, describe
from bohnen.notation import format_moves, format_position

_COUNTS = ("wins", "draws", "losses", "forfeits")
_TIE_BREAK = "Ties go by the games among the tied, then by fewer forfeits, then by more wins."
# What a spreadsheet would run as a formula, or change as a number or a date.
_NO_TEXT_TO_A_SPREADSHEET = re.compile(r"\s*[=+\-@]|(?![1-9][0-9]{0,10}$)[.\d][-+\d\s.,:/eE%]*$")


def as_text(board: Scoreboard) -> str:
    schedule, played = board.schedule, len(board.games)
    count = f"{played}" if played == len(schedule) else f"Stopped after {played} of {len(schedule)}"
    lines = [
        _standings_table(board),
        *_pairs_table(board),
        f"{count} game{'s' * (len(schedule) != 1)}, seed {schedule.seed}",
        "The interval holds the long-run score with at least 95% confidence.",
    ]
    if repeated := board.repeated_games():
        lines[-1] = f"The intervals are too narrow: {repeated} of the games repeat earlier ones."
    scores = [standing.score for standing in board.standings.values() if standing.rank]
    if played and len(set(scores)) < len(scores):
        lines.append(_TIE_BREAK)
    if board.skipped:
        lines += ["", *(cannot_start(*item) for item in board.skipped.items())]
    return "\n".join([*lines, *_faults(board)])


def cannot_start(name: str, reason: str) -> str:
    return printable(f"{name} cannot start: it {reason}")


def as_json(board: Scoreboard) -> dict[str, object]:
    keys = ("name", "points", "games", *_COUNTS, "score", "interval", "rank", "score_against")
    return {
        "players": [
            {key: getattr(standing, key) for key in keys}
            | {"longest_move": round(standing.longest_move, 3)}
            for standing in board.standings.values()
        ],
        "games": len(board.games),
        "seed": board.schedule.seed,
        "forfeits": [
            {
                "player": forfeit.player,
                "reason": forfeit.reason,
                "position": format_position(forfeit.game.position),
                "start": format_position(forfeit.game.start),
                "moves": format_moves(forfeit.game.moves),
                "traceback": forfeit.traceback,
            }
            for forfeit in board.forfeits
        ],
        "skipped": board.skipped,
    }


def as_csv(board: Scoreboard) -> str:
    """A row for each player, also for one that was skipped."""
    names = board.schedule.names
    opponents = {f"vs {printable(names[place])}": names[place] for place in _opponents(board)}
    shares = ("score", "interval_low", "interval_high", "longest_move")
    columns = ["rank", "name", "games", *_COUNTS, "points", *shares, *opponents, "problem"]
    first_faults = {forfeit.player: forfeit.reason for forfeit in reversed(board.forfeits)}
    text = io.StringIO()
    writer = csv.DictWriter(text, columns)
    writer.writeheader()
    for place in board.ranking:
        standing, name = board.standings[place], names[place]
        values = (standing.score, *standing.interval, standing.longest_move)
        numbers = dict(zip(shares, values, strict=True)) | {
            column: standing.score_against[other]
            for column, other in opponents.items()
            if other in standing.score_against
        }
        problem = f"forfeited: it {first_faults[name]}" if name in first_faults else ""
        writer.writerow(
            {key: getattr(standing, key) for key in ("rank", "games", *_COUNTS, "points")}
            | {column: round(number, 4) for column, number in numbers.items()}
            | {"name": _cell(name), "problem": _cell(problem)}
        )
    for name, reason in board.skipped.items():
        writer.writerow({"name": _cell(name), "problem": _cell(f"cannot start: it {reason}")})
    return text.getvalue()


def _cell(text: str) -> str:
    shown = printable(text)
    return f"'{shown}" if _NO_TEXT_TO_A_SPREADSHEET.match(shown) else shown


def _opponents(board: Scoreboard) -> list[int]:
    """The baselines, or else everybody."""
    baselines = board.schedule.baselines
    return [place for place in board.ranking if place in baselines or not baselines]


def _standings_table(board: Scoreboard) -> str:
    rows = [
        [
            str(standing.rank or ""),
            board.schedule.names[place],
            *(str(getattr(standing, key)) for key in _COUNTS),
            f"{standing.score:.1%}" if standing.games else "",
            "{:.0%} to {:.0%}".format(*standing.interval),
            f"{standing.longest_move:.3f} s",
        ]
        for place in board.ranking
        for standing in [board.standings[place]]
    ]
    return _table(["rank", "player", *_COUNTS, "score", "interval", "longest move"], rows)


def _pairs_table(board: Scoreboard) -> Iterator[str]:
    """None if each player has one opponent, since the standings then say it all."""
    schedule, opponents = board.schedule, _opponents(board)
    if len(opponents) <= (1 if schedule.baselines else 2):
        return
    names = [schedule.names[place] for place in opponents]
    # Among many players, names would make the columns too wide.
    titles = names if schedule.baselines else [f"#{at}" for at in range(1, len(names) + 1)]
    rows = [
        [
            "" if schedule.baselines else titles[at],
            schedule.names[place],
            *(f"{scores[name]:.1%}" if name in scores else "-" for name in names),
        ]
        for at, place in enumerate(board.ranking)
        for scores in [board.standings[place].score_against]
        if place not in schedule.baselines
    ]
    yield _table(["    ", "score against", *titles], rows)


def _table(titles: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """The second column has the names."""
    from rich.console import Console
    from rich.table import Table

    table = Table(box=None, pad_edge=False)
    for at, title in enumerate(titles):
        table.add_column(printable(title), justify="left" if at == 1 else "right")
    for row in rows:
        table.add_row(*map(printable, row))
    text = io.StringIO()
    plain = Console(
        file=text, width=100_000, color_system=None, markup=False, emoji=False, force_jupyter=False
    )
    plain.print(table)
    return text.getvalue()


def _faults(board: Scoreboard) -> Iterator[str]:
    for name in board.schedule.names:
        forfeits = [forfeit for forfeit in board.forfeits if forfeit.player == name]
        if forfeits:
            count = f"{len(forfeits)} of its games"
            yield f"\n{printable(name)} forfeited {count}. The first of each kind:"
        kinds: dict[str, Forfeit] = {}
        for forfeit in forfeits:
            kinds.setdefault(_kind(forfeit), forfeit)
        for forfeit in kinds.values():
            yield indent(f"\n{describe(forfeit)}", "  ")


def _kind(forfeit: Forfeit) -> str:
    """A broken bot forfeits most of its games in the same way, but for the numbers."""
    verb, _, rest = forfeit.reason.partition(" ")
    return rest.partition(":")[0] if verb == "raised" else verb
