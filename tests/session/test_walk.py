"""A player who presses anything, on any screen, meets no internal error and no missing text."""

import contextlib
import random
from datetime import date, timedelta

from bohnen.coach import review
from bohnen.session import routes
from tests.session.tab import FAR, LOST_GAME, START, RefusedError, Tab, played
from tests.session.test_friends import sent

HOLES = [*range(1, 13), "south", "north"]
KEYS = ["space", "hint", "undo", "refresh", "escape"]
MENU = [
    *({"type": "change_opponent", "opponent": each} for each in ("computer", "even", "person")),
    {"type": "new_game"},
]
NAMES = [*[""] * 8, "daily", "nonsense", START, f"{START}/AB", f"{START}/Aa", f"{START}/AA"]
SLICES_A_JOB = 10
SCREENS = [route.name for route in routes.SCREENS]
DIALOGS = [route for route in routes.DIALOGS if route is not routes.WhichGameRoute]


class Walk:
    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.tab = played(LOST_GAME[: self.dice.choice([0, 9, 30, 36])])
        if seed % 2 and self.tab.games:
            self.tab.visit("#/review").work()
        self.friend = Tab()
        self.addresses = [f"#/{screen}" for screen in SCREENS]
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
            self.open_dialog: 2,
            self.retrace: 2,
        }
        if self.tab.dialog:
            weights = {self.button: 3, self.work: 2, self.fill_in: 2, self.retrace: 2}
        with contextlib.suppress(RefusedError):
            self.dice.choices(list(weights), list(weights.values()))[0]()
        self.addresses.append(self.tab.view["address"])

    def press(self):
        inviting = self.tab.view["scene"]["inviting"]
        hole = self.dice.choice(inviting if inviting and self.dice.random() < 0.8 else HOLES)
        self.tab.send(self.dice.choice(["press"] * 9 + ["skip"]), hole=hole)

    def button(self):
        """Sometimes twice: a second tap can come before the button has gone."""
        if actions := self.tab.actions:
            event, screen = self.dice.choice(actions)["event"], self.tab.top["place"]["route"]
            self.tab.update(event)
            if self.dice.random() < 0.3 and self.tab.top["place"]["route"] == screen:
                self.tab.update(event)

    def key(self):
        if self.dice.random() < 0.4:
            self.tab.send("step", plies=self.dice.choice([-FAR, -1, -1, 1, 1, FAR]))
        else:
            self.tab.send(self.dice.choice(KEYS))

    def work(self):
        """A long job is left unfinished, as by a player who does not wait."""
        self.tab.work(SLICES_A_JOB)

    def open_dialog(self):
        if self.tab.screen == "play":
            self.tab.go(self.dice.choice(DIALOGS)())

    def fill_in(self):
        tab, choice = self.tab, self.dice.choice
        match tab.dialog["renderer"]:
            case "invite":
                tab.send("type", field="beginner", typed=choice(["me", "friend"])).send("start")
            case "send" if link := tab.panel["link"]:
                self.links.append(link)
                tab.send("sent", link=link)
            case "import":
                tab.send("paste", pasted=choice(["1. E f", "2. C", "x", *self.links[-1:]]))
            case "this_game" if tab.panel["names"]:
                tab.send("rename", side=choice(["south", "north"]), typed=choice(["", "Ida"]))

    def retrace(self):
        tab, own = self.tab, self.tab.game_id
        is_stored = f"game:{own}" in tab.storage and not tab.saved.is_blank
        self.dice.choice([tab.back, tab.reload, *[tab.forward] * bool(tab.ahead)])()
        assert not is_stored or tab.saved.original_id == own.partition("~")[0]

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
                tab.update(choice(MENU))
            case "review" | "moves", _:
                tab.send("jump", ply=choice(range(40)))
            case "analysis", _:
                tab.send("jump", index=choice(range(10)))
            case "lessons", _:
                tab.send("choose", index=choice(range(len(tab.panel["lessons"]))))
            case "why", _:
                tab.send("choose", better=choice([True, False]))
            case "editor", _:
                tab.send("set", hole=choice(HOLES), beans=choice([0, 0, 1, 12, 99]))

    def travel(self):
        screen = self.dice.choice(SCREENS)
        name = self.dice.choice([*NAMES, *(saved.id for saved in self.tab.games[-3:])])
        typed = f"#/{screen}/{name}"
        self.tab.visit(self.dice.choice([typed, typed, self.dice.choice(self.addresses)]))

    def elsewhere(self):
        """What happens outside the screen."""
        tab, link = self.tab, self.dice.choice(self.links[-3:])
        match self.dice.randrange(5):
            case 0:
                tab.today = str(date.fromisoformat(tab.today) + timedelta(self.dice.choice([1, 9])))
            case 1:
                tab.settings["autoMove"] ^= True
                tab.send("refresh")
            case 2:
                tab.visit(link[: self.dice.choice([None, None, -3, len(link) // 2])])
            case 3:
                if inviting := self.friend.visit(link).view["scene"]["inviting"]:
                    can_send = "Send my move" in self.friend.press(inviting[0]).buttons
                    tab.visit(sent(self.friend) if can_send else link)
            case 4 if tab.games:
                del tab.storage[self.dice.choice(tab.games).key]
                tab.send("refresh")


def test_no_way_through_the_screens_and_dialogs_ends_in_an_internal_error(monkeypatch):
    monkeypatch.setattr(review, "NODES_A_PLY", 200)
    wanted, seen = {route.name for route in (*routes.SCREENS, *DIALOGS)}, set()
    for seed in range(40):
        walk = Walk(seed)
        for _ in range(200):
            walk.step()
            seen.add(walk.tab.top["place"]["route"])
        assert not walk.tab.faults
        if seed >= 4 and seen >= wanted:
            break
    assert seen >= wanted
