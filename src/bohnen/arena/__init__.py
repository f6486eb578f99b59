"""Bots and matches.

`players` reads who plays, and `bots` has the usual opponents. A bot runs in a `host` process, which
its `seat` watches; there `loading` makes it from a file, and `uci_client` from a program. The
`referee` plays a `schedule`'s games, `results` counts them, `report` writes them down, and `match`
does all of that. Nothing is imported here, because every host starts by importing this package.
"""
