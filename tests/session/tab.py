"""A browser tab without a browser: it does with Python's answers what `web/shell/` does."""

import json
from itertools import islice

from bohnen import bridge
from bohnen.notation import format_position, parse_moves
from bohnen.rules import Position, Side
from bohnen.session.core.route import Route
from bohnen.session.games.saved import GAME, replay
from bohnen.texts import say
from tests.session.catalogues import check_texts
from tests.session.samples import STORED, stored_in

LOST_GAME = "EfBcCbDdEbCdAcCbBeFfEaEcAbAfAcBeAaBb"
START = "6-6-6-6-6-6-6-6-6-6-6-6-0-0-S"
FAR = 10**6
STAND_INS = {name: name.title() for name in ("player", "computer", "friend", "south", "north")}


class RefusedError(Exception):
    pass


def forget_reviews():
    """As a new worker. The page keeps its last reviews, whatever nodes they had."""
    # Not at the top, since some tests watch what a tab imports.
    from bohnen.session.study import review

    review._reviewing.cache_clear()
    review._story.cache_clear()


class Tab:
    """Tabs that are given the same `storage` belong to one browser.

    `view` is the screen's. Events, `panel`, `buttons` and `work` go to the dialog, if one is open.
    """

    def __init__(self, address="", *, storage=None, **settings):
        self.storage = {} if storage is None else storage
        self.settings = {"power": 2, "beginner": "south", "autoMove": False, "newcomer": False}
        self.settings |= {"even": False, "autoMoveOffered": True} | settings
        self.today = "2027-03-01"
        self.missing_data = set()
        self.game_id = json.loads(self.storage.get("current", '{"id": ""}'))["id"]
        self.faults, self.notices, self.downloads, self.effects = {}, [], [], {}
        self.view = self.dialog = None
        self.history, self.ahead = [], []
        """The entries so far, and those for Forward. Each has a screen's place, then dialogs'."""
        self.visit(address)

    def answers(self, op, **arguments):
        """All answers to a request, which is asked again for as long as it lacks something."""
        own, data = f"game:{self.game_id}", {}
        stored = {"covers": "game", "stored": {own: self.storage.get(own)}}
        for _ in range(500):
            context = {"settings": self.settings, "game": self.game_id, "today": self.today}
            context |= {"data": data, "faults": self.faults, "stand_ins": STAND_INS}
            request = {"id": 1, "op": op, "arguments": arguments, "context": context, **stored}
            answer = json.loads(bridge.receive(json.dumps(request)), parse_constant=_no_json)
            try:
                while "progress" in answer:
                    yield answer
                    answer = json.loads(bridge.advance(), parse_constant=_no_json)
            finally:
                bridge.receive('{"cancel": 1}')
            if "needs" not in answer:
                yield answer
                return
            kind, name = answer["needs"].values()
            if kind == "storage":
                stored = {"covers": "all", "stored": self.storage}
            elif kind == "data":
                data[name] = name not in self.missing_data
        raise AssertionError(f"{op} never has all that it needs")

    def visit(self, address):
        """Follow an address or a game's link from outside the page."""
        return self._apply(self._ask("open", place=address, history="push"), is_from_outside=True)

    def go(self, place):
        """Open a route or an address, as the menu does."""
        place = place.place() if isinstance(place, Route) else place
        return self._apply(self._ask("open", place=place, history="push"))

    def back(self):
        if len(self.history) == 1:
            return self._apply(self._ask("open", place="", history="replace"))
        self.ahead.append(self.history.pop())
        return self._arrive(keeps_screen=self.dialog is not None)

    def forward(self):
        self.history.append(self.ahead.pop())
        return self._arrive(keeps_screen=len(self.history[-1]) > 1)

    def reload(self):
        return self._arrive(keeps_screen=False)

    def send(self, event, /, **arguments):
        return self.update({"type": event, **arguments})

    def update(self, event, view=None):
        view = view or self.top
        return self._apply(
            self._ask("update", place=view["place"], cache=view["cache"], event=event)
        )

    def press(self, *holes):
        for hole in holes:
            self.send("press", hole=hole)
        return self

    def click(self, label):
        """Press the button whose English label begins like this."""
        found = [each for each in self.actions if say(each["label"]).startswith(label)]
        assert found, f"There is no {label!r} among {self.buttons}"
        return self.update(found[0]["event"])

    def work(self, slices=None):
        """Let the job run to its end, or for some slices."""
        view = self.top
        if view["job"]:
            asked = self.answers("work", place=view["place"], cache=view["cache"], job=view["job"])
            answers = list(islice(asked, slices))
            asked.close()
            for answer in answers:
                if "progress" not in answer:
                    finished = self._take(answer)
                    self._take_effects(finished["effects"])
                    self.update(finished["event"])
                elif answer["progress"]:
                    self.update(answer["progress"])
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
    def top(self):
        return self.dialog or self.view

    @property
    def screen(self):
        return self.view["renderer"]

    @property
    def panel(self):
        return self.top["panel"]

    @property
    def actions(self):
        return _actions_in([self.top.get("status"), self.panel])

    @property
    def status(self):
        """The status line, in English."""
        status = self.view["status"]
        news = [self.effects["word"]] if "word" in self.effects else status.get("news", [])
        headline = [status["result"]["words"]] if "result" in status else []
        return say([*headline, *news, *status["next"]])

    @property
    def buttons(self):
        return [say(each["label"]) for each in self.actions]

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
        return {
            row["power"]: [t["games"] for t in row["tallies"]] for row in self.game_list["score"]
        }

    @property
    def game_list(self):
        """What Games would show."""
        (change,) = self._ask("open", place={"route": "games"}, history="push")["changes"]
        return change["dialog"]["panel"]

    def _ask(self, op, **arguments):
        *_, answer = self.answers(op, **arguments)
        return self._take(answer)

    def _take(self, answer):
        check_texts(answer)
        self.faults |= answer["faults"]
        if "error" in answer:
            assert answer["error"]["code"] != "internal", answer
            raise RefusedError(say(answer["error"]["text"]))
        for key, text in answer["writes"].items():
            self.faults.pop(key, None)
            if text is None:
                self.storage.pop(key, None)
            else:
                self.storage[key] = text
        return answer["result"]

    def _take_effects(self, effects):
        self.settings |= effects["settings"]
        self.notices += map(say, effects["notices"])
        self.downloads += [download["text"] for download in effects.get("downloads", [])]
        if "game" in effects:
            self.game_id = effects["game"]
            self.storage["current"] = json.dumps({"v": 1, "id": self.game_id})

    def _apply(self, update, is_from_outside=False):
        effects, changes = update["effects"], update["changes"]
        self._take_effects(effects)
        self.effects = effects
        for change in changes:
            if change["history"] == "back":
                self.back()
            elif "screen" in change:
                self._change_screen(change["screen"], change["history"], is_from_outside)
            else:
                self._change_dialog(change["dialog"], change["history"])
        if update["has_written"] and not any("screen" in change for change in changes):
            self.update({"type": "resume"}, self.view).effects = effects
        return self

    def _change_screen(self, view, how, is_from_outside):
        if how != "stay":
            while not is_from_outside and len(self.history[-1]) > 1:
                self.history.pop()
            is_same = (
                not is_from_outside
                and view["place"]["route"] == self.history[-1][0]["route"] == "play"
            )
            self.history += [[None]] * (how == "push" and not is_same)
            self.dialog, self.ahead = None, []
        self.view, self.history[-1] = view, [view["place"], *self.history[-1][1:]]

    def _change_dialog(self, view, how):
        below = self.history[-1] if how == "push" else self.history.pop()[:-1]
        self.history.append([*below, view["place"]])
        self.dialog, self.ahead = view, self.ahead if how == "stay" else []

    def _arrive(self, keeps_screen):
        screen, *dialogs = self.history[-1]
        self.dialog = None
        if keeps_screen:
            self.history[-1] = [self.view["place"], *dialogs]
        else:
            try:
                self._apply(self._ask("open", place=screen, history="stay"))
            except RefusedError as refusal:
                self.notices.append(str(refusal))
                self._apply(self._ask("open", place="", history="stay"))
        try:
            return (
                self._apply(self._ask("open", place=dialogs[-1], history="stay"))
                if dialogs
                else self
            )
        except RefusedError:
            self.history.pop()
            return self._arrive(keeps_screen=True)


def _actions_in(part):
    if isinstance(part, dict) and {"label", "event"} <= part.keys():
        return [part]
    inner = part.values() if isinstance(part, dict) else part if isinstance(part, list) else []
    return [action for each in inner for action in _actions_in(each)]


def _no_json(constant):
    raise AssertionError(f"the page cannot read {constant}")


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
