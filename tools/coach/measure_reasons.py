"""How often the coach has a reason that can be counted, and what a beginner's review shows.

`python -m tools.coach.measure_reasons [--games N]` reviews games between Powers 1 to 3.
`--hints` asks for a hint in the solved positions instead. `--sheet FILE` writes reasons with their
boards, for a reader who is to check them.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random

from bohnen import Game, Side
from bohnen.ai import Engine
from bohnen.coach import Hinting, Review, Reviewing
from bohnen.coach.reasons import Reason
from bohnen.coach.review import verdict_on
from bohnen.coach.searches import Sliced
from bohnen.coach.story import tell_story
from bohnen.coach.wording import phrase, worded
from bohnen.texts import say
from tools.coach.claims import count_shows, false_sentences
from tools.coach.games import engine_games
from tools.coach.measure_review import share
from tools.coach.sample import VALUED
from tools.solver.valued import read_valued

SEED = 7
POWERS = (1, 2, 3)
SHEET_SIZE = 100

Reviewed = Sequence[tuple[Game, Review]]


def report(title: str, found: Sequence[Reason | None]) -> None:
    reasons = list(filter(None, found))
    countable = [reason for reason in reasons if reason.is_countable]
    print(f"{title} with a reason: {share(found)}")
    print(f"  with a countable one: {share([each and each.is_countable for each in found])}")
    print(f"  of those, within two plies: {share([reason.plies <= 2 for reason in countable])}")
    print(f"  every sentence true: {share([not false_sentences(each) for each in reasons])}")
    for kind, count in Counter(reason.kind for reason in reasons).most_common():
        print(f"  {kind.value}: {count / len(found):.1%}", flush=True)


def measure_errors(reviewed: Reviewed) -> None:
    errors = [
        (before, review.moves[at])
        for game, review in reviewed
        for at in review.errors
        if not (before := game.copy(at)).decided_for
    ]
    report("Errors before a store passed 36", [move.reason for _, move in errors])
    shown = [
        move.reason and move.reason.is_countable
        for before, move in errors
        if count_shows(before, move.pit, move.best, move.cost)
    ]
    print(f"A count shows {len(shown)} of {len(errors)}. With a countable reason: {share(shown)}")


def measure_stories(reviewed: Reviewed) -> None:
    lost, moments, exercises, praised = [], [], [], []
    for game, review in reviewed:
        for side in Side:
            story = tell_story(game, review, side, level=POWERS[-1])
            countable = [bool(move.reason and move.reason.is_countable) for move in review.moves]
            moments += [countable[at] for at in story.moments]
            exercises += [countable[at] for at in story.exercises]
            praised.append(story.good_move)
            if game.outcome and game.outcome.winner is side.other:
                lost.append(story)
    print(f"Lost games with a moment: {share([story.moments for story in lost])}")
    print(f"  their causes: {dict(Counter(story.cause.value for story in lost).most_common())}")
    print(f"Countable moments: {share(moments)}; exercises: {share(exercises)}")
    print(f"Stories with a good move: {share(praised)}")


def measure_hints() -> None:
    solved = dict(islice(read_valued(VALUED).items(), 0, None, 2))
    reasons, is_best, is_worse, equals, is_blamed = [], [], [], [], []
    for position, margins in solved.items():
        game, best = Game(start=position), max(margins.values())
        if min(margins.values()) < best:
            hint = Hinting(game).run()
            reasons.append(hint.why)
            is_best.append(margins[hint.pit] == best)
            equals += [margins[pit] == margins[hint.pit] for pit in hint.equals]
            is_worse += [margins[hint.why.line[0]] < margins[hint.pit]] if hint.why else []
            is_blamed.append(Sliced(verdict_on(Engine(), game, hint.pit)).run()[1].judgement.blames)
    report("Hints where the moves differ", reasons)
    print(f"By the solver, the hint is a best move: {share(is_best)}")
    print(f"  the move of its reason is worse: {share(is_worse)}")
    print(f"  a move that it calls as good is so: {share(equals)}")
    print(f"The review blames the hint: {share(is_blamed)}")


def sheet(reviewed: Reviewed, language: str) -> Iterator[str]:
    """Each reason as the page would speak it to the mover, against the computer."""
    found = (move.reason for _, review in reviewed for move in review.moves)
    reasons = [reason for reason in found if reason and reason.is_countable]
    names = dict.fromkeys(Side, phrase("computer"))
    for number, reason in enumerate(Random(language).sample(reasons, SHEET_SIZE), 1):
        start = reason.start
        yield f"{language}-{number}"
        for title, side in ("you", start.turn), ("computer", start.turn.other):
            pits = "  ".join(f"pit {pit}: {start.beans(pit)}" for pit in side.pits)
            yield f"{title:9} {pits}  store: {start.store(side)}"
        yield say(worded(reason.sentences, names, start.turn), language) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, metavar="N")
    parser.add_argument("--hints", action="store_true")
    parser.add_argument("--sheet", type=Path, metavar="FILE")
    options = parser.parse_args()
    if options.hints:
        measure_hints()
        return
    games = islice(engine_games(SEED, POWERS), options.games)
    reviewed = [(game, Reviewing(game).run()) for game in games]
    measure_errors(reviewed)
    measure_stories(reviewed)
    if options.sheet:
        lines = (line for language in ("en", "de") for line in sheet(reviewed, language))
        options.sheet.write_text("\n".join(lines), "utf-8")


if __name__ == "__main__":
    main()
