"""The stored games, and what several features need to know of them."""
