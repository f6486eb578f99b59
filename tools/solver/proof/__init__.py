"""The proof that the side that begins wins. See docs/solver.md."""
