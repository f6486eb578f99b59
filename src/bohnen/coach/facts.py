"""Puts a counted fact into sentences. Each of them is true by itself, against every defence."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bohnen.coach.counting import Branch, Count, sown_over, threats
from bohnen.coach.reasons import (
    Arrow,
    Reason,
    ReasonKind,
    Sentence,
    allowed_kind,
    arrow_of,
    giving_kind,
    missed_kind,
    sentence,
    targets_of,
)
from bohnen.rules import PITS, Pit, Ply, Position, Side

LISTED_PITS = 3
"""A longer chain is named by its ends."""


@dataclass(frozen=True, slots=True)
class Fact:
    """Within so many plies, a side's count comes to `forced`, or else to `better_forced`."""

    what: Count
    plies: int
    side: Side
    line: Branch
    better_line: Branch
    forced: int
    better_forced: int

    @property
    def start(self) -> Position:
        return self.line.start

    @property
    def move(self) -> Pit:
        return self.line.plies[0].pit

    @property
    def better(self) -> Pit:
        return self.better_line.plies[0].pit


def tell(fact: Fact) -> Reason:
    is_movers = fact.plies % 2
    match fact.what:
        case Count.CAPTURED:
            return _missed_capture(fact) if is_movers else _allowed_capture(fact)
        case Count.SWEPT:
            return _missed_starving(fact) if is_movers else _starving(fact)
        case Count.SOWN_OVER:
            return replace(_giving(fact) if is_movers else _missed_squeeze(fact), counts_rows=True)
    return _sum(fact)


def _reason(
    fact: Fact,
    kind: ReasonKind,
    facts: Sequence[Sentence],
    contrast: Sequence[Sentence],
    arrow: Arrow | None = None,
    clue: Sentence | None = None,
) -> Reason:
    lines = fact.line.line, fact.better_line.line
    clues = (clue,) if clue else tuple(facts)
    return Reason(kind, fact.start, *lines, True, tuple(facts), tuple(contrast), clues, arrow)


def _capture(key: str, pit: Pit, capture: Ply, **more: int | tuple[int, ...]) -> Sentence:
    targets = targets_of(capture)
    return sentence(
        key, pit=pit, who=capture.side, source=capture.pit, won=capture.won, targets=targets, **more
    )


def _captures_if_any(ply: Ply) -> list[Sentence]:
    return [sentence("captures", pit=ply.pit, won=ply.won)] if ply.won else []


def _missed_capture(fact: Fact) -> Reason:
    line, better_line = fact.line.plies, fact.better_line.plies
    first, kind = better_line[0], missed_kind(fact.start, fact.move, better_line)
    now = sentence("captures-now", pit=first.pit, won=first.won, targets=targets_of(first))
    rest = fact.better_forced - first.won
    if len(line) == 1 or fact.plies == 1:
        less = sentence("captures-less", pit=fact.move, only=fact.forced)
    else:
        less = sentence(
            "held-to", pit=fact.move, answer=line[1].pit, who=fact.side, most=fact.forced
        )
    if not rest:
        clue = sentence("misses-capture", pit=fact.move, beans=first.won)
        return _reason(fact, kind, [now], [less], arrow_of((), first), clue)
    follow_up, arrow = _follow_up(better_line, 1, rest)
    opening = _captures_if_any(first) or [sentence("prepares", pit=first.pit)]
    clue = sentence("misses-later", pit=fact.move, beans=fact.better_forced, moves=2)
    return _reason(fact, kind, [*opening, follow_up], [less], arrow, clue)


def _follow_up(line: Sequence[Ply], made: int, beans: int) -> tuple[Sentence, Arrow | None]:
    """After so many plies of the line, the last to move is sure to capture `beans` next time."""
    last, pits = line[made - 1], tuple(ply.pit for ply in line[:made])
    more = "-more" if last.won else ""
    told = sentence(f"opens{more}", after=pits, who=last.side, beans=beans, total=last.won + beans)
    sure = [threat for threat in threats(last.after) if threat.won >= beans]
    if not sure:
        return told, arrow_of(line[:-1], line[-1])
    threat = next((each for each in sure if each.pit == line[-1].pit), sure[0])
    told = sentence(
        f"threatens{more}", source=threat.pit, targets=targets_of(threat), **told.values
    )
    return told, arrow_of(line[:made], threat)


def _allowed_capture(fact: Fact) -> Reason:
    line, better, who = fact.line.plies, fact.better_line.plies[0], fact.side
    move, reply = line[:2]
    kind = allowed_kind(fact.start, line, better)
    arrow: Arrow | None = arrow_of([move], reply)
    if reply.won:
        facts = [_reply(kind, move, reply)]
    else:
        facts = _captures_if_any(move) if kind is ReasonKind.BAIT else []
        facts.append(sentence("answer-prepares", pit=move.pit, who=who, answer=reply.pit))
    if rest := fact.forced - reply.won:
        follow_up, arrow = _follow_up(line, 2, rest)
        facts.append(follow_up)
    key = "safe" if fact.plies == 2 else "safe-twice"
    key = f"captures-{key}" if better.won and better.won != move.won else key
    safe = sentence(key, pit=better.pit, won=better.won, who=who, most=fact.better_forced)
    if fact.plies == 2 and not (fact.better_forced or better.won or move.won):
        safe = _defence(move, reply, better)
    return _reason(fact, kind, facts, [safe], arrow)


def _reply(kind: ReasonKind, move: Ply, reply: Ply) -> Sentence:
    if kind is ReasonKind.BAIT:
        return _capture("bait", move.pit, reply, bait=move.won)
    if kind is ReasonKind.IGNORED_THREAT:
        return _capture("ignores-threat", move.pit, reply)
    targets = targets_of(reply)
    if len(targets) > LISTED_PITS or reply.held >= len(PITS):
        return _capture("allows-capture", move.pit, reply, held=reply.held)
    return _capture("leaves-targets", move.pit, reply, counts=tuple(map(move.after.beans, targets)))


def _defence(move: Ply, reply: Ply, better: Ply) -> Sentence:
    """How the better move takes the sting out of the reply."""
    source, target = reply.pit, reply.sown[-1]
    if better.pit == target:
        return sentence("empties-target", pit=better.pit)
    held, left = better.after.beans(source), better.after.beans(target)
    if held == move.after.beans(source):
        return sentence("changes-target", pit=better.pit, target=target, beans=left)
    return sentence("safe", pit=better.pit, who=reply.side, most=0)


def _starves(line: Branch, who: Side, beans: int, plies: int) -> Sentence:
    """`who` is left without a move, once the first or the first two of these plies are made."""
    made = line.plies[: 2 - plies % 2]
    values = {"pit": made[0].pit, "answer": made[-1].pit, "beans": beans}
    key = "starves" if len(made) == 1 else "answer-starves"
    if len(line.plies) == len(made):
        return sentence(key, who=who, **values)
    return sentence(f"{key}-soon", who=who, left=sum(made[-1].after.row(who)), **values)


def _not_starved(fact: Fact, pit: Pit, who: Side, swept: int) -> Sentence:
    if swept:
        return sentence("starves-for-less", pit=pit, who=who, beans=swept, plies=fact.plies)
    return sentence("plays-on", pit=pit, who=who, plies=fact.plies)


def _starving(fact: Fact) -> Reason:
    who = fact.side.other
    starves = _starves(fact.line, who, fact.forced, fact.plies)
    contrast = _not_starved(fact, fact.better, who, fact.better_forced)
    return _reason(fact, ReasonKind.STARVED, [starves], [contrast])


def _missed_starving(fact: Fact) -> Reason:
    who, move = fact.side.other, fact.line.plies[0]
    starves = _starves(fact.better_line, who, fact.better_forced, fact.plies)
    contrast, arrow = _not_starved(fact, move.pit, who, fact.forced), None
    if not fact.forced and sown_over(move) > sown_over(fact.better_line.plies[0]):
        contrast = Sentence("feeds", contrast.values | {"beans": sown_over(move)})
        arrow = arrow_of((), move, is_capture=False)
    clue = sentence("misses-starving", pit=move.pit)
    return _reason(fact, ReasonKind.FED_ROW, [starves], [contrast], arrow, clue)


def _gives(ply: Ply, start: Position) -> Sentence:
    before, after = (sum(each.row(ply.side)) for each in (start, ply.after))
    key = "captures-but-gives" if ply.won else "gives"
    beans = sown_over(ply)
    return sentence(
        key, pit=ply.pit, who=ply.side, won=ply.won, beans=beans, row=before, left=after
    )


def _giving(fact: Fact) -> Reason:
    line, who = fact.line.plies, fact.side
    move, kind = line[0], giving_kind(line, fact.better_line.plies)
    facts = [_gives(move, fact.start)] if sown_over(move) else []
    arrow = arrow_of((), move, is_capture=False)
    if rest := fact.forced - sown_over(move):
        key = "answer-squeezes-more" if facts else "answer-squeezes"
        pits = {"pit": move.pit, "answer": line[1].pit}
        facts.append(sentence(key, who=who, beans=rest, total=fact.forced, **pits))
        arrow = arrow_of(line[:-1], line[-1], is_capture=False)
        keeps = sentence("waits-twice", pit=fact.better, who=who, most=fact.better_forced)
    else:
        given = sown_over(fact.better_line.plies[0])
        keeps = sentence("gives-less" if given else "gives-none", pit=fact.better, beans=given)
    return _reason(fact, kind, facts, [keeps], arrow)


def _missed_squeeze(fact: Fact) -> Reason:
    line, better_line, who = fact.line.plies, fact.better_line.plies, fact.side
    key = "squeezes" if fact.plies == 2 else "squeezes-soon"
    squeezes = sentence(key, pit=fact.better, who=who, beans=fact.better_forced)
    if fact.plies == 2 and len(line) == 2:
        key = "answer-gives-less" if fact.forced else "answer-waits"
        waits = sentence(key, pit=fact.move, who=who, answer=line[1].pit, beans=fact.forced)
    else:
        waits = sentence("waits-twice", pit=fact.move, who=who, most=fact.forced)
    giving = max(range(1, len(better_line), 2), key=lambda at: sown_over(better_line[at]))
    arrow = arrow_of(better_line[:giving], better_line[giving], is_capture=False)
    clue = sentence("misses-squeeze", pit=fact.move)
    return _reason(fact, giving_kind(better_line, line), [squeezes], [waits], arrow, clue)


def _sum(fact: Fact) -> Reason:
    """No single fact is large enough, so the whole count is told."""
    line, who = fact.line.plies, fact.side
    counted, name = ("holds", "beans") if fact.what is Count.HOLDING else ("leads", "lead")
    key = counted if fact.plies == 2 else f"{counted}-soon"
    told = sentence(key, pit=fact.move, answer=line[1].pit, who=who, **{name: fact.forced})
    more = sentence(
        f"{counted}-more", pit=fact.better, who=who, plies=fact.plies, **{name: fact.better_forced}
    )
    if fact.line.ending and fact.better_line.ending:
        return _reason(fact, ReasonKind.SWEEP, [told], [more])
    if fact.line.count(Count.SWEPT, who.other):
        return _reason(fact, ReasonKind.STARVED, [told], [more])
    if fact.better_line.count(Count.SWEPT, who):
        return _reason(fact, ReasonKind.FED_ROW, [told], [more])
    if fact.what is Count.HOLDING:
        return replace(_reason(fact, ReasonKind.GAVE_BEANS, [told], [more]), counts_rows=True)
    own = [each.count(Count.CAPTURED, who) for each in (fact.line, fact.better_line)]
    lost = [each.count(Count.CAPTURED, who.other) for each in (fact.line, fact.better_line)]
    is_missed = own[1] - own[0] > lost[0] - lost[1]
    kind = ReasonKind.MISSED_THREAT if is_missed else ReasonKind.ALLOWED_THREAT
    return _reason(fact, kind, [told], [more])
