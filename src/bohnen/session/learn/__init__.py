"""Lessons, puzzles, the player's own mistakes, and progress."""
