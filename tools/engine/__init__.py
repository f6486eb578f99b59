"""Builds the engine's data, and measures its speed and strength. See docs/engine.md."""
