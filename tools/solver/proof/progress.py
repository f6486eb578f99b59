"""What a proof's file shows so far, in words."""

import math

from bohnen import format_position
from tools.solver.proof.document import DRAW, WIN, Document, Status


def claim_text(document: Document) -> str:
    aims = {WIN: "wins", DRAW: "does not lose"}
    aim = aims.get(document.margin, f"gets a margin of {document.margin}")
    return f"{document.start.turn.name.title()} {aim} from {format_position(document.start)}"


def progress_text(document: Document) -> str:
    lines = document.leaves()
    left = [line.nodes for line in lines if line.status is Status.OPEN]
    spent = f"{document.nodes:.2e} nodes in {document.seconds / 3600:.2f} core-hours"
    if not left:
        return f"Proven: {claim_text(document)}. It took {spent}."
    if math.inf in left:
        return f"Not proven, since every move fails: {claim_text(document)}. It took {spent}."
    text = f"{len(lines) - len(left):,} of {len(lines):,} lines are proven, after {spent}."
    if not document.nodes:
        return text
    hours = sum(left) * document.seconds / document.nodes / 3600
    return f"{text} The forecast of the rest is {sum(left):.1e} nodes, or {hours:.2f} core-hours."
