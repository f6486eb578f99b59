"""What the menu reminds of. The page draws its entries itself, so they need no Python."""

from dataclasses import dataclass
from typing import TypedDict

from bohnen.session.core.flow import Dialog, Job, call
from bohnen.session.core.views import Call
from bohnen.session.games.reviews import due_mistakes
from bohnen.session.games.saved import all_games


class Reminders(TypedDict):
    mistakes: int
    friends: int
    """The games by link in which it is up to the player."""


@dataclass
class MenuDialog(Dialog):
    name = "menu"
    reminders: Reminders | None = None

    def panel(self) -> Reminders:
        return self.reminders or {"mistakes": 0, "friends": 0}

    def job(self) -> Call | None:
        return None if self.reminders else call(self.job_count)

    def job_count(self) -> Job:
        yield None
        storage = self.page.storage
        reminders: Reminders = {
            "mistakes": len(due_mistakes(storage, self.page.today)),
            "friends": sum(saved.keeps_a_friend_waiting for saved in all_games(storage)),
        }
        return call(self.on_counted, reminders=reminders)

    def on_counted(self, reminders: Reminders) -> None:
        self.reminders = reminders
