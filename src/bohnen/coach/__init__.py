"""Hints, game reviews, lessons and puzzles, as codes and numbers for the page to word."""

from bohnen.coach.hints import Hint, Hinting
from bohnen.coach.lessons import LESSONS, Attempt, Goal, Lesson, Miss, Step, lesson_step
from bohnen.coach.puzzles import (
    Puzzle,
    Theme,
    all_puzzles,
    find_puzzle,
    puzzle_of_the_day,
)
from bohnen.coach.review import Reviewing
from bohnen.coach.verdicts import Judgement, Margin, Review, Verdict

__all__ = [
    "LESSONS",
    "Attempt",
    "Goal",
    "Hint",
    "Hinting",
    "Judgement",
    "Lesson",
    "Margin",
    "Miss",
    "Puzzle",
    "Review",
    "Reviewing",
    "Step",
    "Theme",
    "Verdict",
    "all_puzzles",
    "find_puzzle",
    "lesson_step",
    "puzzle_of_the_day",
]
