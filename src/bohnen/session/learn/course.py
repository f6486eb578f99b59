"""All lessons in their order, those on the rules first, and which of them are done."""

from bohnen.coach.lessons import LESSONS
from bohnen.coach.reasons import ReasonKind
from bohnen.coach.topics import TOPIC_BY_KIND, Topic
from bohnen.session.core.storage import Storage
from bohnen.session.core.texts import Text, TextGroup
from bohnen.session.learn.solved import solved

RULES_IDS = tuple(lesson.id for lesson in LESSONS)
LESSON_IDS = (*RULES_IDS, *(topic.value for topic in Topic))
_TITLE = TextGroup("lessons.titles", LESSON_IDS)


def lesson_title(lesson: str) -> Text:
    return _TITLE(lesson)


def lesson_for(kind: ReasonKind) -> str:
    """The lesson that teaches how to avoid a kind of error."""
    return TOPIC_BY_KIND[kind].value


def next_lesson(storage: Storage) -> str | None:
    """The first lesson that is not done."""
    done = solved(storage, "lessons")
    return next((lesson for lesson in LESSON_IDS if lesson not in done), None)
