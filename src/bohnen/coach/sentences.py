"""A reason as two sentences, each a key with values: what happens, and how the other line differs.

The words are the page's and the command line's. They serve an error and a hint alike.
"""

from typing import NamedTuple

from bohnen.coach.reasons import Kind, Reason, sown_over
from bohnen.game import Game, Termination
from bohnen.rules import Pit, Side

Value = int | Side | tuple[int, ...]

LISTED_PITS = 3
"""The pits of a longer chain are counted, not named."""
_LAP = 12


KEYS = (
    *("missed-capture", "captures-less-now", "pit-saved", "pit-built", "missed-threat"),
    *("misses-target", "empties-target", "changes-target"),
    *("pit-broken", "sows-over"),
)
"""The sentences that are about pits alone."""
KEYS_ABOUT_A_SIDE = (
    *("ignored-threat", "allowed-capture", "leaves-targets", "allowed-threat", "bait"),
    *("captures-several", "captures-less"),
    *("starves", "plays-on", "feeds", "sweeps", "sweeps-instead"),
    *("ends-with", "ends-starved", "ends-sweeping", "ends-with-more"),
    *("cannot-wait", "sows-over-later", "keeps-only", "keeps-more", "keeps-less"),
)
"""The sentences whose subject is the side `who`."""
PHRASES = ("targets", "chain", "count", "counts", "only", "nothing")
"""The parts of a sentence whose words depend on their values."""


class Sentence(NamedTuple):
    key: str
    values: dict[str, Value]


class Phrase(NamedTuple):
    key: str
    values: dict[str, int | tuple[int, ...]]


def gap_values(sentence: Sentence) -> dict[str, Value | Phrase]:
    """What fills the gaps in a sentence's words."""
    values: dict[str, Value | Phrase] = {**sentence.values}
    if isinstance(pits := sentence.values.get("targets"), tuple):
        key = "chain" if len(pits) > LISTED_PITS else "targets"
        values["targets"] = Phrase(key, {"pits": pits, "count": len(pits)})
    if isinstance(counts := sentence.values.get("counts"), tuple):
        key = "counts" if len(counts) > 1 else "count"
        values["counts"] = Phrase(key, {"counts": counts, "count": counts[0]})
    if sentence.key.startswith("captures-less") and isinstance(beans := values["beans"], int):
        values["beans"] = Phrase("only" if beans else "nothing", {"count": beans})
    return values


def sentences(reason: Reason) -> tuple[Sentence, Sentence]:
    if reason.targets:
        return _of_a_capture(reason)
    return _of_an_ending(reason) if reason.reaches_a_store else _of_beans_kept(reason)


def _say(key: str, **values: Value) -> Sentence:
    return Sentence(key, values)


def _of_a_capture(reason: Reason) -> tuple[Sentence, Sentence]:
    move, better = reason.line[0], reason.better_line[0]
    missed = reason.source in reason.side.pits
    pit, other = (better, move) if missed else (move, better)
    who = reason.side if missed else reason.side.other
    values: dict[str, Value] = {
        "pit": pit,
        "who": who,
        "source": reason.source or 0,
        "targets": reason.targets,
        "won": reason.won,
        "moves": reason.plies,
        "later": reason.plies - 1,
    }
    contrast = _say("captures-less", pit=other, who=who, beans=reason.instead)
    key = reason.kind.value
    match reason.kind:
        case Kind.MISSED_CAPTURE:
            contrast = _say("captures-less-now", pit=move, beans=reason.instead)
        case Kind.MISSED_THREAT | Kind.ALLOWED_THREAT if reason.beans > reason.won:
            key, values["beans"] = "captures-several", reason.beans
        case Kind.BIG_PIT:
            key = "pit-saved" if reason.source == move else "pit-built"
            values["held"] = reason.held
        case Kind.BAIT:
            values |= {"beans": reason.beans, "bait": reason.start.ply(move).won}
        case Kind.ALLOWED_CAPTURE | Kind.IGNORED_THREAT:
            contrast = _defence(reason, better) or contrast
            if (
                reason.kind is Kind.ALLOWED_CAPTURE
                and len(reason.targets) <= LISTED_PITS
                and reason.held < _LAP
            ):
                key = "leaves-targets"
                values["counts"] = tuple(map(reason.start.play(move).beans, reason.targets))
    return Sentence(key, values), contrast


def _defence(reason: Reason, better: Pit) -> Sentence | None:
    """How the better move takes the sting out of the reply, if it does so entirely."""
    source, start = reason.source, reason.start
    assert source is not None
    safe, unsafe = start.play(better), start.play(reason.line[0])
    if reason.instead or (safe.beans(source) and safe.ply(source).won):
        return None
    target = unsafe.ply(source).sown[-1]
    if safe.beans(source) != unsafe.beans(source):
        return _say("misses-target", pit=better, source=source, target=target)
    if better == target:
        return _say("empties-target", pit=better)
    return _say("changes-target", pit=better, target=target, beans=safe.beans(target))


def _of_an_ending(reason: Reason) -> tuple[Sentence, Sentence]:
    move, better, side, start = reason.line[0], reason.better_line[0], reason.side, reason.start
    if reason.kind is Kind.SWEEP:
        return _of_two_endings(reason)
    starved = reason.kind is Kind.STARVED
    pit, other, who = (move, better, side) if starved else (better, move, side.other)
    fed, unfed = (sum(start.play(each).row(who)) - sum(start.row(who)) for each in (other, pit))
    return (
        _say("starves", pit=pit, who=who, beans=reason.beans),
        _say("feeds", pit=other, who=who, beans=fed)
        if not starved and fed > 0 >= unfed
        else _say("plays-on", pit=other, who=who),
    )


def _of_two_endings(reason: Reason) -> tuple[Sentence, Sentence]:
    move, better, side = reason.line[0], reason.better_line[0], reason.side
    who, swept = _sweep(Game(reason.line, reason.start))
    who_instead, instead = _sweep(Game(reason.better_line, reason.start))
    gain = instead - swept if who is side else swept - instead
    if who and who is who_instead and gain == reason.instead - reason.beans:
        return (
            _say("sweeps", pit=move, who=who, beans=swept),
            _say("sweeps-instead", pit=better, who=who, beans=instead),
        )
    key = "ends-with" if not who else "ends-sweeping" if who is side else "ends-starved"
    return (
        _say(key, pit=move, who=side, beans=reason.beans, swept=swept),
        _say("ends-with-more", pit=better, who=side, beans=reason.instead),
    )


def _sweep(game: Game) -> tuple[Side | None, int]:
    """Who gets the last beans because the other row is empty, if anybody, and how many."""
    swept = sum(game.plies[-1].after.pits)
    is_starved = game.outcome and game.outcome.termination is Termination.EMPTY_ROW
    return game.turn.other if is_starved and swept else None, swept


def _of_beans_kept(reason: Reason) -> tuple[Sentence, Sentence]:
    move, better, side = reason.line[0], reason.better_line[0], reason.side
    more = reason.instead - reason.beans
    keeps_more = _say("keeps-more", pit=better, who=side, beans=more)
    if reason.source is None:
        return _say("keeps-only", pit=move, who=side, beans=reason.beans), keeps_more
    ours = reason.source in side.pits
    line, who = (reason.line, side) if ours else (reason.better_line, side.other)
    values: dict[str, Value] = {
        "pit": line[0],
        "who": who,
        "source": reason.source,
        "held": reason.held,
        "beans": sown_over(Game(line, reason.start).plies[-1]),
    }
    if reason.kind is Kind.GAVE_BEANS:
        key = "sows-over" if len(line) == 1 else "sows-over-later"
    else:
        key = "pit-broken" if reason.kind is Kind.BIG_PIT else "cannot-wait"
    keeps_less = _say("keeps-less", pit=move, who=side, beans=more)
    return Sentence(key, values), keeps_more if ours else keeps_less
