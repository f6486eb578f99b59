"""The computer opponent: `Engine.think` chooses a move, `Engine.analyse` values every move.

To see how, read `engine`, then `search` and `evaluator`. docs/engine.md has a map of the rest.
"""

from bohnen.ai.analysis import Analysis, MoveValue
from bohnen.ai.engine import Engine, Thinking
from bohnen.ai.powers import POWERS
from bohnen.ai.task import Limit

__all__ = ["POWERS", "Analysis", "Engine", "Limit", "MoveValue", "Thinking"]
