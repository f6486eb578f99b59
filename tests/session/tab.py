"""A browser tab without a browser: it does with Python's answers what `web/shell/loop.js` does."""

import json
import re

from bohnen import bridge
from bohnen.notation import format_position, parse_moves
from bohnen.rules import Position, Side
from bohnen.session.games.saved import GAME, replay
from bohnen.texts import say
from tests.session.catalogues import check_texts
from tests.session.samples import STORED, stored_in

LOST_GAME = "EfBcCbDdEbCdAcCbBeFfEaEcAbAfAcBeAaBb"
START = "6-6-6-6-6-6-6-6-6-6-6-6-0-0-S"
FAR = 10**6


class RefusedError(Exception):
    pass


class Tab:
    """Tabs that are given the same `storage` belong to one browser."""

    def __init__(self, address="", *, storage=None, **settings):
        self.storage = {} if storage is None else storage
        self.settings = {"power": 2, "beginner": "south", "autoMove": False, "newcomer": False}
        self.settings |= {"even": False} | settings
        self.today = "2027-03-01"
        self.missing_data = set()
        self.game_id = json.loads(self.storage.get("current", '{"id": ""}'))["id"]
        self.frames, self.faults, self.notices, self.effects = [], {}, [], {}
        self.visit(address)

    def answers(self, op, **arguments):
        """All answers to a request, which is asked again for as long as it lacks something."""
        prefixes, data = [], {}
        for _ in range(500):
            stored = {
                prefix: {key: text for key, text in self.storage.items() if key.startswith(prefix)}
                for prefix in prefixes
            }
            context = {"settings": self.settings, "game": self.game_id, "today": self.today}
            context |= {"stored": stored, "data": data}
            request = {"id": 1, "op": op, "arguments": arguments, "context": context}
            answer = json.loads(bridge.receive(json.dumps(request)))
            try:
                while "progress" in answer:
                    yield answer
                    answer = json.loads(bridge.advance())
            finally:
                bridge.receive('{"cancel": 1}')
            if "needs" not in answer:
                yield answer
                return
            name = answer["needs"]["name"]
            if answer["needs"]["kind"] == "stored":
                prefixes.append(name)
            else:
                data[name] = name not in self.missing_data
        raise AssertionError(f"{op} never has all that it needs")

    def ask(self, op, **arguments):
        *_, answer = self.answers(op, **arguments)
        check_texts(answer)
        self.faults |= answer["faults"]
        if "error" in answer:
            assert answer["error"]["code"] != "internal", answer
            raise RefusedError(say(answer["error"]["text"]))
        for key, text in answer["writes"].items():
            if text is None:
                self.storage.pop(key, None)
            else:
                self.storage[key] = text
        return answer["result"]

    def visit(self, address):
        """Follow an address or a game's link."""
        is_link = re.search("=|%3d|^#v$", address, re.IGNORECASE)
        return self.go(address, {"link": address} if is_link else {})

    def go(self, address, seed=None, how="push"):
        if how == "back" and len(self.frames) > 1:
            self.frames.pop()
            return self.reload()
        outcome = self.ask("open", address=address, seed=seed or {})
        if how == "push":
            self.frames.append(None)
        return self._show(outcome)

    def reload(self):
        return self.send("resume")

    def send(self, event, /, **arguments):
        return self._update({"type": event, **arguments})

    def press(self, *holes):
        for hole in holes:
            self.send("press", hole=hole)
        return self

    def click(self, label):
        """Press the button whose English label begins like this."""
        found = [each for each in self._actions(self.view) if say(each["label"]).startswith(label)]
        assert found, f"There is no {label!r} among {self.buttons}"
        return self._update(found[0]["event"])

    def work(self):
        """Let the view's job run to its end."""
        state, view = self.frames[-1]
        for answer in list(
            self.answers("work", screen=view["screen"], state=state, job=view["job"])
        ):
            assert "error" not in answer, answer
            if event := answer.get("progress") or answer.get("result"):
                self._update(event)
        return self

    def reply(self):
        """Let the computer move."""
        return self.press("north").work()

    def play(self, moves):
        """Play these letters, as the computer's own choice where it is its turn."""
        for pit in parse_moves(moves):
            if self.view["scene"]["inviting"] == ["north"]:
                self.send("thought", pit=pit).press("north")
            else:
                self.press(pit)
        return self

    def change_power(self, power):
        self.settings |= {"power": power, "even": False}
        return self.send("change_power", power=power)

    @property
    def view(self):
        return self.frames[-1][1]

    @property
    def screen(self):
        return self.view["screen"]

    @property
    def panel(self):
        return self.view["panel"]

    @property
    def status(self):
        """The status line, in English."""
        status = self.view["status"]
        news = [self.effects["word"]] if "word" in self.effects else status.get("news", [])
        headline = [status["result"]["headline"]] if "result" in status else []
        return say([*headline, *news, *status["next"]])

    @property
    def buttons(self):
        return [say(each["label"]) for each in self._actions(self.view)]

    @property
    def position(self):
        board = self.view["scene"]["board"]
        stores = board["stores"]["south"], board["stores"]["north"]
        return format_position(Position(tuple(board["pits"]), *stores, Side(board["turn"])))

    @property
    def names(self):
        return [say(self.view["scene"]["names"][side]) for side in ("south", "north")]

    def marked(self, kind):
        return [m["hole"] for m in self.view["scene"].get("marks", []) if m["kind"] == kind]

    @property
    def saved(self):
        return GAME.decode(self.storage[f"game:{self.game_id}"])

    @property
    def games(self):
        """The stored games in which something has happened, oldest first."""
        games = [GAME.decode(text) for key, text in self.storage.items() if key.startswith("game:")]
        return [saved for saved in games if not saved.is_blank]

    @property
    def score(self):
        """Won, drawn and lost, by Power."""
        rows = self.ask("games")["score"]
        return {row["power"]: [tally["games"] for tally in row["tallies"]] for row in rows}

    def _update(self, event):
        state, view = self.frames[-1]
        return self._show(self.ask("update", screen=view["screen"], state=state, event=event))

    def _show(self, outcome):
        self.frames[-1] = outcome["state"], outcome["view"]
        self.effects = effects = outcome["effects"]
        self.settings |= effects["settings"]
        self.notices += map(say, effects["notices"])
        if "game" in effects:
            self.game_id = effects["game"]
            self.storage["current"] = json.dumps({"v": 1, "id": self.game_id})
        return self.go(**effects["trip"]) if "trip" in effects else self

    def _actions(self, part):
        if isinstance(part, dict) and {"label", "event"} <= part.keys():
            return [part]
        inner = part.values() if isinstance(part, dict) else part if isinstance(part, list) else []
        return [action for each in inner for action in self._actions(each)]


def played(moves, *, two=False, **settings):
    """A new browser's tab after these moves."""
    tab = Tab(beginner="north" if moves[:1].islower() else "south", **settings)
    if two:
        tab.send("change_opponent", opponent="person")
    return tab.play(moves)


def position_after(moves, start=START):
    return format_position(replay(start, moves).position)


def released_storage(name="storage.json"):
    """A sample of what version 1 stored, as the page hands it to Python."""
    return stored_in(STORED / "v1" / name)
