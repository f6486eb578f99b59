"""What `bohnen analyse` prints."""

import json
import sys
from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import NamedTuple

from bohnen.coach import Margin, Review, Reviewing
from bohnen.coach.english import describe, in_english
from bohnen.coach.habits import find_habit, tally_habits
from bohnen.coach.review import opening_plies
from bohnen.coach.story import tell_story
from bohnen.coach.verdicts import Summary, Swing, summarise
from bohnen.coach.wording import habit_evidence, habit_name
from bohnen.errors import BohnenError
from bohnen.game import Game
from bohnen.notation import Record, format_move, format_moves, format_result, move_number
from bohnen.notation.faults import excerpt
from bohnen.rules import Side, owner
from bohnen.texts import say

_NAMED_PLAYERS = 8
_PROGRESS_SECONDS = 0.1
_ROW = "{:>8} {:<5}{:>7}{:>6}  {:<11}{}"
_WIDTH = 80
_INDENT = " " * 9
_SWINGS = {
    Swing.WIN_TO_DRAW: "gave the win away",
    Swing.WIN_TO_LOSS: "turned a win into a loss",
    Swing.DRAW_TO_LOSS: "lost an even game",
}


class _ReviewedRecord(NamedTuple):
    record: Record
    review: Review
    sides: list[Side]
    """Those that were asked for."""

    @property
    def shown(self) -> list[int]:
        return [at for at, pit in enumerate(self.record.game.moves) if owner(pit) in self.sides]


def print_reviews(records: Sequence[Record], player: str | None, as_json: bool) -> None:
    for index, each in enumerate(_reviews(records, player)):
        if as_json:
            print(json.dumps(_as_json(each)), flush=True)
        else:
            print("\n" * (index > 0) + "\n".join(_in_words(each)), flush=True)


def print_summary(records: Sequence[Record], player: str | None, as_json: bool) -> None:
    """One report on all games. Without a player, it is on both sides together."""
    games, moves, tallies = 0, [], []
    for record, review, sides in _reviews(records, player):
        games += 1
        moves += [move for side in sides for move in review.choices(side).values()]
        tallies += [tally_habits(record.game, review, side) for side in sides]
    summary, found = summarise(moves), find_habit(tallies)
    if as_json:
        report = {
            "games": games,
            "moves": len(moves),
            "accuracy": summary.accuracy,
            "errors": _errors_by_kind(summary),
            "habit": found and found.habit.value,
            "lesson": found and found.habit.lesson,
        }
        print(json.dumps(report))
        return
    name = "Both sides" if player is None else excerpt(player)
    lines = [f"{name} in {games} game{'s' * (games != 1)}: {_figures(summary)}"]
    if found:
        evidence = say(habit_evidence(found, "both sides" if player is None else name))
        lines.append(f"Habit: {say(habit_name(found.habit))}. {evidence}")
    lines.append(_lesson(found.habit.lesson) if found else "No habit stands out.")
    print(*(part for line in lines for part in _wrapped(line)), sep="\n")


def _reviews(records: Sequence[Record], player: str | None) -> Iterator[_ReviewedRecord]:
    """All that can be refused is refused before the first review."""
    wanted = [
        (record, sides, range(opening_plies(record), len(record.game.moves)))
        for record in records
        if (sides := [side for side in Side if player in (None, _name(record, side))])
    ]
    if player is not None and not wanted:
        raise BohnenError(_no_such_player(records, player), "no-such-player")
    for number, (record, sides, chosen) in enumerate(wanted, 1):
        review = _review(record.game, f"Reviewing game {number} of {len(wanted)}")
        yield _ReviewedRecord(record, review.only(chosen), sides)


def _name(record: Record, side: Side) -> str | None:
    return record.tags.get(side.name.title())


def _no_such_player(records: Sequence[Record], player: str) -> str:
    names = dict.fromkeys(name for each in records for side in Side if (name := _name(each, side)))
    listed = ", ".join(repr(excerpt(name)) for name in list(names)[:_NAMED_PLAYERS])
    known = f"the players are {listed}{', …' * (len(names) > _NAMED_PLAYERS)}"
    return f"no game has a player {excerpt(player)!r}: {known if names else 'none has a name'}"


def _review(game: Game, title: str) -> Review:
    reviewing = Reviewing(game)
    if sys.stderr.isatty():
        try:
            while not reviewing.step(_PROGRESS_SECONDS):
                print(f"\r{title}: {reviewing.progress:4.0%}", end="", file=sys.stderr, flush=True)
        finally:
            print("\r" + " " * len(f"{title}: 100%"), end="\r", file=sys.stderr, flush=True)
    return reviewing.run()


def _as_json(reviewed: _ReviewedRecord) -> list[dict[str, object]]:
    review = reviewed.review
    return [
        {
            "move": format_move(move.pit),
            "best": format_move(move.best),
            "cost": move.cost,
            "proven": move.proven,
            "judgement": move.judgement.value,
            "margin": round(review.margins[index + 1].value, 1),
            "line": format_moves(move.played_line),
            "best_line": format_moves(move.best_line),
            "reason": move.reason
            and {
                "kind": move.reason.kind.value,
                "text": describe(move.reason),
                "countable": move.reason.is_countable,
            },
            "opening": index not in review.chosen,
        }
        for index in reviewed.shown
        for move in [review.moves[index]]
    ]


def _in_words(reviewed: _ReviewedRecord) -> Iterator[str]:
    record, review, _ = reviewed
    game, plies = record.game, record.game.plies
    south, north = (excerpt(_name(record, side) or side.name.title()) for side in Side)
    yield f"{south} - {north}  {format_result(game)}"
    yield from _overview(reviewed)
    yield ""
    yield _ROW.format("", "move", "margin", "cost", "", "better")
    yield _ROW.format("", "start", _margin(review.margins[0]), "", "", "").rstrip()
    for index in reviewed.shown:
        ply, move, is_chosen = plies[index], review.moves[index], index in review.chosen
        blamed = move.judgement.blames and is_chosen
        yield _ROW.format(
            move_number(game.start, index),
            format_move(ply.pit) + (f"+{ply.won}" if ply.won else ""),
            _margin(review.margins[index + 1]),
            f"{'' if move.proven else '~'}{move.cost}" if move.cost else "",
            move.judgement.value if blamed else "" if is_chosen else "opening",
            f"{format_move(move.best)} ({format_moves(move.best_line)})" if blamed else "",
        ).rstrip()
        if move.reason and is_chosen:
            text = f"{describe(move.reason)} ({format_moves(move.played_line)})"
            yield from wrap(text, _WIDTH, initial_indent=_INDENT, subsequent_indent=_INDENT)
    yield "A to F are pits 1 to 6, and a to f are pits 7 to 12."
    yield "The margin is South's lead at the end of the game, not now. ~ marks an estimate."


def _overview(reviewed: _ReviewedRecord) -> Iterator[str]:
    record, review, sides = reviewed
    game = record.game
    if game.outcome:
        # The loser has more to learn.
        side = min(sides, key=game.position.store)
        story = tell_story(game, review, side)
        yield from _wrapped(f"{in_english([story.headline])} {_lesson(story.lesson)}")
    for side in sides:
        if (summary := review.summaries[side]).accuracy is not None:
            yield from _wrapped(f"{side.name.title()}: {_figures(summary)}")
    for index in review.moments:
        move = review.moves[index]
        title = "Turning point" if index == review.turning_point else "Key moment"
        about, probably = ("", "") if move.proven else ("about ", "probably ")
        swing = f" and {probably}{_SWINGS[move.swing]}" if move.swing else ""
        if owner(move.pit) in sides:
            yield (
                f"{title}: {move_number(game.start, index)} {format_move(move.pit)} "
                f"cost {about}{move.cost} beans{swing}; {format_move(move.best)} was better."
            )


def _figures(summary: Summary) -> str:
    if summary.accuracy is None:
        return "no move to judge"
    count = summary.kinds.total()
    kinds = ", ".join(f"{times} {kind}" for kind, times in _errors_by_kind(summary).items())
    errors = f"{count} error{'s' * (count != 1)}" + (f" ({kinds})" if kinds else "")
    return f"accuracy {summary.accuracy}%, {errors}"


def _errors_by_kind(summary: Summary) -> dict[str, int]:
    return {kind.value if kind else "other": times for kind, times in summary.kinds.most_common()}


def _lesson(lesson: str | None) -> str:
    return f"Lesson: {say({'key': f'lessons.titles.{lesson}', 'values': {}})} (#/lessons/{lesson})."


def _wrapped(text: str) -> list[str]:
    return wrap(text, _WIDTH, subsequent_indent="  ", break_on_hyphens=False)


def _margin(margin: Margin) -> str:
    return f"{'' if margin.proven else '~'}{round(margin.value):+d}"
