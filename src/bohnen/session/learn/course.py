"""All lessons in their order, those on the rules first."""

from collections.abc import Collection

from bohnen.coach.lessons import LESSONS
from bohnen.coach.topics import Topic
from bohnen.session.core.texts import TextGroup

RULES_IDS = tuple(lesson.id for lesson in LESSONS)
STRATEGY_IDS = tuple(topic.value for topic in Topic)
LESSON_IDS = RULES_IDS + STRATEGY_IDS
LESSON_TITLE = TextGroup("lessons.titles", LESSON_IDS)


def next_lesson(done: Collection[str]) -> str | None:
    return next((lesson for lesson in LESSON_IDS if lesson not in done), None)
