"""The page's only entry point: JSON in, JSON out, as `protocol.py` types it.

Each request brings its state along, so a restarted worker can answer it again. Long work is a
generator that yields between slices, and `advance` runs the next.
"""

import json
import traceback
from collections.abc import Generator
from typing import Any, cast

from bohnen.bridge.protocol import OPERATIONS, Answer, ErrorCode, Problem, Request
from bohnen.errors import BohnenError
from bohnen.session.core.page import Page
from bohnen.session.core.storage import NeedsError, Storage
from bohnen.session.core.texts import problem_text
from bohnen.session.router import all_slots, first_views

__all__ = ["advance", "first_views", "has_work", "receive"]

_Job = Generator[Any, None, Any]
_jobs: dict[int, tuple[Page, _Job]] = {}
_kept: dict[str, str | None] = {}


def receive(text: str) -> str:
    """Start a request, or with `{"cancel": id}` end one. Return its first answer, or ""."""
    request = json.loads(text)
    if "cancel" in request:
        _jobs.pop(request["cancel"], None)
        return ""
    page = Page(request["context"], _storage_of(request), all_slots)
    return _run_slice(request["id"], page, _job(page, request))


def has_work() -> bool:
    return bool(_jobs)


def advance() -> str:
    """Run one slice of the job that has waited longest, and return its answer."""
    request_id = next(iter(_jobs))
    return _run_slice(request_id, *_jobs.pop(request_id))


def _storage_of(request: Request) -> Storage:
    """A new copy each time, so that a running job keeps the storage as it found it."""
    global _kept
    if request["covers"] == "game":
        return Storage(request["stored"], is_whole=False)
    _kept = (_kept if request["covers"] == "changes" else {}) | request["stored"]
    return Storage(_kept)


def _job(page: Page, request: Request) -> _Job:
    result = OPERATIONS[request["op"]](page, **request["arguments"])
    return (yield from result) if isinstance(result, Generator) else result


def _run_slice(request_id: int, page: Page, job: _Job) -> str:
    answer: Answer = {"id": request_id}
    try:
        answer["progress"] = next(job)
        _jobs[request_id] = page, job
    except StopIteration as finished:
        answer["result"], answer["writes"] = finished.value, page.storage.writes
    except NeedsError as needs:
        answer["needs"] = {"kind": needs.kind, "name": needs.name}
    except BohnenError as error:
        answer["error"] = _problem(error)
    except Exception as error:
        # A fault of ours must cost one request, not the worker and with it every other.
        traceback.print_exc()
        answer["error"] = _problem(BohnenError(repr(error), "internal", text=repr(error)))
    if "progress" not in answer:
        answer["faults"] = page.storage.faults
    return json.dumps(answer)


def _problem(error: BohnenError) -> Problem:
    return {"code": cast(ErrorCode, error.code), "text": problem_text(error), "message": str(error)}
