"""What the page's Python imports for the first move is time that every visitor waits."""

import re
import subprocess
import sys
from pathlib import Path

FIRST_MOVE = """
import sys
from tests.session.tab import Tab
Tab().press(3).reply()
print(*sys.modules)
"""
FOR_LATER = re.compile(
    r"bohnen\.(coach|notation\.(links|reader|records)|session\.(study|learn|transfer))"
)


def test_the_first_move_imports_nothing_but_the_game():
    root = Path(__file__).parents[2]
    command = [sys.executable, "-c", f"import sys; sys.path[:0] = ['src', '.']{FIRST_MOVE}"]
    modules = subprocess.check_output(command, cwd=root, text=True).split()
    assert "bohnen.session.play.play" in modules
    assert [name for name in modules if FOR_LATER.match(name)] == []
