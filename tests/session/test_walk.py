"""A player who presses anything, on any screen, meets no internal error and no missing text."""

import contextlib
import random
from datetime import date, timedelta
from itertools import islice
from typing import get_args

import pytest

from bohnen.coach import review
from bohnen.session.router import ScreenName
from tests.session.tab import FAR, LOST_GAME, START, RefusedError, Tab, played

HOLES = [*range(1, 13), "south", "north"]
KEYS = ["space", "hint", "undo", "refresh", "resume", "escape"]
MENU = [
    *({"type": "change_opponent", "opponent": each} for each in ("computer", "even", "person")),
    *({"type": "invite", "name": "Ann", "i_begin": each} for each in (True, False)),
    {"type": "new_game"},
    {"type": "one_device"},
]
NAMES = [*[""] * 8, "daily", "nonsense", START, f"{START}/AB", f"{START}/Aa", f"{START}/AA"]
SLICES_A_JOB = 10


class Walk:
    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.tab = played(LOST_GAME[: self.dice.choice([0, 9, 30, 36])])
        if seed % 2 and self.tab.games:
            self.tab.visit("#/review").work()
        self.friend = Tab()
        self.addresses = [f"#/{screen}" for screen in get_args(ScreenName)]
        self.links = ["#v=1&mode=two&n=0"]

    def step(self):
        weights = {
            self.press: 6,
            self.button: 7,
            self.key: 4,
            self.work: 5,
            self.control: 3,
            self.travel: 3,
            self.elsewhere: 1,
        }
        with contextlib.suppress(RefusedError):
            self.dice.choices(list(weights), list(weights.values()))[0]()
        self.addresses.append(self.tab.view["address"])
        if link := self.tab.effects.get("dialog", {}).get("value"):
            self.links.append(link)

    def press(self):
        inviting = self.tab.view["scene"]["inviting"]
        hole = self.dice.choice(inviting if inviting and self.dice.random() < 0.8 else HOLES)
        self.tab.send(self.dice.choice(["press"] * 9 + ["skip"]), hole=hole)

    def button(self):
        """Sometimes twice: a second tap can come before the button has gone."""
        if actions := self.tab._actions(self.tab.view):
            event, screen = self.dice.choice(actions)["event"], self.tab.screen
            self.tab._update(event)
            if self.dice.random() < 0.3 and self.tab.screen == screen:
                self.tab._update(event)

    def key(self):
        if self.dice.random() < 0.4:
            self.tab.send("step", plies=self.dice.choice([-FAR, -1, -1, 1, 1, FAR]))
        else:
            self.tab.send(self.dice.choice(KEYS))

    def work(self):
        """A long job is left unfinished, as by a player who does not wait."""
        state, view = self.tab.frames[-1]
        if view["job"]:
            asked = self.tab.answers("work", screen=view["screen"], state=state, job=view["job"])
            *_, answer = islice(asked, SLICES_A_JOB)
            asked.close()
            assert answer.get("error", {}).get("code") != "internal", answer
            if event := answer.get("progress") or answer.get("result"):
                self.tab._update(event)

    def control(self):
        """Those that a screen's renderer adds to the view's buttons."""
        tab, choice = self.tab, self.dice.choice
        match tab.screen, choice(range(4)):
            case "play", 0:
                tab.change_power(choice([1, 2]))
            case "play", 1:
                tab.settings["beginner"] = choice(["south", "north"])
                tab.send("change_beginner")
            case "play", 2:
                tab._update(choice(MENU))
            case "review" | "moves", _:
                tab.send("look", ply=choice(range(40)))
            case "analysis", _:
                tab.send("look", index=choice(range(10)))
            case "lessons", _:
                tab.send("choose", index=choice(range(len(tab.panel["choices"]))))
            case "why", _:
                tab.send("choose", better=choice([True, False]))
            case "editor", _:
                tab.send("set", hole=choice(HOLES), beans=choice([0, 0, 1, 12, 99]))

    def travel(self):
        screen = self.dice.choice(get_args(ScreenName))
        name = self.dice.choice([*NAMES, *(saved.id for saved in self.tab.games[-3:])])
        typed = f"#/{screen}/{name}"
        self.tab.visit(self.dice.choice([typed, typed, self.dice.choice(self.addresses)]))

    def elsewhere(self):
        """What happens outside the screen."""
        tab, link = self.tab, self.dice.choice(self.links[-3:])
        match self.dice.randrange(7):
            case 0:
                tab.today = str(date.fromisoformat(tab.today) + timedelta(self.dice.choice([1, 9])))
            case 1:
                tab.settings["autoMove"] ^= True
                tab.send("refresh")
            case 2:
                tab.visit(link[: self.dice.choice([None, None, -3, len(link) // 2])])
            case 3:
                if inviting := self.friend.visit(link).view["scene"]["inviting"]:
                    dialog = self.friend.press(inviting[0]).send("send").effects.get("dialog")
                    tab.visit(dialog["value"] if dialog else link)
            case 4:
                tab.ask("games")
                tab.ask("share", what="game")
            case 5 if tab.games:
                del tab.storage[self.dice.choice(tab.games).key]
                tab.send("refresh")
            case _:
                tab.go("", how="back")


@pytest.mark.parametrize("seed", range(4))
def test_no_way_through_the_screens_ends_in_an_internal_error(seed, monkeypatch):
    monkeypatch.setattr(review, "NODES_A_PLY", 200)
    walk, seen = Walk(seed), set()
    for _ in range(200):
        walk.step()
        seen.add(walk.tab.screen)
    assert len(seen) > 2
    assert not walk.tab.faults
