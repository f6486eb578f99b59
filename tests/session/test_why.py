import pytest

from bohnen import Game, parse_moves, parse_position
from bohnen.coach.english import describe
from bohnen.coach.explaining import find_reason
from bohnen.session.games.players import AGAINST_COMPUTER, TWO_PEOPLE
from bohnen.session.games.reasons import explanation, without_the_answer
from bohnen.texts import say
from tests.session.catalogues import check_texts
from tests.session.tab import RefusedError, Tab, position_after
from tests.support import data_lines

POSITION = "1-2-5-0-5-6-1-0-3-2-3-0-26-18-S"


def test_both_lines_are_played_step_by_step():
    tab = Tab(f"#/why/{POSITION}/AB").work()
    assert say(tab.panel["words"]) == (
        "Pit 1 leaves 3 beans in pit 2, so North captures 4 there with pit 11. "
        "Playing pit 2 instead takes those beans out of danger."
    )
    assert (tab.marked("mistake"), tab.marked("advice")) == ([1], [2])
    tab.click("Play pit 1")
    assert (tab.marked("chosen"), tab.marked("value")) == ([11], [2])
    assert tab.click("Next move").status == (
        "North plays pit 11. That wins 4 beans. Captured so far: South 0, North 4."
    )
    assert tab.click("Compare with pit 2").position == position_after("B", POSITION)
    assert "South 0, North 0" in tab.send("space").status
    assert "Got it" in tab.buttons


def test_the_other_line_is_a_press_away_after_as_many_moves():
    tab = Tab(f"#/why/{POSITION}/AB").work().press(2)
    assert tab.position == position_after("B", POSITION)
    assert tab.send("choose", better=False).position == position_after("A", POSITION)
    assert [line["played"] for line in tab.panel["lines"]] == [1, None]


def test_no_reason_is_made_up_against_the_better_move():
    assert "at least as good" in say(Tab(f"#/why/{POSITION}/BA").work().panel["words"])


@pytest.mark.parametrize("name", ["", POSITION, f"{POSITION}/AD", f"{POSITION}/Ab", "x/AB"])
def test_an_address_without_two_legal_moves_is_refused(name):
    with pytest.raises(RefusedError):
        Tab(f"#/why/{name}")


def test_a_hint_says_why_and_shows_it():
    tab = Tab(f"#v=1&from={POSITION}")
    (best,) = tab.send("hint").work().marked("advice")
    assert tab.status.startswith(f"Play pit {best}")
    words = say(tab.click("Show me").panel["words"])
    assert tab.marked("advice") == [best]
    assert tab.send("escape").work().status.endswith(words)


def test_the_page_has_the_librarys_words_but_only_says_that_a_long_reason_is_hard_to_see():
    seen = set()
    for position, cost, *lines in list(data_lines("coach/lines.txt"))[::10]:
        game = Game(start=parse_position(position))
        if reason := find_reason(game, *map(parse_moves, lines), int(cost)):
            why = explanation(TWO_PEOPLE, reason.line, reason.better_line, reason)
            check_texts(explanation(AGAINST_COMPUTER, reason.line, reason.better_line, reason))
            assert say(why["later"] or why["words"]) == describe(reason)
            for words in why["words"], without_the_answer(why):
                assert ("hard to see" in say(words)) != reason.is_countable
            seen.add(reason.is_countable)
    assert seen == {True, False}
