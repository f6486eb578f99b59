import gzip
import shutil

import pytest

from bohnen.ai import Engine, Limit, datafile
from bohnen.ai.knowledge import (
    BOOK_FILE,
    DATA,
    LARGE_NETWORK_FILE,
    NETWORK_FILE,
    TABLES_FILE,
    Knowledge,
)
from bohnen.game import Game
from tests.ai.support import finished, knowledge_with, middle_game, scattered

FILES = (NETWORK_FILE, LARGE_NETWORK_FILE, TABLES_FILE, BOOK_FILE)


def test_parts_come_back_as_written(tmp_path):
    datafile.write(tmp_path / "x.bin", 3, b"beans" * 1000, b"", b"\0")
    assert list(datafile.read(tmp_path / "x.bin", 3)) == [b"beans" * 1000, b"", b"\0"]


def test_a_missing_file_or_another_version_is_not_read(tmp_path):
    assert datafile.read(tmp_path / "x.bin", 3) is None
    datafile.write(tmp_path / "x.bin", 3, b"beans")
    assert datafile.read(tmp_path / "x.bin", 4) is None


def test_any_changed_or_missing_byte_is_noticed(tmp_path):
    path = tmp_path / "x.bin"
    datafile.write(path, 1, b"beans", b"pits")
    intact = path.read_bytes()
    for at, byte in enumerate(intact):
        for damaged in (intact[:at], intact[:at] + bytes([byte ^ 1]) + intact[at + 1 :]):
            path.write_bytes(damaged)
            assert datafile.read(path, 1) is None


def test_the_files_fit_the_download_budget():
    assert sum(len(gzip.compress((DATA / name).read_bytes())) for name in FILES) <= 1_850_000


@pytest.mark.parametrize("broken", FILES)
@pytest.mark.parametrize("remains", [None, b"", b"<html>Not found</html>", "half"])
def test_the_engine_plays_without_any_file(tmp_path, broken, remains):
    knowledge = knowledge_with(tmp_path, *FILES)
    path = tmp_path / broken
    if remains is None:
        path.unlink()
    else:
        path.write_bytes(path.read_bytes()[:5000] if remains == "half" else remains)
    for game in (Game(), middle_game(), scattered(12, 1)):
        thinking = finished(Engine(1, knowledge).think(game, limit=Limit(nodes=500)))
        assert thinking.move in game.legal_moves()
        analysis = finished(Engine(1, knowledge).analyse(game, Limit(nodes=500)))
        assert sorted(move.pit for move in analysis.moves) == game.legal_moves()


def test_without_any_file_the_engine_still_beats_a_novice(tmp_path):
    engine, game = Engine(1, Knowledge(tmp_path)), Game()
    while not game.outcome:
        game.play(finished(engine.think(game, 2 if len(game.moves) % 2 else 6)).move)
    assert game.outcome.south > 36


def test_files_that_arrive_later_are_used_from_then_on(tmp_path):
    engine = Engine(1, knowledge_with(tmp_path, NETWORK_FILE))

    def uses_book_and_tables():
        opening = finished(engine.think(Game(), limit=Limit(nodes=100)))
        ending = finished(engine.analyse(scattered(14, 1), Limit(depth=1)))
        return opening.nodes == 0, all(move.proven for move in ending.moves)

    assert uses_book_and_tables() == (False, False)
    shutil.copy(DATA / BOOK_FILE, tmp_path)
    shutil.copy(DATA / TABLES_FILE, tmp_path)
    assert uses_book_and_tables() == (True, True)


@pytest.mark.parametrize(
    ("power", "needed"), [(1, []), (3, []), (6, [NETWORK_FILE]), (7, [TABLES_FILE, NETWORK_FILE])]
)
def test_only_what_a_power_needs_is_loaded(monkeypatch, power, needed):
    names, read = [], datafile.read
    monkeypatch.setattr(datafile, "read", lambda *args: names.append(args[0].name) or read(*args))
    Engine(1, Knowledge()).think(Game(), power).run()
    assert names == needed
