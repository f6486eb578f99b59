"""The proof's file: a few facts, then its lines in sorted order. docs/solver.md describes it."""

import math
import os
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from bohnen import BohnenError, Position, format_position, parse_position

PROOF_FILE = Path(__file__).with_name("proof.txt")
WIN, DRAW = 1, 0
_VERSION = "1"
_NO_MOVES = "-"


class ProofError(Exception):
    """The file cannot be read, or it is no proof."""


class Status(StrEnum):
    PROVEN = "proven"
    OPEN = "open"
    SPARE = "spare"
    """No leaf, but another move of the attacker's, for the case that the chosen one fails."""


class Line(NamedTuple):
    moves: str
    status: Status
    nodes: float
    """What a proven leaf took, and otherwise what seems to be left."""


@dataclass
class Document:
    start: Position = field(default_factory=Position)
    margin: int = WIN
    """What the attacker, who is to move at the start, is to force."""
    nodes: int = 0
    seconds: float = 0
    lines: list[Line] = field(default_factory=lambda: [Line("", Status.OPEN, 1)])

    def leaves(self) -> list[Line]:
        return [line for line in self.lines if line.status is not Status.SPARE]


def read_document(path: Path) -> Document:
    try:
        rows = path.read_text("utf-8-sig").splitlines()
    except (OSError, UnicodeError) as error:
        raise ProofError(f"cannot read {path}: {error}") from error
    facts, lines = {}, []
    for number, row in enumerate(rows, 1):
        try:
            match row.split():
                case ["#", name, value]:
                    facts[name] = value
                case [moves, status, nodes] if float(nodes) >= 0:
                    lines.append(Line(moves.removeprefix(_NO_MOVES), Status(status), float(nodes)))
                case [_, *_]:
                    raise ValueError
        except ValueError:
            form = "moves, proven or open or spare, and a number"
            raise ProofError(f"line {number} of {path} is not {form}: {row[:60]!r}") from None
    try:
        if facts["version"] != _VERSION:
            raise ProofError(f"{path} has version {facts['version']}, and not {_VERSION}")
        start, margin = parse_position(facts["start"]), int(facts["margin"])
        return Document(start, margin, int(facts["nodes"]), float(facts["seconds"]), lines)
    except KeyError as error:
        raise ProofError(f"{path} lacks the line '# {error.args[0]} …'") from None
    except (ValueError, BohnenError) as error:
        raise ProofError(f"the head of {path} is wrong: {error}") from error


def write_document(document: Document, path: Path) -> None:
    """Whoever is killed meanwhile leaves the earlier file."""
    facts = {
        "margin": document.margin,
        "nodes": document.nodes,
        "seconds": round(document.seconds),
        "start": format_position(document.start),
        "version": _VERSION,
    }
    rows = [f"# {name} {value}\n" for name, value in facts.items()]
    for moves, status, nodes in sorted(document.lines):
        rows.append(
            f"{moves or _NO_MOVES} {status} {math.ceil(nodes) if nodes < 1e9 else nodes:.10g}\n"
        )
    draft = path.with_suffix(".draft")
    with draft.open("w", encoding="utf-8") as file:
        file.writelines(rows)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
