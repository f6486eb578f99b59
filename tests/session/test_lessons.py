import json

import pytest

from bohnen.coach.lessons import LESSONS
from bohnen.coach.strategy import all_exercises, exercises_on
from bohnen.coach.topics import Topic
from bohnen.notation import format_position
from bohnen.session.learn.course import LESSON_IDS
from bohnen.texts import say
from tests.session.tab import LOST_GAME, START, RefusedError, Tab, played, released_storage


def test_the_lessons_explain_a_miss_and_lead_to_a_new_game():
    tab = played(LOST_GAME).go("#/lessons")
    assert "landed in pit 3" in tab.press(1).status
    tab.click("Try again")
    for lesson in LESSONS:
        for step in lesson.steps:
            assert tab.position == format_position(step.position)
            assert tab.press(step.solution).status.startswith("Right!")
            tab.send("space")
    assert (tab.screen, tab.position) == ("play", START)
    assert json.loads(tab.storage["progress"])["lessons"] == [lesson.id for lesson in LESSONS]


def test_opening_the_lessons_ends_their_offer():
    assert Tab(newcomer=True).click("New here").send("escape").buttons == []


def solve(tab, exercise):
    line = ()
    while line not in exercise.ends:
        move_and_answer = exercise.best(line).line[:2]
        tab.press(move_and_answer[0])
        line += move_and_answer[: 1 if line + move_and_answer[:1] in exercise.ends else 2]
    return tab


def test_the_strategy_lessons_follow_each_other_and_are_remembered():
    tab = Tab("#/lessons/threats")
    for exercise in all_exercises():
        assert tab.view["address"] == f"#/lessons/{exercise.topic.value}"
        assert tab.position == format_position(exercise.start)
        assert solve(tab, exercise).status.startswith("Right!")
        tab.send("space")
    assert tab.screen == "play"
    assert json.loads(tab.storage["progress"])["lessons"] == [topic.value for topic in Topic]


@pytest.mark.parametrize("topic", Topic)
def test_every_best_move_is_accepted_and_every_other_is_told_why(topic):
    tab = Tab(f"#/lessons/{topic.value}")
    for exercise in exercises_on(topic):
        start = tab.view
        for line, choices in exercise.turns.items():
            tab.view = start
            turn = tab.press(*line[::2]).view
            for cost, (pit, *_) in choices:
                tab.view = turn
                assert tab.press(pit).status.startswith(("Good.", "Right!")) == (cost == 0)
                if cost:
                    assert (tab.buttons, tab.marked("mistake")) == (["Try again", "Show me"], [pit])
                    assert tab.click("Try again").view["scene"] == turn["scene"]
        tab.view = start
        solve(tab, exercise).send("space")


@pytest.mark.parametrize(
    ("lesson", "pit", "words"),
    [
        ("defence", 2, "That lets the computer capture 4 beans with pit 11."),
        ("bait", 6, "You capture 2, but the computer gets 4 back with pit 11."),
        ("prepare", 6, "Now you cannot get 4 beans in time."),
        ("waiting", 6, "That gives the computer 4 beans to play with."),
        ("hunger", 3, "you will run out of waiting moves first."),
        ("counting", 2, "the computer can hold you to 36 beans."),
        ("opening", 1, "There is a better move."),
    ],
)
def test_a_wrong_try_is_held_against_the_aim(lesson, pit, words):
    assert words in Tab(f"#/lessons/{lesson}").press(pit).status


def test_a_wrong_second_move_is_shown_and_leads_back_to_its_own_turn():
    tab = Tab("#/lessons/threats").press(1)
    position = tab.position
    assert (tab.press(6).reload().click("Show me").screen, tab.position) == ("why", position)
    assert tab.marked("mistake") == [6]
    assert (tab.send("escape").click("Try again").screen, tab.position) == ("lessons", position)


def test_a_capture_that_a_try_allows_is_drawn():
    arrow = Tab("#/lessons/defence").press(2).view["scene"]["arrow"]
    assert (arrow["source"], arrow["targets"], arrow["is_capture"]) == (11, [1], True)


@pytest.mark.parametrize(("lesson", "wrong", "right"), [("sowing", 1, 2), ("threats", 6, 1)])
def test_the_pit_is_shown_on_request_after_a_miss(lesson, wrong, right):
    tab = Tab(f"#/lessons/{lesson}")
    assert tab.buttons == []
    assert tab.press(wrong).send("undo").click("Which pit?").marked("advice") == [right]
    assert tab.press(right).marked("advice") == []


def test_only_the_first_threats_are_marked_and_named():
    tab = Tab("#/lessons/defence")
    assert (tab.marked("value"), say(tab.panel["words"])[:12]) == ([1], "Pit 11 aims ")
    assert (tab.press(1).marked("value"), say(tab.panel["words"])[:12]) == ([], "At the start")


def test_a_nearly_best_opening_move_counts_and_names_the_best():
    assert Tab("#/lessons/opening").press(5).status.startswith("Good. Pit 3 looks a little")
    assert Tab("#/lessons/opening").press(3).status.startswith("Good. The computer plays")


def test_released_progress_stays_and_the_first_open_lesson_comes_next():
    storage = released_storage()
    done = json.loads(storage["progress"])["lessons"]
    tab = Tab("#/lessons", storage=storage)
    ticked = [say(choice).endswith("✓") for choice in tab.panel["lessons"]]
    assert done
    assert ticked == [lesson in done for lesson in LESSON_IDS]
    assert tab.panel["lesson"] == ticked.index(False)


def test_only_the_strategy_lessons_need_their_file():
    tab = Tab()
    tab.missing_data.add("strategy")
    assert tab.go("#/lessons/chain").screen == "lessons"
    with pytest.raises(RefusedError, match="could not be downloaded"):
        tab.send("choose", index=LESSON_IDS.index("threats"))
