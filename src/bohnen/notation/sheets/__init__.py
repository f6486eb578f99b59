"""The lenient reader: score sheets, tables and chats, as people type them.

A line that may hold the game's moves is played, or the error names it.
"""
