"""The dialog that takes records, backups and links, and first shows what they hold."""

from __future__ import annotations

import base64
from collections.abc import Generator
from dataclasses import dataclass, field
from typing import TypedDict

from bohnen.errors import BohnenError
from bohnen.notation.decoding import plain_text
from bohnen.notation.limits import require_size
from bohnen.notation.reader import link_to_follow
from bohnen.session.core.flow import Dialog, Job, call
from bohnen.session.core.forms import Fields, read_form, write_form
from bohnen.session.core.texts import Text, problem_text, text
from bohnen.session.core.views import Action, Call, SideName, action, offered
from bohnen.session.games.saved import new_id
from bohnen.session.routes import GamesRoute, PlayRoute, route_at
from bohnen.session.transfer.importing import Batch
from bohnen.session.transfer.preview import Preview, is_short, preview_of, refusal

NamedContents = list[tuple[str, str | bytes]]
"""Files by their names, or a typed text without one."""
_chosen: dict[str, NamedContents] = {}
"""The files chosen last. They are too large to go along with requests."""


class ChosenFile(TypedDict):
    name: str
    content: str
    """Its bytes in base64."""


class ImportPanel(TypedDict):
    label: Text | str
    text: str
    names: dict[SideName, str] | None
    has_files: bool
    is_reading: bool
    preview: Preview | None
    actions: list[Action]


@dataclass
class ImportDialog(Dialog):
    name = "import"
    files: list[str] = field(default_factory=list)
    """The names of the chosen files. They stand in front of the typed text, which stays stored."""
    choice: str = ""
    """Their key in `_chosen`."""
    preview: Preview | None = None
    task: str | None = "preview"
    """The job that is wanted: `preview` or `import`."""
    revision: int = 0
    cleared: Fields = field(default_factory=dict)

    def panel(self) -> ImportPanel:
        form, preview = self._form, self.preview
        names = preview and preview["names"]
        shown = preview["excerpt"] if preview and self.files else None
        is_filled = self.files or form.get("text")
        add = action(
            preview["label"] if preview else text("menu.import"), call(self.on_import), primary=True
        )
        return {
            "label": ", ".join(self.files)
            or text("transfer.pasted" if self.files else "transfer.text"),
            "text": (shown["text"] if shown else "") if self.files else form.get("text", ""),
            "names": {side: form.get(side, name) for side, name in names.items()}
            if names
            else None,
            "has_files": bool(self.files),
            "is_reading": bool(self.task and self.files),
            "preview": preview,
            "actions": offered(
                (True, add),
                (is_filled, action(text("transfer.clear"), call(self.on_clear))),
                (not is_filled and self.cleared, action(text("play.undo"), call(self.on_unclear))),
            ),
        }

    def job(self) -> Call | None:
        has_content = self.files or self._form.get("text", "").strip()
        # An import clears the text, and is wanted until its result has been taken.
        if not self.task or (self.task == "preview" and not has_content):
            return None
        return call(self.job_read, task=self.task, revision=self.revision)

    def on_type(self, typed: str) -> None:
        """The preview waits for a pause, or it would object to each half-typed move."""
        self.files, self.task = [], None
        if is_short(typed):
            self._save(self._form | {"text": typed})
        else:
            self._take_files([("", typed)])
        if not typed.strip():
            self.preview = None

    def on_rename(self, side: SideName, typed: str) -> None:
        self._save(self._form | {side: typed})

    def on_pause(self) -> None:
        if self.task != "import":
            self._read("preview")

    def on_paste(self, pasted: str) -> None:
        """Beside the field. It is added to what has been typed, and a link opens at once."""
        typed = self._form.get("text", "").rstrip()
        if not is_short(pasted):
            self._take_files([("", pasted)])
        elif link := _link_in(pasted):
            self.page.go(route_at(link))
        else:
            self.on_type(f"{typed}\n{pasted}" if typed else pasted)
            self._read("preview")

    def on_choose(self, files: list[ChosenFile]) -> None:
        self._take_files([(file["name"], base64.b64decode(file["content"])) for file in files])

    def on_clear(self) -> None:
        if self.files:
            self.files = []
        else:
            self.cleared = self._form or self.cleared
            self._save({})
        self.preview = None
        self._read("preview")

    def on_unclear(self) -> None:
        self._save(self.cleared)
        self._read("preview")

    def on_import(self) -> None:
        if self.task != "import":
            self._read("import")

    def job_read(self, task: str, revision: int) -> Job:
        storage, is_real = self.page.storage, task == "import"
        sources: NamedContents = (
            _chosen.get(self.choice, []) if self.files else [("", self._form.get("text", ""))]
        )
        batch = Batch(self.page, {k: v for k, v in self._form.items() if k != "text"})
        preview = yield from _read_all(batch, sources)
        if not is_real or preview["problem"]:
            storage.writes.clear()
            return call(self.on_previewed, preview=preview)
        self._save({"text": self._form.get("text", "")} if self.files else {})
        self.page.effects["settings"] |= batch.settings
        if preview["link"]:
            return call(self.on_go, place=route_at(preview["link"]).place())
        news = None if batch.single else batch.news(is_done=True)
        return call(self.on_imported, game=batch.game_to_open(), news=news)

    def on_previewed(self, preview: Preview) -> None:
        self.preview, self.task = preview, None

    def on_imported(self, game: str, news: list[Text] | None) -> None:
        self.task = None
        self.page.go(PlayRoute(game))
        if news is not None:
            self.page.go(GamesRoute(news=news))

    @property
    def _form(self) -> Fields:
        return read_form(self.page.storage, self.name)

    def _save(self, form: Fields) -> None:
        write_form(self.page.storage, self.name, form if any(form.values()) else {})

    def _read(self, task: str) -> None:
        self.task = task
        self.revision += 1

    def _take_files(self, files: NamedContents) -> None:
        self.files, self.choice, self.preview = [name for name, _ in files], new_id(), None
        _chosen.clear()
        _chosen[self.choice] = files
        # The names were typed for another game.
        self._save({"text": self._form.get("text", "")})
        self._read("preview")


def _link_in(written: str) -> str | None:
    try:
        return link_to_follow(written)
    except BohnenError:  # the preview will name it
        return None


def _read_all(batch: Batch, sources: NamedContents) -> Generator[None, None, Preview]:
    if not sources:  # the worker that had the files has been replaced
        return refusal(text("play.unreadableFile"))
    is_alone, written = len(sources) == 1, ""
    for name, content in sources:
        try:
            written = ""
            require_size(content)
            written = plain_text(content)
            if is_alone and (link := link_to_follow(written)):
                return preview_of(batch, written) | {
                    "link": link,
                    "label": text("transfer.openLink"),
                }
            yield from batch.read(written)
        except BohnenError as error:
            cause = problem_text(error)
            problem = text("transfer.inFile", name=name, cause=cause) if name else cause
            return refusal(problem, written, int(error.details.get("line", 0)), is_alone)
    return preview_of(batch, written if is_alone else None)
