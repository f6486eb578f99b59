import json
from datetime import date

import pytest

from bohnen.coach.counting import sown_over
from bohnen.coach.puzzles import Theme, all_puzzles, find_puzzle, puzzle_of_the_day
from bohnen.coach.reasons import ReasonKind
from bohnen.notation import format_moves, parse_position
from bohnen.session.learn.puzzle_record import PUZZLE_RECORD
from bohnen.texts import say
from tests.session.tab import RefusedError, Tab, position_after, released_storage
from tests.support import DATA

LONG = next(puzzle for puzzle in all_puzzles() if puzzle.moves == 3 and puzzle.margin)


def opened(puzzle=LONG, **arguments):
    return Tab(f"#/puzzle/{puzzle.id}", **arguments)


def solve(tab):
    return tab.press(*find_puzzle(tab.position).line[::2])


def record(tab):
    return PUZZLE_RECORD.format.decode(tab.storage["puzzles"])


def solved(tab):
    return json.loads(tab.storage.get("progress", '{"puzzles": []}'))["puzzles"]


def facts(tab):
    return say(tab.panel["facts"])


def test_the_computer_answers_until_the_puzzle_is_solved():
    tab = opened()
    assert tab.status == "Find 3 moves in a row that win."
    assert tab.press(LONG.line[0]).position == position_after(LONG.letters[:2], LONG.id)
    assert tab.status.startswith(f"Right! The computer plays pit {LONG.line[1]}")
    assert "Move 2 of 3" in facts(tab.reload()) and not solved(tab)
    assert tab.press(*LONG.line[2::2]).status.startswith("Solved!")
    assert solved(tab) == [LONG.id]
    assert f"Your rating: {record(tab).rating} (+" in facts(tab)
    assert tab.click("Next puzzle").view["address"] == f"#/puzzle/{tab.position}" != LONG.id


def test_a_wrong_try_is_taken_back_and_later_set_beside_the_solution():
    pit, wrong = next(iter(LONG.refutations()[1].items()))
    reason = wrong.reason()
    tab = opened().press(LONG.line[0], pit)
    assert tab.marked("mistake") == [pit] and tab.view["scene"]["inviting"] == []
    assert not any(label.startswith("Why not") for label in tab.buttons)
    assert tab.click("Try again").position == position_after(LONG.letters[:2], LONG.id)
    tab.press(*LONG.line[2::2])
    assert solved(tab) == [LONG.id] and record(tab).results[LONG.id].score == 0
    lines = [line["pits"] for line in tab.click(f"Why not pit {pit}").panel["lines"]]
    assert lines == [list(reason.line), list(reason.better_line)]
    assert tab.send("escape").status.startswith("Solved!")


def test_a_quick_punishment_is_drawn_and_can_be_compared():
    puzzle, reason = next(
        (puzzle, reason)
        for puzzle in all_puzzles()
        for wrong in puzzle.refutations()[0].values()
        if (reason := wrong.reason()) and reason.kind is ReasonKind.IGNORED_THREAT
    )
    tab = opened(puzzle).press(reason.line[0])
    assert tab.position == position_after(format_moves(reason.line[:1]), puzzle.id)
    assert tab.view["scene"]["arrow"]["source"] == reason.arrow.source
    assert f"pit {reason.arrow.source}" in tab.status
    assert tab.click("Show me").marked("advice") == [puzzle.line[0]]


def test_a_wrong_try_gets_a_reason_that_keeps_the_solution_secret():
    for puzzle in all_puzzles()[::70]:
        tab = opened(puzzle)
        for pit, wrong in puzzle.refutations()[0].items():
            words = tab.press(pit).view["status"]["next"] + tab.panel["words"]
            arrow = tab.view["scene"]["arrow"]
            assert len(words) > 1 and (not arrow or wrong.reason().arrow.after[0] == pit)
            assert all(each["values"].get("pit", pit) == pit for each in words)
            tab.send("space")


def test_a_solution_that_gains_nothing_yet_is_explained():
    quiet = next(p for p in all_puzzles() if p.theme is Theme.DEFENCE and p.moves == 1)
    assert f"pit {quiet.line[0]}" in say(solve(opened(quiet)).click("Why not").panel["words"])


def test_help_comes_in_steps():
    tab = opened().click("Hint")
    assert tab.view["status"]["next"][0]["key"] == f"puzzles.advice.{LONG.theme.value}"
    assert tab.marked("advice") == [] and "puzzles" not in tab.storage
    assert tab.click("Which pit").marked("advice") == [LONG.line[0]]
    assert tab.press(LONG.line[0]).marked("advice") == []
    tab.send("hint").send("hint").click("Solution").click("Next move")
    assert tab.status.startswith("That is the solution.")
    assert not solved(tab) and record(tab).results[LONG.id].score == 0


def test_after_the_solution_there_is_a_second_try():
    tab = opened().send("hint").send("hint").click("Solution").send("space").send("space")
    assert (tab.click("Try it myself").position, tab.marked("advice")) == (LONG.id, [])
    assert solve(tab).status.startswith("Solved!")
    assert solved(tab) == [LONG.id] and record(tab).results[LONG.id].score == 0


def test_a_hint_after_the_first_move_says_what_the_next_one_does():
    said = set()
    for puzzle in [puzzle for puzzle in all_puzzles() if puzzle.moves > 1][::20]:
        tab = opened(puzzle).press(puzzle.line[0])
        ply = parse_position(tab.position).ply(puzzle.line[2])
        [words] = tab.click("Hint").view["status"]["next"]
        assert words["values"].get("count", 0) == (ply.won or sown_over(ply))
        said.add(words["key"])
    assert said == {"puzzles.nowCapture", "puzzles.nowGive", "puzzles.nowWait"}


def test_the_first_hint_costs_half_also_in_another_tab_and_a_second_solution_nothing():
    tab = solve(opened(storage=opened().click("Hint").storage))
    before = record(tab)
    assert before.results[LONG.id].score == 0.5
    again = opened(storage=tab.storage)
    assert "Solved before" in facts(again) and again.buttons[0] == "Hint"
    assert record(solve(again)) == before


def test_skipping_never_comes_back_to_the_same_puzzle():
    tab = Tab("#/puzzle")
    assert len({tab.click("Skip").reload().position for _ in range(10)}) == 10


def test_the_list_keeps_its_place_and_tells_solved_missed_and_new_ones_apart():
    tab = Tab("#/puzzles").click("Bait").click("Medium")

    def unfolded():
        [grade] = [group for group in tab.panel["groups"] if group["puzzles"]]
        return grade

    first, second, *_ = (find_puzzle(puzzle["id"]) for puzzle in unfolded()["puzzles"])
    solve(tab.send("choose", puzzle=first.id)).click("Next puzzle")
    assert find_puzzle(tab.position).theme is Theme.BAIT
    tab.back().send("choose", puzzle=second.id).press(min(second.refutations()[0])).back().reload()
    assert [each["state"] for each in unfolded()["puzzles"][:3]] == ["solved", "missed", "new"]
    assert (unfolded()["solved"], tab.panel["row"]) == (1, second.id)
    assert not any(group["puzzles"] for group in tab.click("Medium").panel["groups"])
    assert tab.back().panel["row"] == "bait"
    assert sum(row["count"] for row in tab.panel["groups"]) == len(all_puzzles())
    assert find_puzzle(tab.go("#/puzzle/lap").position).theme is Theme.LAP


def test_the_puzzle_of_the_day_counts_for_the_day_on_which_it_was_opened():
    tab = solve(Tab("#/puzzle/daily"))
    tab.today = "2027-03-02"
    tab.go("#/puzzle/daily").today = "2027-03-03"
    assert "2 days in a row" in facts(solve(tab.reload()))
    assert "Puzzle of the day" in tab.go("#/puzzles").buttons
    assert "3 days in a row" in facts(solve(tab.click("Puzzle of the day")))


def test_the_puzzle_of_the_day_keeps_a_streak():
    tab = Tab()
    for day, streak in [("03-01", "1 day"), ("03-02", "2 days"), ("03-04", "1 day")]:
        tab.today = f"2027-{day}"
        assert (
            tab.go("#/puzzle/daily").position == puzzle_of_the_day(date.fromisoformat(tab.today)).id
        )
        assert f"{streak} in a row" in facts(solve(tab))
        assert f"Daily streak: {streak}." in tab.go("#/puzzles").status


def test_released_progress_counts_even_for_a_puzzle_that_is_gone():
    storage = released_storage()
    progress = json.loads(storage["progress"])
    [gone] = progress["puzzles"]
    kept = (DATA / "coach/released-puzzles.txt").read_text().split()[0]
    storage["progress"] = json.dumps(progress | {"puzzles": [kept, gone]})
    tab = Tab("#/puzzles", storage=storage)
    assert tab.status == "2 solved."
    assert "Solved before" in facts(tab.go(f"#/puzzle/{kept}"))
    assert solved(solve(tab.go(f"#/puzzle/{LONG.id}"))) == [kept, gone, LONG.id]


def test_a_stored_record_opens():
    tab = Tab("#/puzzles", storage=released_storage("puzzles.json"))
    assert tab.status == "Your puzzle rating is 667. Daily streak: 2 days."


@pytest.mark.parametrize(
    "result", ['0, "won", 400', "0, NaN, 400", "-1, 1, 400", "1e9, 1, 400", f"0, 1, {10**400}"]
)
def test_a_damaged_record_is_left_whole(result):
    damaged = f'{{"v": 1, "results": {{"x": [{result}]}}, "days": []}}'
    tab = solve(opened(storage={"puzzles": damaged}))
    assert (tab.faults, tab.storage["puzzles"]) == ({"puzzles": "damaged"}, damaged)
    assert LONG.id in tab.storage["puzzles~"]


@pytest.mark.parametrize("address", ["#/puzzles", "#/puzzle/daily"])
def test_puzzles_that_could_not_be_fetched_are_named(address):
    tab = Tab()
    tab.missing_data.add("puzzles")
    with pytest.raises(RefusedError, match="could not be downloaded"):
        tab.go(address)


def test_an_unknown_puzzle_is_refused():
    with pytest.raises(RefusedError, match="no such puzzle"):
        Tab().go("#/puzzle/1-2-3")


@pytest.mark.parametrize("address", ["#/puzzles", "#/puzzle/daily"])
def test_going_between_the_list_and_its_puzzles_leaves_the_game_one_step_away(address):
    tab = Tab().visit(address)
    if address != "#/puzzles":
        tab.click("All puzzles")
    tab.click("Puzzle of the day").click("All puzzles").send("space").click("All puzzles")
    tab.click("Chains").send("space").click("All puzzles").back()
    assert (tab.view["address"], len(tab.history)) == ("#/puzzles", 2)
