"""The files and commands in the pages for students and lecturers give what the pages show."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bohnen import play_match, read_records
from tests.test_cli import COMMAND, ENVIRONMENT

DOCS = Path(__file__).parent.parent / "docs"
PAGE = "".join((DOCS / name).read_text("utf-8") for name in ("bots.md", "courses.md"))
FILES = dict(re.findall(r"```(?:python\n#|c\n//) (\S+)\n(.*?)```", PAGE, re.DOTALL))
SESSIONS = dict(re.findall(r"```console\n\$ (.*?)\n(.*?)```", PAGE, re.DOTALL))


def portable(text):
    """Without times. What is learned depends on rounding, so it only has to be a clear win."""
    return re.sub(r"\d\.\d{3} s|(?<=Won )([7-9]\d|100)", "", text)


@pytest.mark.parametrize("command", SESSIONS)
def test_a_command_prints_what_is_shown(command, tmp_path):
    for name, source in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(source, "utf-8")
    program, *arguments = shlex.split(command)
    line = [*{"bohnen": COMMAND, "python": [sys.executable]}[program], *arguments]
    printed = subprocess.check_output(line, cwd=tmp_path, env=ENVIRONMENT, text=True)
    assert portable(printed) == portable(SESSIONS[command])


def test_what_is_shown_bears_out_the_text():
    assert int(re.search(r"\n +1 +mybot.py:choose .* (\d+)% to", PAGE)[1]) > 50
    assert int(re.search(r"Won (\d+) of the last 100", PAGE)[1]) > 70


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_the_bot_in_c_plays_its_fullest_pit_from_both_sides(tmp_path):
    (tmp_path / "fullest.c").write_text(FILES["fullest.c"], "utf-8")
    subprocess.run(["cc", "-Wall", "-Werror", "fullest.c", "-o", "run"], cwd=tmp_path, check=True)
    match = play_match(tmp_path, "random", games=2, seconds=30, openings="start")
    assert not match.forfeits
    for first, game in enumerate(record.game for record in match.records):
        for position, pit in zip(game.positions[first::2], game.moves[first::2], strict=False):
            assert pit == max(position.legal_moves(), key=position.beans)


def test_the_example_of_openings_has_one_a_line():
    text = re.search(r"```text\n(.*?)```", PAGE, re.DOTALL)[1]
    assert len(read_records(text)) == len(text.splitlines())
