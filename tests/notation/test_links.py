from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bohnen import (
    BohnenError,
    Game,
    Position,
    Side,
    format_moves,
    read_link,
    read_records,
    write_link,
)
from bohnen.notation.links import (
    Envelope,
    find_links,
    newest_link,
    read_addressed_link,
    write_addressed_link,
)
from tests.support import games

PAGE = "https://example.org/bohnen/"
LINK = "#v=1&n=4&moves=AaFe"
NORTH = "6-6-6-6-6-6-6-6-6-6-6-6-0-0-N"


def test_the_form_is_fixed():
    assert write_link(Game([1, 7, 6, 11])) == LINK
    assert write_link(Game()) == "#v=1&n=0"
    game = Game([7], Position(turn=Side.NORTH))
    assert write_link(game, two_players=True) == f"#v=1&n=1&from={NORTH}&mode=two&moves=a"


@given(games(), st.booleans())
def test_links_round_trip(game, two_players):
    link = read_link(PAGE + write_link(game, two_players))
    assert link.game.positions == game.positions
    assert (link.two_players, link.damage) == (two_players, None)


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("#v=1&moves=AaFe", "AaFe"),
        ("v=1&moves=AaFe", "AaFe"),
        ("#moves=AaFe&n=4&v=1", "AaFe"),
        (f"#moves=aA&from={NORTH}&v=1", "aA"),
        (f"#from={NORTH}&v=1", ""),
        ("#v=1&moves=", ""),
        ("#v=1&mode=two", ""),
        ("#v=1&moves=1,7,6,11", "AaFe"),
        (f" {PAGE}my%20games/?v=7&utm_source=x{LINK}\n", "AaFe"),
    ],
)
def test_intact_links(text, moves):
    link = read_link(text)
    assert (format_moves(link.game.moves), link.damage) == (moves, None)


@pytest.mark.parametrize(
    "text",
    [
        *(LINK + tail for tail in [*".,!)>\"'&/…", "%20", " your turn", "Bye", "#top", "&amp;"]),
        "#v=1&moves=AaFe).",
        LINK + "&utm_source=chat&fbclid=abc",
        LINK + "?utm_source=chat",
        "#utm_source=chat&" + LINK[1:],
        LINK.replace("&", "&amp;"),
        LINK.replace("&", "&amp;amp;"),
        LINK.replace("Aa", "A\u200ba"),
        "#" + quote(LINK[1:]),
        PAGE + quote(quote(LINK)),
        f"https://example.com/out?u={quote(PAGE + LINK, safe='')}&h=1",
        f"[our game]({PAGE}{LINK})",
        (PAGE + LINK) * 2,
    ],
)
def test_decorated_links_open_whole_and_say_so(text):
    link = read_link(text)
    assert (format_moves(link.game.moves), link.damage.code) == ("AaFe", "link-decorated")


def test_a_version_alone_is_the_start():
    link = read_link("#v=1")
    assert (link.game.positions, link.damage) == (Game().positions, None)


@settings(max_examples=40)
@given(games(), st.booleans(), st.sampled_from(["", "…", "...", " thanks"]))
def test_a_cut_link_never_opens_a_wrong_game(game, two_players, tail):
    whole = write_link(game.copy(14), two_players)
    for length in range(len("#v=1&"), len(whole)):
        try:
            link = read_link(whole[:length] + tail)
        except BohnenError as error:
            assert error.code == "link-lost"
            continue
        plies = len(link.game.moves)
        assert link.game.positions == game.positions[: plies + 1]
        if game.moves:
            assert (link.damage.code, link.damage.details) == ("link-cut", {"plies": plies})


@pytest.mark.parametrize("text", ["#v=1&n=4&moves=Aa", "#v=1&moves=Aa…", "#v=1&n=4&moves=Aa…e"])
def test_a_cut_link_opens_as_far_as_it_goes(text):
    link = read_link(text)
    assert (format_moves(link.game.moves), link.damage.code) == ("Aa", "link-cut")


@pytest.mark.parametrize(
    ("text", "code", "details"),
    [
        ("", "no-game", {}),
        ("#v=", "link-lost", {}),
        ("#v=1…", "link-lost", {}),
        (PAGE + "#top", "no-game", {}),
        ("#v=2&moves=xyz", "newer-link", {"version": 2}),
        ("#v=x&moves=A", "bad-link", {"text": "v"}),
        ("#moves=A", "bad-link", {"text": "v"}),
        ("#v=1&n=x&moves=A", "bad-link", {"text": "n"}),
        ("#v=1&moves=A&moves=B", "bad-link", {"text": "moves"}),
        (f"#v=1&FROM={NORTH}&moves=a", "bad-link", {"text": "from"}),
        ("#v=1&moves=aafe", "wrong-side", {"move": "1. a"}),
        ("#v=1&moves=AaXe", "bad-move", {"move": "2. X"}),
        ("#v=1&moves=EaE", "empty-pit", {"move": "2. E"}),
        ("#v=1&from=6-6&moves=A", "bad-position", {}),
        (f"#v=1&from={NORTH.lower()}", "bad-position", {}),
        (f"#v=1&from=1{NORTH}", "bean-total", {"total": 82}),
        ("#v=1&moves=Aa&fro", "link-lost", {}),
        ("#v=1&moves=Aa&from=6-6", "link-lost", {}),
        ("#v=1&moves=" + "Aa" * 5001, "too-long", {}),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_what_is_wrong_is_named(text, code, details):
    with pytest.raises(BohnenError) as caught:
        read_link(text)
    assert caught.value.code == code
    assert details.items() <= caught.value.details.items()


PIECES = ["&n=", "&moves=", "&from=", "&mode=", "two", NORTH, *"Aa014-&=#%…² ", "%26", "%ff"]


@settings(max_examples=400)
@given(st.text() | st.lists(st.sampled_from(PIECES)).map(lambda parts: "#v=1" + "".join(parts)))
def test_any_text_is_read_or_refused_with_a_code(text):
    try:
        game = read_link(text).game
    except BohnenError as error:
        assert error.code
    else:
        assert read_link(write_link(game)).game.positions == game.positions


FRIENDS = Envelope("0123456789ab", "Anna", "Ben")
ENCODINGS = [
    str,
    lambda link: link.replace("#", "%23"),
    lambda link: link.replace("#", "%23").replace("&", "%26"),
    lambda link: link.replace("#", "%23").replace("&", "&amp;"),
    lambda link: quote(link, safe=""),
    lambda link: quote(quote(link, safe="")),
]


@pytest.mark.parametrize("page", [PAGE, PAGE + "index.html", "file:///C:/My%20games/index.html"])
@pytest.mark.parametrize("encoded", ENCODINGS)
def test_a_link_with_an_encoded_hash_sign_is_whole(page, encoded):
    game = Game([7, 1], Position(turn=Side.NORTH))
    fragment = write_addressed_link(game, FRIENDS, "1/2-1/2")
    link, envelope = read_addressed_link(page + encoded(fragment))
    assert (link.game, link.result, envelope) == (game, "1/2-1/2", FRIENDS)
    assert read_records(f"Anna: {page}{encoded(fragment)}")[0].game == game
    for each in (fragment, f"#/analysis/{NORTH}/aA"):
        assert find_links(f"[18:02] Anna: look {page}{encoded(each)} please") == [each]


@pytest.mark.parametrize("result", ["1-0", "0-1", "1/2-1/2", "0-0"])
@pytest.mark.parametrize("moves", [[], [1, 7]])
def test_a_link_states_an_early_end_unless_it_is_cut(moves, result):
    whole = write_addressed_link(Game(moves), FRIENDS, result)
    assert (read_link(whole).result, read_link(whole).damage) == (result, None)
    assert read_records(write_link(Game(moves), result=result))[0].result == result
    for length in range(whole.index("south="), len(whole) - (not moves)):
        try:
            link = read_link(whole[:length])
        except BohnenError as error:
            assert error.code == "link-lost"
        else:
            assert link.result is None


def test_the_result_stands_before_the_moves():
    assert write_link(Game([1, 7]), result="0-1") == "#v=1&n=2&result=0-1&moves=Aa"


@pytest.mark.parametrize("result", ["40-32", "x", ""])
def test_a_result_that_the_game_cannot_have(result):
    with pytest.raises(BohnenError) as caught:
        read_link(f"#v=1&n=2&result={result}&moves=Aa")
    assert (caught.value.code, caught.value.details) == ("bad-link", {"text": "result"})


def test_only_our_links_are_found():
    chat = f"""Anna: https://example.com/watch?v=123 and https://example.com/#top, n=5, v=1
    Ben: {PAGE}{LINK} or ({PAGE}#/puzzle/{NORTH}) {PAGE}#/lessons"""
    assert find_links(chat) == [LINK, f"#/puzzle/{NORTH}"]


OLD, NEW = (write_addressed_link(Game(moves), FRIENDS) for moves in ([1], [1, 7]))
ENDED = write_addressed_link(Game([1, 7]), FRIENDS, "0-1")
REMATCH = write_addressed_link(Game([1]), Envelope("ba9876543210"))


@pytest.mark.parametrize(
    ("links", "newest"),
    [
        ([], None),
        ([OLD, NEW], NEW),
        ([NEW, OLD], NEW),
        ([NEW, ENDED, NEW], ENDED),
        ([OLD, ENDED, REMATCH], REMATCH),
        ([NEW, f"#/analysis/{NORTH}"], f"#/analysis/{NORTH}"),
        ([NEW, "#v=2&moves=xyz"], "#v=2&moves=xyz"),
    ],
)
def test_the_newest_link_of_a_chat(links, newest):
    assert newest_link("\n".join(f"[18:02] Anna: {PAGE}{link}\nok" for link in links)) == newest
