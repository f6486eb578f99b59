"""A game with a distant friend, and links to look at."""

import json
import random

import pytest

from bohnen import Game, read_link, write_link
from bohnen.notation import parse_moves
from bohnen.session.routes import InviteRoute, MenuRoute, ShareRoute, ThisGameRoute
from bohnen.texts import say
from tests.session.tab import LOST_GAME, RefusedError, Tab, played, position_after, released_storage


def inviting(name="Ann", i_begin=True, tab=None, friend=""):
    tab = (tab or Tab()).go(InviteRoute())
    for field, typed in {
        "me": name,
        "friend": friend,
        "beginner": "me" if i_begin else "friend",
    }.items():
        tab.send("type", field=field, typed=typed)
    return tab.send("start")


def sent(tab):
    link = tab.click("Send").panel["link"]
    tab.send("sent", link=link).back()
    return link


def renamed(tab, **names):
    tab.go(ThisGameRoute())
    for side, typed in names.items():
        tab.send("rename", side=side, typed=typed)
    return tab.back()


def me(tab):
    return tab.view["scene"]["me"]


def bare(moves):
    """The link as version 1 writes it."""
    return write_link(Game(parse_moves(moves)), two_players=True)


def stored_by_version_1(moves):
    """A browser in which version 1 has opened a friend's link, and perhaps answered it."""
    old = json.loads(
        next(v for k, v in released_storage("storage-by-link.json").items() if ":" in k)
    )
    old |= {"moves": moves, "ply": len(moves)}
    return Tab(
        storage={f"game:{old['id']}": json.dumps(old), "current": json.dumps({"id": old["id"]})}
    )


def facts(tab):
    return [say(game["facts"][1]) for game in tab.game_list["rows"]]


def exchanged(moves):
    """Two friends after these moves, the last of which has arrived."""
    tabs = [inviting(), Tab()]
    for ply, move in enumerate(moves):
        tabs[1 - ply % 2].visit(sent(tabs[ply % 2].play(move)))
    return tabs


def test_each_has_a_side_and_both_names_and_sees_the_others_move_played():
    ann = inviting("  <b>Änn & Co</b> ").press(3)
    assert (ann.buttons, ann.view["scene"]["inviting"]) == (["Send my move"], [])
    ben = Tab(sent(ann))
    assert (me(ann), me(ben), ben.notices) == ("south", "north", [])
    assert [ply["from"] for ply in ben.effects["steps"]["plies"]] == [3]
    assert ben.status == "This is a game by link. Your turn: choose one of your pits, 7 to 12."
    ann.visit(sent(renamed(ben, north="Ben").press(7)))
    assert ann.names == ben.names == ["<b>Änn & Co</b>", "Ben"]
    assert (facts(ann), facts(ben)) == (["your move"], ["waiting"])
    assert ben.press(1).status == "It is not your turn. Waiting for <b>Änn & Co</b>."
    assert ben.saved.moves == "Ca"


def test_a_friend_who_begins_gets_an_invitation_without_moves():
    ann = inviting(i_begin=False)
    assert (me(ann), ann.buttons) == ("north", ["Send the invitation"])
    ben = Tab(sent(ann))
    assert (me(ben), ben.names[1]) == ("south", "Ann")
    assert ann.visit(sent(ben.press(2))).position == position_after("B")
    assert len(ann.games) == 1


def test_a_move_can_be_taken_back_until_it_is_sent():
    ann = inviting().press(3).send("undo").press(4)
    link = sent(ann)
    assert "A move that is sent stays" in ann.send("undo").status
    assert (ann.saved.moves, ann.saved.helped, sent(ann)) == ("D", False, link)


def test_hints_and_analysis_wait_for_the_end_which_reaches_both_with_one_rematch():
    ann, ben = exchanged(LOST_GAME[:-1])
    assert "hints wait" in ben.send("hint").status
    ben.play(LOST_GAME[-1])
    for address in ("#/analysis", "#/review"):
        with pytest.raises(RefusedError, match="until the game is over"):
            ben.go(address)
    ann.visit(sent(ben))
    assert ann.view["scene"]["board"]["over"]
    assert ann.click("Review").send("escape").screen == "play"
    invitation = sent(ann.click("Rematch"))
    ben.click("Rematch").visit(invitation)
    assert (me(ann), me(ben), len(ann.games), len(ben.games)) == ("north", "south", 2, 2)
    assert ann.visit(sent(ben.press(1))).names[1] == "Ann"


def test_my_own_link_does_not_make_me_the_friend():
    ann = inviting().press(3)
    ann.visit(sent(ann))
    assert (me(ann), len(ann.games)) == ("south", 1)
    assert ann.status.startswith("That was your own link.")


def test_a_strangers_link_with_the_same_moves_is_a_game_of_its_own():
    ann, _ = exchanged("CaB")
    stranger, _ = exchanged("CaBb")
    ann.visit(sent(stranger.press(1))).visit(sent(inviting().press(3))).visit(bare("C"))
    assert [saved.moves for saved in ann.games] == ["CaB", "CaBbA", "C", "C"]


def test_a_link_that_contradicts_the_game_names_the_move_and_both_are_kept():
    ann, ben = exchanged("CaB")
    twin = Tab(storage=dict(ben.storage))
    ann.visit(sent(ben.press(8)))
    other = sent(twin.press(9))
    assert "at move 2" in ann.visit(other).notices[0]
    twin.visit(sent(ann.visit(other).press(1)))
    ann.visit(sent(twin.press(10)))
    assert [saved.moves for saved in ann.games] == ["CaBb", "CaBcAd"]


def test_a_tab_that_shows_the_game_plays_the_move_that_another_tab_has_opened():
    ann, ben = exchanged("C")
    Tab(sent(ben.press(7)), storage=ann.storage)
    assert [ply["from"] for ply in ann.send("refresh").effects["steps"]["plies"]] == [7]
    late = Tab(storage=ann.storage)
    sent(ann.press(1))
    assert [saved.moves for saved in late.press(2).games] == ["CaA"]


def test_running_games_with_friends_head_the_list():
    tab = inviting().press(1)
    sent(tab)
    tab.send("new_game").press(2)
    first, second = tab.game_list["rows"]
    assert (say(first["facts"][1]), second["key"]) == ("waiting", tab.saved.key)


def test_the_editor_says_why_it_does_not_show_a_running_game():
    tab = inviting().press(1).go("#/editor")
    assert tab.position == position_after("")
    assert "until it is over" in tab.status
    assert "until it is over" in tab.click("Clear").click("From the game").status
    assert sum(tab.panel["counts"]) == 0


def test_either_can_carry_on_at_one_device():
    ann = inviting().press(3)
    link = sent(ann)
    ann.go(ThisGameRoute()).click("Carry on at one").press(7).visit(link)
    assert (me(ann), [saved.moves for saved in ann.games]) == (None, ["Ca"])
    assert ann.panel["can_hint"]


def test_a_released_link_gives_the_side_to_move_and_finds_its_game_again():
    ben = Tab(bare("C"))
    assert me(ben) == "north"
    assert sent(ben.press(7)) == bare("Ca")
    for moves in ("C", "Ca", "CaB", "C"):
        ben.visit(bare(moves))
    assert (me(ben), [saved.moves for saved in ben.games]) == ("north", ["CaB"])


def test_a_released_link_that_fits_two_games_asks_and_one_that_fits_one_can_be_moved():
    ann = inviting().press(3)
    sent(ann)
    sent(inviting(tab=ann).press(3))
    assert len(ann.visit(bare("Ca")).buttons) == 3
    assert [saved.moves for saved in ann.reload().click("2.").games] == ["C", "Ca"]
    ann.visit(bare("Cb")).click("Not this game")
    assert [saved.moves for saved in ann.games] == ["C", "Ca", "Cb"]


def test_a_game_that_version_1_stored_from_a_new_link_joins_up():
    ann = inviting().press(3)
    first = sent(ann)
    assert read_link(first).game == Game([3])
    second = sent(ann.visit(bare("Ca")).press(2))
    for ben, links in [
        (stored_by_version_1("C"), [first]),
        (stored_by_version_1("Ca"), [first, second]),
        (stored_by_version_1("Ca"), [second, first]),
        (stored_by_version_1("CaB"), [second]),
    ]:
        for link in links:
            ben.visit(link)
        assert (me(ben), ben.names[0], len(ben.games)) == ("north", "Ann", 1)
        assert ben.saved.link.id == ann.saved.link.id


def test_a_running_game_of_version_1_goes_on_by_its_moves():
    ann, ben = stored_by_version_1("EfB"), stored_by_version_1("Ef")
    ann.visit(sent(ben.visit(sent(ann)).press(9)))
    assert (me(ann), me(ben)) == ("south", "north")
    assert [saved.moves for saved in ann.games + ben.games] == ["EfBc"] * 2


@pytest.mark.parametrize("what", ["game", "position"])
def test_sharing_changes_nothing_and_the_link_finds_one_game_however_often_it_is_opened(what):
    tab = played("EfB")
    before = dict(tab.storage)
    link = tab.go(ShareRoute(only_position=what == "position")).panel["link"]
    assert tab.storage == before
    other = Tab(link).reply().visit(link)
    assert (other.position, len(other.games)) == (tab.position, 1)


@pytest.mark.parametrize("seed", range(6))
def test_two_friends_never_disagree_whatever_becomes_of_their_links(seed):
    """Links come late, twice, cut, to their own sender or not at all."""
    rng = random.Random(seed)
    tabs = [inviting("Änn", i_begin=rng.random() < 0.5), Tab()]
    sides, links = {}, []
    for _ in range(3000):
        index = rng.randrange(2)
        tab, chance = tabs[index], rng.random()
        if links and chance < 0.45:
            link = rng.choice(links if rng.random() < 0.3 else links[-2:])
            is_cut = rng.random() < 0.3
            try:
                tab.visit(link[: rng.randrange(5, len(link))] if is_cut else link)
            except RefusedError:
                assert is_cut
        elif not tab.games:
            continue
        elif chance < 0.5:
            tab.send("undo")
        elif chance < 0.55:
            tabs[index] = Tab(storage=tab.storage)
        elif tab.view["scene"]["inviting"]:
            tab.press(rng.choice(tab.view["scene"]["inviting"]))
        elif any(label.startswith("Send") for label in tab.buttons):
            links.append(sent(tab))

        games = [each.games for each in tabs]
        assert len(games[0]) == 1 >= len(games[1])
        known = [saved.moves[: max(saved.link.sent, 0)] for own in games for saved in own]
        assert max(known, key=len).startswith(min(known, key=len))
        for index, own in enumerate(games):
            if own and not own[0].link.is_cut:
                assert sides.setdefault(index, own[0].players.me) is own[0].players.me
        if games[1] and all(own[0].end["over"] for own in games):
            break
    assert games[0][0].moves == games[1][0].moves
    assert games[0][0].end["over"]
    assert len(set(sides.values())) == 2


def test_an_earlier_move_invites_no_move():
    ann, _ = exchanged("Ca")
    ann.send("step", plies=-2)
    assert ann.status.endswith("Between friends, you can only look here.")
    assert ann.view["scene"]["inviting"] == ann.view["scene"]["previews"] == []


def test_a_new_game_says_where_the_friends_is_kept():
    _, ben = exchanged("C")
    ben.send("new_game")
    assert ben.status.startswith("The game by link is kept under Games.")
    assert facts(ben) == ["your move"]


def test_a_whole_message_can_be_pasted_and_a_cut_answer_is_asked_for_again():
    ann, ben = exchanged("C")
    answer = sent(ben.press(7))
    ann.visit(answer[:-1])
    assert ann.notices.pop() == "Only a part of the link arrived. Ask for it again."
    ann.visit(f"Your go: https://example.org/{answer} See you!")
    assert (ann.saved.moves, ann.notices) == ("Ca", [])


def test_only_the_position_is_the_one_on_the_board():
    tab = played("EfBc").send("step", plies=-3)
    link = (
        tab.go(ShareRoute(ply=tab.panel["ply"]))
        .send("choose", only_position=True)
        .reload()
        .panel["link"]
    )
    assert Tab(link).position == position_after("E")


def test_a_move_is_not_sent_until_the_page_has_handed_it_over():
    ann = inviting().press(3).click("Send")
    assert ann.panel["is_asked_for"]
    assert not ann.reload().panel["is_asked_for"]
    assert ann.back().buttons == ["Send my move"]
    assert ann.send("undo").forward().panel["link"] is None


def test_an_invitation_keeps_what_was_typed():
    tab = Tab().go(InviteRoute()).send("type", field="friend", typed="Oma")
    assert tab.reload().panel["friend"] == tab.back().go(InviteRoute()).panel["friend"] == "Oma"
    assert tab.send("start").names == ["Player", "Oma"]
    assert tab.go(InviteRoute()).panel["friend"] == ""


def test_either_name_can_be_corrected_and_a_correction_holds_until_the_friend_makes_one():
    ann = inviting(friend="Bn").press(3)
    ben = Tab(sent(ann))
    assert ben.names == ["Ann", "Bn"]
    assert renamed(ann, north="Ben").visit(sent(ben.press(7))).names == ["Ann", "Ben"]
    ben.visit(sent(renamed(ann, south="Anna").press(1)))
    assert (
        ann.visit(sent(renamed(ben, north="Benno").press(8))).names
        == ben.names
        == ["Anna", "Benno"]
    )


@pytest.mark.parametrize("meanwhile", ["", "a", "aB"])
def test_carrying_on_at_one_device_can_be_undone(meanwhile):
    ann, ben = exchanged("C")
    ann.go(ThisGameRoute()).click("Carry on at one").play(meanwhile).reload()
    assert me(ann.go(ThisGameRoute()).click("Play by link again")) == "south"
    ann.play("B" * (meanwhile == "a"))
    ann.visit(sent(ben.visit(sent(ann)).press(12)))
    assert [saved.moves for saved in ann.games] == [saved.moves for saved in ben.games]
    assert ann.saved.moves == ("CaBf" if meanwhile else "Cf")


def test_the_menu_says_when_a_friend_waits():
    ann, ben = exchanged("C")
    assert [tab.go(MenuRoute()).work().panel["friends"] for tab in (ann, ben)] == [0, 1]


def test_a_strangers_game_does_not_enter_my_progress(quick_coach):
    assert "reviews" not in Tab("#v=1&moves=EfBc").go("#/review").work().storage


def test_a_game_that_is_not_known_to_its_end_cannot_go_on_at_one_device():
    _, ben = exchanged("CaB")
    cut = Tab(sent(ben.press(8))[:-1])
    assert cut.go(ThisGameRoute()).buttons == ["Move list"]


def test_a_corrected_name_holds_in_the_rematch():
    ann, ben = exchanged("C")
    renamed(ann.visit(sent(renamed(ben, north="Ben").press(7))), north="Papa")
    ben.visit(sent(ann.go(ThisGameRoute()).click("Resign"))).click("Rematch")
    assert ann.click("Rematch").visit(sent(ben.press(1))).names == ["Papa", "Ann"]


def test_an_unsent_resignation_outlasts_the_friends_move():
    ann, ben = exchanged("C")
    ann.go(ThisGameRoute()).click("Resign").visit(sent(ben.press(7)))
    ben.visit(sent(ann))
    assert [(tab.saved.moves, tab.saved.result) for tab in (ann, ben)] == [("Ca", "0-1")] * 2


def test_undo_after_playing_at_one_device_leaves_nothing_to_send_and_the_friends_move_alone():
    ann, _ = exchanged("C")
    ann.go(ThisGameRoute()).click("Carry on at one").play("aB")
    ann.go(ThisGameRoute()).click("Play by link again").send("undo").send("undo")
    assert (ann.saved.moves, ann.buttons) == ("Ca", [])
