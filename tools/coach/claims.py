"""Checks each sentence of a reason by the rules, with no help from the code that found it.

A countable reason is checked against every defence. Any other is checked along its two lines.
"""

from collections.abc import Callable
from dataclasses import replace
from types import SimpleNamespace

from bohnen import Game, Side, Termination
from bohnen.coach.reasons import Reason, Sentence
from bohnen.rules import Pit, Ply

Test = Callable[[Game], bool]


def after(game: Game, *pits: Pit) -> Game:
    return Game((*game.moves, *pits), game.start)


def can_force(side: Side, game: Game, plies: int, test: Test) -> bool:
    """Whether a side can make the test hold after so many plies in all, or at the game's end."""
    if game.outcome or len(game.moves) >= plies:
        return test(game)
    ways = (can_force(side, after(game, pit), plies, test) for pit in game.legal_moves())
    return any(ways) if game.turn is side else all(ways)


def captured(game: Game, side: Side) -> int:
    return sum(ply.won for ply in game.plies if ply.side is side)


def given(ply: Ply) -> int:
    return sum(pit not in ply.side.pits for pit in ply.sown)


def holding(game: Game, side: Side) -> int:
    return game.position.store(side) + sum(game.position.row(side))


def lead(game: Game, side: Side) -> int:
    return game.position.store(side) - game.position.store(side.other)


def lost_by_starving(game: Game, side: Side) -> int:
    is_empty = game.outcome and game.outcome.termination is Termination.EMPTY_ROW
    return sum(game.positions[-1].pits) if is_empty and game.turn is side else 0


def shown_cost(reason: Reason) -> int:
    """What the ends of the two lines differ by, in the stores or in row and store."""
    me = reason.start.turn
    played, better = (Game(line, reason.start) for line in (reason.line, reason.better_line))
    return max(lead(better, me) - lead(played, me), 2 * (holding(better, me) - holding(played, me)))


def false_sentences(reason: Reason) -> list[Sentence]:
    check = _is_true if reason.is_countable else _shows
    return [each for each in (*reason.sentences, *reason.clue) if not check(reason, each)]


def _takes(ply: Ply, said: SimpleNamespace) -> bool:
    return ply.won == said.won and sorted(dict(ply.captures)) == sorted(said.targets)


def _next_plies(game: Game) -> list[Ply]:
    return [game.position.ply(pit) for pit in game.legal_moves()]


def _is_true(reason: Reason, sentence: Sentence) -> bool:
    said = SimpleNamespace(**sentence.values)
    start, me = reason.start, reason.start.turn
    game = Game(said.after if "after" in sentence.values else [said.pit], start)
    move, replies = game.plies[0], _next_plies(game)
    who: Side = getattr(said, "who", me)
    two_moves = 3 if who is me else 4
    if "answer" in sentence.values and not sentence.key.startswith("starves"):
        game = after(game, said.answer)
    if sentence.key.startswith("captures-safe") and move.won != said.won:
        return False

    match sentence.key:
        case "captures":
            return bool(move.won == said.won)
        case "captures-now":
            return _takes(move, said)
        case "captures-less":
            return bool(move.won == said.only)
        case "leaves-targets" | "allows-capture" | "ignores-threat" | "bait":
            reply = move.after.ply(said.source)
            passed = replace(start, turn=who)
            counts = tuple(map(move.after.beans, said.targets))
            return (
                who is reply.side
                and _takes(reply, said)
                and getattr(said, "counts", counts) == counts
                and getattr(said, "held", reply.held) == reply.held
                and getattr(said, "bait", move.won) == move.won
                and (sentence.key != "ignores-threat" or passed.ply(said.source).won >= said.won)
            )
        case "empties-target" | "changes-target":
            holds = "target" not in sentence.values or move.after.beans(said.target) == said.beans
            return holds and not any(reply.won for reply in replies)
        case "safe" | "captures-safe":
            return bool(max((reply.won for reply in replies), default=0) == said.most)
        case "safe-twice" | "captures-safe-twice" | "held-to":
            return can_force(who.other, game, two_moves, lambda g: captured(g, who) <= said.most)
        case "prepares" | "answer-prepares":
            return can_force(who, game, two_moves, lambda g: captured(g, who) > 0)
        case "threatens" | "threatens-more" | "opens" | "opens-more":
            if sentence.key.startswith("threatens"):
                threat = replace(game.position, turn=who).ply(said.source)
                if sorted(dict(threat.captures)) != sorted(said.targets):
                    return False
            return captured(game, who) + said.beans == said.total and can_force(
                who, game, two_moves, lambda g: captured(g, who) >= said.total
            )
        case "starves" | "answer-starves":
            return bool(game.outcome and lost_by_starving(game, who) == said.beans)
        case "starves-soon" | "answer-starves-soon":
            return sum(game.position.row(who)) == said.left and can_force(
                who.other,
                game,
                len(game.moves) + 2,
                lambda g: lost_by_starving(g, who) >= said.beans,
            )
        case "plays-on" | "starves-for-less":
            most = getattr(said, "beans", 0)
            return can_force(who, game, said.plies, lambda g: lost_by_starving(g, who) <= most)
        case "gives" | "captures-but-gives":
            rows = sum(start.row(me)), sum(move.after.row(me))
            return (given(move), move.won, *rows) == (said.beans, said.won, said.row, said.left)
        case "feeds":
            return given(move) == said.beans and can_force(
                who, game, said.plies, lambda g: not lost_by_starving(g, who)
            )
        case "gives-less" | "gives-none":
            return bool(given(move) == said.beans)
        case "squeezes" | "answer-squeezes" | "answer-squeezes-more":
            if "total" in sentence.values and given(move) + said.beans != said.total:
                return False
            return game.turn is who and min(map(given, _next_plies(game))) == said.beans > 0
        case "answer-waits" | "answer-gives-less":
            return bool(given(game.plies[-1]) == said.beans)
        case "squeezes-soon":
            return can_force(me, game, 4, lambda g: sum(map(given, g.plies[1::2])) >= said.beans)
        case "waits-twice":
            own = slice(who is not me, None, 2)
            return can_force(
                who, game, two_moves, lambda g: sum(map(given, g.plies[own])) <= said.most
            )
        case "holds":
            return bool(holding(game, me) == said.beans)
        case "holds-soon":
            return can_force(me.other, game, 4, lambda g: holding(g, me) <= said.beans)
        case "leads-soon":
            return can_force(me.other, game, 4, lambda g: lead(g, me) <= said.lead)
        case "leads-more":
            return can_force(me, game, 4, lambda g: lead(g, me) >= said.lead)
        case "holds-more":
            return can_force(me, game, said.plies, lambda g: holding(g, me) >= said.beans)
    return _is_a_missed_chance(reason, sentence.key, said)


def _is_a_missed_chance(reason: Reason, key: str, said: SimpleNamespace) -> bool:
    me = reason.start.turn
    played, better = (Game(line[:1], reason.start) for line in (reason.line, reason.better_line))
    counts: dict[str, Callable[[Game], int]] = {
        "misses-capture": lambda game: captured(game, me),
        "misses-later": lambda game: captured(game, me),
        "misses-starving": lambda game: lost_by_starving(game, me.other),
        "misses-squeeze": lambda game: sum(map(given, game.plies[1::2])),
    }
    beans = getattr(said, "beans", None) or reason.facts[0].values["beans"]
    assert isinstance(beans, int)
    chances = [
        can_force(me, game, reason.plies, lambda end: counts[key](end) >= beans)
        for game in (played, better)
    ]
    return chances == [False, True]


def _shows(reason: Reason, sentence: Sentence) -> bool:
    said = SimpleNamespace(**sentence.values)
    me = reason.start.turn
    played, better = (Game(line, reason.start) for line in (reason.line, reason.better_line))
    game = played if said.pit == reason.line[0] else better
    if getattr(said, "moves", None) not in (None, (reason.plies + 1) // 2):
        return False
    match sentence.key:
        case "later-captures":
            return bool(captured(game, said.who) == said.beans)
        case "later-captures-less":
            return bool(captured(game, said.who) == said.only)
        case "later-starves":
            return bool(game.outcome and lost_by_starving(game, said.who) == said.beans)
        case "later-plays-on":
            return not lost_by_starving(game, said.who)
        case "later-ends":
            return bool(game.outcome and holding(game, me) == said.beans)
        case "later-holds" | "later-holds-more":
            return bool(holding(game, me) == said.beans)
        case "misses-later":
            return bool(captured(played, me) < captured(better, me) == said.beans)
    return sentence.key == "misses-starving" and lost_by_starving(better, me.other) > 0


def count_shows(game: Game, move: Pit, better: Pit, cost: int) -> bool:
    """Whether plain counting to some depth of up to four plies shows half of the cost."""
    me, start = game.turn, game.position

    def count(line: Game, plies: int, total: Callable[[Game], int]) -> int:
        if line.outcome or len(line.moves) == plies:
            return total(line)
        counts = [count(after(line, pit), plies, total) for pit in line.legal_moves()]
        return max(counts) if line.turn is me else min(counts)

    totals: list[Callable[[Game], int]] = [
        lambda end: lead(end, me),
        lambda end: 2 * holding(end, me),
    ]
    return any(
        count(Game([better], start), plies, total) - count(Game([move], start), plies, total)
        >= cost / 2
        for plies in range(1, 5)
        for total in totals
    )
