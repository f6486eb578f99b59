import json
from dataclasses import replace
from datetime import date

import pytest

from bohnen import Game, parse_position
from bohnen.coach import Reviewing
from bohnen.coach.mistakes import Mistake, stands_alone
from bohnen.coach.story import tell_story
from bohnen.rules import Side
from bohnen.session.core.storage import Storage
from bohnen.session.games.reviews import MISTAKES, REVIEWS, add_mistakes
from bohnen.texts import say
from tests.session.tab import LOST_GAME, Tab, played
from tests.support import DATA

# By the solver: pits 3 and 6 draw, pit 5 loses by 4 and pit 2 by 8.
POSITION = "0-1-3-0-12-2-0-1-0-0-1-0-22-30-S"
MISTAKE = Mistake(parse_position(POSITION), 2, 3, ("first",), date(2027, 3, 1))


def stored(*mistakes):
    storage = Storage({"": {}})
    add_mistakes(storage, mistakes)
    return storage.writes


def on(day, storage):
    tab = Tab(storage=storage)
    tab.today = f"2027-03-{day:02}"
    return tab.go("#/mistakes")


@pytest.mark.usefixtures("quick_coach")
def test_a_review_sets_the_storys_exercises_and_keeps_those_that_i_leave():
    tab = played(LOST_GAME).go("#/review").work()
    game = tab.saved.line
    errors = len(tell_story(game, Reviewing(game).run(), Side.SOUTH).exercises)
    assert say(tab.click("Learn from your mistakes").panel["facts"]) == f"Mistake 1 of {errors}"
    tab.click("Solution").send("escape").click("Learn from your mistakes")
    assert say(on(1, tab.storage).panel["facts"]) == f"Mistake 1 of {errors - 1}"
    assert say(on(2, tab.storage).panel["facts"]) == f"Mistake 1 of {errors}"


def test_every_move_that_is_as_good_is_right_and_right_at_once_is_learnt():
    tab = on(1, stored(MISTAKE))
    assert tab.marked("mistake") == [2]
    assert tab.press(6).work().status == "Right! Pit 6 is better than pit 2."
    assert [line["pits"][0] for line in tab.click("Why not pit 2?").work().panel["lines"]] == [2, 6]
    assert tab.send("escape").work().click("Next").status.startswith("Done: 1 of 1 right")
    assert on(9, tab.storage).status == "No mistakes are left to practise."


def test_a_missed_one_comes_back_on_later_days_until_it_is_right_twice():
    tab = on(1, stored(MISTAKE))
    assert tab.press(5).work().status.startswith("There is a better move.")
    assert tab.click("Try again").press(3).status.startswith("Right!")
    assert say(tab.panel["words"]) == "This one comes back tomorrow."
    storage = tab.storage
    assert on(1, storage).status.endswith("Come back tomorrow.")
    assert say(on(2, storage).press(3).panel["words"]) == "This one comes back in 3 days."
    assert on(5, storage).press(2).work().status.startswith("That is the move from the game.")
    assert "3 days" in say(on(6, storage).press(3).panel["words"])
    assert "3 days" in say(on(6, storage).go("#/mistakes/first").press(3).panel["words"])
    assert say(on(9, storage).press(3).panel["words"]) == "You have learnt this one."


def test_asking_for_the_answer_is_a_miss_and_skipping_is_not():
    assert on(1, stored(MISTAKE)).click("Skip").status.endswith("is ready for another try.")
    tab = on(1, stored(MISTAKE)).click("Solution")
    assert tab.status == "That is the solution. Pit 3 is better than pit 2."
    assert MISTAKES.format.decode(tab.storage["mistakes"])[POSITION].needed == 2


def test_the_same_mistake_in_another_game_is_due_again():
    learnt = MISTAKE.answered(True, MISTAKE.due)
    assert learnt.made_again(MISTAKE) == learnt
    again = learnt.made_again(replace(MISTAKE, games=("second",)))
    assert (again.games, again.needed) == (("first", "second"), 2)
    assert learnt.merged(again) == again.merged(learnt) == again


def test_norths_mistake_is_set_from_norths_side():
    position = parse_position("0-1-0-0-1-0-0-1-3-0-12-2-30-22-N")
    tab = on(1, stored(replace(MISTAKE, position=position, played=8, best=9)))
    assert (tab.view["scene"]["me"], tab.names) == ("north", ["Computer", "Player"])
    assert tab.press(12).work().status.startswith("Right!")


def test_a_position_that_hangs_on_a_repetition_is_not_set():
    game = Game(start=parse_position("1-0-0-0-0-0-1-0-0-0-0-0-35-35-S"))
    for _ in range(12):
        assert stands_alone(game)
        game.play(game.legal_moves()[-1])
    assert not stands_alone(game)


def test_a_try_that_is_no_better_is_not_praised():
    position = parse_position("0-2-1-2-1-16-13-2-1-1-1-0-20-12-S")
    tab = on(1, stored(replace(MISTAKE, position=position, played=3, best=5))).press(4).work()
    assert tab.marked("mistake") == [4]
    assert tab.status.startswith(("That is no better than pit 3.", "There is a better move."))


def test_a_round_keeps_its_place_and_its_count_in_a_few_values():
    north = parse_position("0-1-0-0-1-0-0-1-3-0-12-2-30-22-N")
    third = parse_position(POSITION.replace("22-30", "24-28"))
    others = replace(MISTAKE, position=north, played=8, best=9), replace(MISTAKE, position=third)
    tab = on(1, stored(MISTAKE, *others)).press(3).click("Next").reload()
    assert say(tab.panel["facts"]) == "Mistake 2 of 3"
    assert say(tab.click("Solution").click("Next").reload().panel["facts"]) == "Mistake 3 of 3"
    assert all(type(value) in (str, int) for value in tab.view["place"].values())
    assert tab.click("Skip").reload().status.startswith("Done: 1 of 3 right at the first try. One")
    assert say(tab.click("Practise them").panel["facts"]) == "Mistake 1 of 1"


@pytest.mark.parametrize("due", [date(2028, 3, 2), date.max, date.min])
def test_a_date_from_a_wrong_clock_is_due_now(due):
    tab = on(1, stored(replace(MISTAKE, due=due, needed=2)))
    assert say(tab.press(3).panel["words"]) == "This one comes back in 3 days."


def test_a_screen_that_was_left_open_for_days_counts_no_days_backwards():
    tab = on(1, stored(MISTAKE)).click("Solution")
    tab.today = "2027-03-04"
    assert say(tab.reload().panel["words"]) == "This one is waiting again today."


@pytest.mark.parametrize(
    "change",
    [
        *({"best": 1}, {"due": "soon"}, {"needed": 9}, {"games": [1]}, {"games": "first"}),
        *({"changes": -1}, {"changes": 10**400}, {"played": 2.0}),
    ],
)
def test_a_damaged_value_is_reported_and_left_whole(change):
    value = json.loads(stored(MISTAKE)["mistakes"])
    value["positions"][POSITION] |= change
    tab = on(1, {"mistakes": json.dumps(value)})
    assert tab.status.startswith("Nothing here yet.")
    assert (tab.faults, json.loads(tab.storage["mistakes"])) == ({"mistakes": "damaged"}, value)


def test_version_1_of_both_stored_values_opens():
    sample = json.loads((DATA / "stored/v1/reviews.json").read_text("utf-8"))
    (mistake,) = MISTAKES.format.decode(json.dumps(sample["bohnenspiel:mistakes"])).values()
    assert mistake == MISTAKE.answered(False, MISTAKE.due)
    (review,) = REVIEWS.format.decode(json.dumps(sample["bohnenspiel:reviews"]))
    assert (review["accuracy"], review["errors"]) == (71, {"allowed-capture": 3, "unclear": 1})
