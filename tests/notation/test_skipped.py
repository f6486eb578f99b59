"""Whatever is not played is told, with its place."""

import pytest

from bohnen import Record, read_records
from bohnen.notation.decoding import plain_text
from bohnen.notation.reader import iter_with_skipped, link_to_follow
from tests.notation.test_reading import CLEAN, SAME_GAME


def skipped(text):
    return [each for each in iter_with_skipped(text) if not isinstance(each, Record)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (CLEAN, []),
        (f'%Stored progress {{"v":1}}\n\n{CLEAN}\n{CLEAN}', []),
        ("1. Zug: 5, 12;\n2) 2 {fine} 9 ; good", []),
        (f"% by hand\n{CLEAN}", [("line", 1, 0, "% by hand")]),
        ("Sunday\r\n\r\n1. E f\r\n  Anna", [("line", 1, 0, "Sunday"), ("line", 4, 2, "Anna")]),
        ("3a\nA - B\n1. D e", [("line", 1, 0, "3a"), ("line", 2, 0, "A - B")]),
        ("1. E f\n---\n2. B\n# c?", [("line", 2, 0, "---"), ("line", 4, 0, "# c?")]),
        ("1. E (1. A {or}\n(1. B)) f", [("variation", 1, 5, "(1. A {or}\n(1. B))")]),
        ("1. E!? f 1-0 on time", [("part", 1, 4, "!?"), ("part", 1, 13, "on time")]),
        ("Red: 4\nBlue: 11", [("part", 1, 0, "Red:"), ("part", 2, 0, "Blue:")]),
        ('[South "A"]\n[South "B"]\n1. E', [("line", 1, 0, '[South "A"]')]),
    ],
)
def test_what_is_skipped(text, expected):
    assert skipped(text) == expected


@pytest.mark.parametrize("name", SAME_GAME)
def test_the_skipped_text_stands_at_its_place(name):
    lines = plain_text(SAME_GAME[name]).split("\n")
    for each in skipped(SAME_GAME[name]):
        assert "\n".join(lines[each.line - 1 :])[each.column :].startswith(each.text)


def test_records_come_after_what_was_skipped_in_them():
    text = "1. E (1. A) f\nNext\n1. A a"
    read = [each if isinstance(each, Record) else each.text for each in iter_with_skipped(text)]
    assert read == ["(1. A)", read_records(text)[0], "Next", read_records(text)[1]]


LINK = "#v=1&n=2&mode=two&moves=Aa"


@pytest.mark.parametrize(
    ("above", "link"),
    [
        ("", LINK),
        ("Anna: https://example.org/#v=1&n=1&mode=two&moves=A\nBen: why not B?", LINK),
        ("1. E f", None),
        ("1. E a 2. E", None),
        ("1. E f 2. X", None),
    ],
)
def test_a_link_is_followed_unless_a_game_stands_beside_it(above, link):
    assert link_to_follow(f"{above}\nBen: https://example.org/{LINK}") == link
