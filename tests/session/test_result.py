import pytest

from bohnen.session.routes import ThisGameRoute
from tests.session.tab import LOST_GAME, START, Tab, played
from tests.session.test_friends import exchanged, sent

# South's pit 1 captures 2, and leaves North's row empty.
SWEEP = "3-0-0-1-0-9-0-0-0-0-0-0-29-30-S"
PAST_HALF = "3-0-0-1-0-9-0-4-0-0-0-0-35-20-S"


def opened(position, more="", **settings):
    return Tab(f"#v=1&from={position}{more}", **settings)


def tone(tab):
    return tab.view["status"].get("result", {}).get("tone")


def test_a_win_names_the_sweep_apart_from_the_beans_captured():
    tab = opened(SWEEP).press(1)
    assert tab.status == (
        "You win, 42–30! Computer has no beans to move, so you sweep up the rest: 11 beans. "
        "Captured before that: Player 31, Computer 30."
    )
    board = tab.view["scene"]["board"]
    assert (board["last"]["south"]["won"], board["swept"]) == (2, {"south": 11, "north": 0})
    assert tone(tab) == "won"
    assert "swept" not in tab.send("undo").view["scene"]["board"]
    assert tone(tab) is None


@pytest.mark.parametrize(
    ("position", "more", "expected_tone", "words"),
    [
        ("0-0-0-0-0-0-2-0-0-0-0-0-30-40-S", "", "won", "North wins, 42–30. South has no beans"),
        ("0-0-0-0-0-0-2-0-0-0-0-0-30-40-S", "&mode=two", "lost", "so Friend"),
        ("0-0-0-0-0-0-0-0-0-0-0-0-36-36-S", "", "drawn", "No beans are left on the board."),
        (
            "1-0-0-0-0-0-1-0-0-0-0-0-34-36-S",
            "&moves=" + "AaBbCcDdEeFf" * 2,
            "won",
            "so each side sweeps up its own row. Captured before that: South 34, North 36.",
        ),
    ],
)
def test_every_ending_is_explained(position, more, expected_tone, words):
    tab = opened(position, more)
    assert (tone(tab), words in tab.status) == (expected_tone, True)


def test_the_card_comes_as_a_store_passes_36_and_one_press_finishes_the_game():
    tab = opened(PAST_HALF)
    assert tone(tab) is None
    assert tab.press(1).status.endswith(
        "won! 37 beans captured: more than half. Finish the game, or play on."
    )
    assert tab.buttons == ["Finish the game", "Play again", "Review the game"]
    assert tone(tab.reply()) == "won"
    assert tab.click("Finish").work().view["scene"]["board"]["over"]
    assert tab.status.startswith("You win")


def test_the_card_leads_to_the_same_game_again_or_to_another_power():
    tab = played(LOST_GAME, power=4)
    assert tab.buttons == ["Play again", "Review the game", "Try Power\xa03"]
    tab.click("Try Power")
    assert (tab.position, tab.settings["power"], tab.saved.players.level) == (START, 3, 3)
    assert tab.status.startswith("Power 3 is careful")

    tab = opened(SWEEP, power=4).press(1)
    assert tab.buttons[-1] == "Try Power\xa05"
    assert (tab.click("Play again").position, tab.settings["power"]) == (START, 4)


def test_there_is_no_power_beyond_the_ends_or_between_two_people():
    for tab in (
        opened(SWEEP, power=8).press(1),
        played(LOST_GAME, two=True),
    ):
        assert tab.buttons == ["Play again", "Review the game"]


def test_between_friends_the_last_move_is_sent_first_and_each_has_the_own_result():
    ann, ben = exchanged(LOST_GAME[:-1])
    assert (tone(ann), ann.status.endswith("Waiting for your friend.")) == ("lost", True)
    assert (tone(ben.play(LOST_GAME[-1])), ben.buttons) == ("won", ["Send my move"])
    ann.visit(sent(ben))
    assert (tone(ann), tone(ben)) == ("lost", "won")
    assert ann.buttons[:2] == ben.buttons[:2] == ["Rematch", "Review the game"]


def test_a_shared_game_does_not_say_that_the_computer_has_won():
    for moves in (LOST_GAME, LOST_GAME[:27]):
        assert Tab(f"#v=1&moves={moves}").status.startswith("North ")


@pytest.mark.parametrize("plies", [27, 28])
@pytest.mark.parametrize("who", [0, 1])
def test_either_friend_ends_a_decided_game_for_both(plies, who):
    tabs = exchanged(LOST_GAME[:plies])
    link = sent(tabs[who].click("End the game here"))
    assert tabs[1 - who].visit(link).status == Tab(link).status  # also in another browser
    assert [(tone(tab), tab.saved.result, tab.buttons[0]) for tab in tabs] == [
        ("lost", "0-1", "Rematch"),
        ("won", "0-1", "Rematch"),
    ]
    tabs[1].click("Rematch").visit(sent(tabs[0].click("Rematch")))
    assert [len(tab.games) for tab in tabs] == [2, 2]


def test_a_resignation_can_be_taken_back_until_it_is_sent_and_ends_the_game_for_both():
    ann, ben = exchanged("EfB")
    ann.go(ThisGameRoute()).click("Resign")
    assert ann.send("undo").status.endswith("Waiting for your friend.")
    link, crossing = sent(ann.go(ThisGameRoute()).click("Resign")), sent(ben.play("c"))
    assert "#v=1&" in link
    assert ben.visit(link).status == Tab(link).status == "You have won! Ann has resigned."
    assert ann.visit(crossing).send("undo").saved.result == "0-1"
    assert ann.saved.moves == ben.saved.moves == "EfB"


def test_finishing_keeps_the_moves_on_show_which_were_taken_back_before():
    tab = played(LOST_GAME[:28]).send("undo").send("undo").send("step", plies=4)
    assert tab.click("Finish").work().saved.moves.startswith(LOST_GAME[:28])
    assert tab.saved.played_out == 28


def test_undo_does_not_take_back_the_resignation_in_a_shared_game():
    link = "#v=1&result=0-1&moves=EfBc"
    assert Tab(link).send("undo").visit(link).status == "North has won. South has resigned."
    own = Tab("#v=1&moves=EfBc").go(ThisGameRoute()).click("Resign").send("undo")
    assert (own.saved.result, own.saved.ply) == (None, 4)
