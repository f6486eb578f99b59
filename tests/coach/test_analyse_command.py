"""`bohnen analyse` for one player, for many games, and for a match's records."""

import json
from itertools import islice

import pytest

import bohnen
from bohnen import Game, Record, parse_moves, parse_position, write_records
from bohnen.cli import main
from bohnen.coach import Reviewing
from tools.coach.learners import Learner

ENDGAME = parse_position("1-0-1-0-0-1-0-0-0-0-0-3-30-36-S")
BLUNDER, BEST = Game(parse_moves("Af"), ENDGAME), Game(parse_moves("Cf"), ENDGAME)


@pytest.fixture
def analyse(tmp_path, capsys):
    def analyse(records, *options):
        path = tmp_path / "games.ogn"
        path.write_text(write_records(records), "utf-8")
        status, (out, err) = main(["analyse", str(path), *options]), capsys.readouterr()
        if status:
            return status, out, err
        return (
            [*map(json.loads, out.splitlines())] if "--json" in options else " ".join(out.split())
        )

    return analyse


def played(game, south, north, **tags):
    return Record(game, {"South": south, "North": north, **tags})


def test_a_player_has_only_the_own_side_of_the_own_games(analyse):
    records = [
        played(BLUNDER, "Anna", "Jörg"),
        played(BEST, "Ben", "Ann"),
        played(BEST, "Jörg", "Ben"),
    ]
    whole = analyse(records, "--json")
    assert analyse(records, "--player", "Jörg", "--json") == [whole[0][1:], whole[2][:1]]
    assert "1... f" not in analyse(records, "--player", "Anna")
    (summary,) = analyse(records, "--player", "Anna", "--summary", "--json")
    assert {"games": 1, "moves": 1, "accuracy": 20, "lesson": None}.items() <= summary.items()
    assert analyse(records, "--summary").startswith("Both sides in 3 games: accuracy 73%, 1 error")


def test_an_unknown_player_is_refused_with_the_names_that_there_are(analyse):
    status, out, err = analyse([played(BEST, "Anna", "Ben")], "--player", "anna", "--summary")
    assert (status, out) == (2, "")
    assert err == "bohnen: no game has a player 'anna': the players are 'Anna', 'Ben'\n"


def test_the_summary_names_the_lesson_for_a_habit(analyse, monkeypatch):
    monkeypatch.setattr("bohnen.cli.review.Reviewing", lambda game: Reviewing(game, 0.02))
    games = islice(Learner("always grabs").games(seed=2), 4)
    records = [Record(game, {side.name.title(): "Kim"}) for game, side in games]
    words = analyse(records, "--player", "Kim", "--summary")
    assert words.startswith("Kim in 4 games: accuracy")
    assert "Habit: Always grabbing. In these games, Kim took the biggest capture" in words
    assert words.endswith("Lesson: Take it or leave it (#/lessons/bait).")


@pytest.mark.parametrize(
    "record",
    [
        played(BLUNDER, "Anna", "Ben", OpeningPlies="1"),
        Record(BLUNDER, {"South": "Anna"}, {1: "The random opening ends here."}),
    ],
    ids=["tag", "released referee's comment"],
)
def test_a_referees_plies_are_marked_and_count_for_nothing(analyse, record):
    ((first, second),) = analyse([record], "--json")
    assert (first["opening"], first["cost"], second["opening"]) == (True, 8, False)
    assert [move.opening for move in bohnen.review(record)] == [True, False]
    words = analyse([record])
    assert "opening" in words and "mistake" not in words and "Turning point" not in words
    (summary,) = analyse([record], "--player", "Anna", "--summary", "--json")
    assert (summary["moves"], summary["accuracy"]) == (0, None)


@pytest.mark.parametrize("stated", ["four", "-1", "²", "9" * 30])
def test_an_opening_that_is_no_number_is_refused_before_anything_is_printed(analyse, stated):
    status, out, err = analyse([Record(BEST), Record(BEST, {"OpeningPlies": stated})])
    assert (status, out) == (2, "")
    assert "OpeningPlies must be a number" in err
