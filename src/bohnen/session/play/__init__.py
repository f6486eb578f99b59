"""Playing a game: against the computer, at one device, or by link."""
