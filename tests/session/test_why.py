import pytest

from bohnen import Game, parse_moves, parse_position
from bohnen.coach.english import describe
from bohnen.coach.explaining import find_reason
from bohnen.session.games.players import AGAINST_COMPUTER, TWO_PEOPLE
from bohnen.session.games.reasons import explanation
from bohnen.texts import say
from tests.session.catalogues import check_texts
from tests.session.tab import RefusedError, Tab, position_after
from tests.support import data_lines

POSITION = "1-2-5-0-5-6-1-0-3-2-3-0-26-18-S"
# By the solver: pits 3 and 6 draw, pit 5 loses by 4 and pit 2 by 8.
TWO_DRAWS = "0-1-3-0-12-2-0-1-0-0-1-0-22-30-S"


def arrow(tab):
    drawn = tab.view["scene"]["arrow"]
    return drawn and (drawn["source"], drawn["targets"])


def test_both_lines_play_by_themselves_and_the_fact_comes_first():
    tab = Tab(f"#/why/{POSITION}/AB").work()
    assert say(tab.panel["words"]) == (
        "Pit 1 leaves 3 beans in pit 2, so North captures 4 there with pit 11. "
        "Playing pit 2 instead takes those beans out of danger."
    )
    assert (tab.marked("mistake"), tab.marked("advice"), arrow(tab)) == ([1], [2], (11, [2]))
    assert (tab.send("go_on").marked("chosen"), arrow(tab)) == ([11], (11, [2]))
    assert tab.send("go_on").status == (
        "North plays pit 11. That wins 4 beans. Captured so far: South 0, North 4."
    )
    assert (tab.send("go_on").position, arrow(tab)) == (POSITION, None)
    assert tab.send("go_on").position == position_after("B", POSITION)
    assert "South 0, North 0" in tab.send("go_on").status
    assert (tab.buttons, tab.panel["pause"]) == (["Got it", "Once more"], None)
    assert (tab.click("Once more").position, arrow(tab)) == (POSITION, (11, [2]))
    assert tab.panel["pause"]


def test_it_can_be_stopped_and_stepped_through_both_lines():
    tab = Tab(f"#/why/{POSITION}/AB").work().click("Stop").send("go_on")
    assert (tab.position, tab.panel["pause"]) == (POSITION, None)
    assert tab.click("Play on").position == position_after("A", POSITION)
    for plies, played in [(1, [2, None]), (1, [None, 0]), (-1, [2, None])]:
        assert [line["played"] for line in tab.send("step", plies=plies).panel["lines"]] == played
    assert tab.panel["pause"] is tab.reload().panel["pause"] is None


def test_either_line_is_a_press_away():
    tab = Tab(f"#/why/{POSITION}/AB").work().press(2)
    assert tab.position == position_after("B", POSITION)
    assert tab.send("choose", better=False).send("go_on").position == position_after("A", POSITION)


def test_no_reason_is_made_up_against_the_better_move():
    tab = Tab(f"#/why/{POSITION}/BA").work()
    assert say(tab.panel["words"]) == "Pit 2 is in fact better than pit 1."
    assert tab.marked("mistake") == tab.marked("advice") == []


@pytest.mark.parametrize("name", ["", POSITION, f"{POSITION}/AD", f"{POSITION}/Ab", "x/AB"])
def test_an_address_without_two_legal_moves_is_refused(name):
    with pytest.raises(RefusedError):
        Tab(f"#/why/{name}")


def test_a_hint_draws_its_reason_and_is_not_searched_for_twice(monkeypatch):
    tab = Tab("#v=1&from=0-1-0-4-5-6-0-1-3-5-2-5-20-20-S").send("hint").work()
    assert tab.status.startswith("Play pit 5, which captures 12 beans")
    assert (tab.marked("advice"), arrow(tab)) == ([5], (5, [8, 9, 10]))
    before = tab.view["scene"], tab.status
    assert tab.click("Show me").marked("advice") == [5]
    monkeypatch.delattr("bohnen.session.play.hints.Hinting")
    assert (tab.back().work().view["scene"], tab.status) == before


def test_a_hint_calls_equal_moves_equal():
    tab = Tab(f"#v=1&from={TWO_DRAWS}").send("hint").work()
    (best,), (other,) = tab.marked("advice"), tab.marked("value")
    assert {best, other} == {3, 6}
    assert f"Pit {other} is as good." in tab.status


def test_a_hint_says_two_things_at_most():
    tab = Tab("#v=1&from=4-2-0-4-1-1-0-1-0-0-0-3-24-32-S").send("hint").work()
    assert tab.status.count(".") == 2
    assert "Show me" in tab.buttons


def test_the_page_has_the_librarys_words_but_only_says_that_a_long_reason_is_hard_to_see():
    seen = set()
    for position, cost, *lines in list(data_lines("coach/lines.txt"))[::10]:
        game = Game(start=parse_position(position))
        if reason := find_reason(game, *map(parse_moves, lines), int(cost)):
            why = explanation(TWO_PEOPLE, reason.line, reason.better_line, reason)
            check_texts(explanation(AGAINST_COMPUTER, reason.line, reason.better_line, reason))
            assert say(why["later"] or why["words"]) == describe(reason)
            for words in why["words"], why["clue"]:
                assert ("hard to see" in say(words)) != reason.is_countable
            seen.add(reason.is_countable)
    assert seen == {True, False}
