"""The wiring of the list of puzzles and of a puzzle."""

from playwright.sync_api import expect

from bohnen.coach.puzzles import find_puzzle


def test_a_puzzle_is_chosen_missed_helped_solved_and_remembered(table):
    table.screen("Puzzles", "puzzles")
    table.press("Chains")
    table.press("Medium").panel.get_by_label("Puzzle 30", exact=True).click()
    table.showing("puzzle")
    puzzle = find_puzzle(table.position())
    table.play(min(puzzle.refutations()[0]))
    expect(table.status).to_contain_text("That would")
    table.press("Try again").button("Hint").dblclick()
    expect(table.rest().status).to_contain_text("Capture several pits")
    table.key("Escape").showing("puzzles")
    missed = table.panel.get_by_label("Puzzle 30, missed")
    expect(missed).to_be_in_viewport()
    missed.click()
    table.showing("puzzle")
    expect(table.reload().status).to_contain_text("Capture several pits")
    table.play(*puzzle.line[::2])
    expect(table.status).to_contain_text("Solved!")
    table.key("Escape").showing("puzzles")
    expect(table.panel.get_by_label("Puzzle 30, solved")).to_be_in_viewport()
