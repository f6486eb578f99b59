"""`bohnen match`."""

import argparse
import json

from bohnen.arena.match import files_of, run, schedule_of
from bohnen.arena.report import as_json, as_text
from bohnen.arena.results import Scoreboard
from bohnen.errors import BohnenError


def print_match(options: argparse.Namespace) -> None:
    def show(board: Scoreboard) -> None:
        print(json.dumps(as_json(board)) if options.json else as_text(board), flush=True)

    for name in ("out", "csv", "openings"):
        if getattr(options, name) == "-":
            raise BohnenError(f"--{name} needs a file's name, not -", "usage")
    files = files_of(options.out, options.csv, options.openings)
    schedule = schedule_of(
        options.players,
        options.against,
        options.games,
        options.seconds,
        options.grace,
        options.seed,
        options.openings,
    )
    show(run(schedule, *files, options.jobs, options.skip_broken, on_interrupt=show))
