"""Looking into a game or a position: review, analysis board, editor and reasons."""
