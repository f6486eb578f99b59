"""A line that may hold the game's moves is played, or the error names it. A title is a title."""

import random
import re

import pytest

from bohnen import BohnenError, format_moves, read_records
from tests.support import random_game


def reading(text):
    """The games' moves, or the line that the error names."""
    try:
        return " ".join(format_moves(record.game.moves) for record in read_records(text))
    except BohnenError as error:
        return error.details["line"]


def cases(table):
    return pytest.mark.parametrize(("text", "expected"), table.items())


@cases(
    {
        "1. Zug: B e\n2. Zug: A c\n3. Zug: A": "BeAcA",
        "1. Zug B e\n2. Zug A c": "BeAc",
        "1. move: 2 11\n2. move: 1 9\n3. move: 1": "BeAcA",
        "1st move: b e\n2nd move: a c\n3rd move: a": "BeAcA",
        "Move 1: B\nMove 2: e\nMove 3: A": "BeA",
        "Zug 1 B e\nZug 2 A": "BeA",
        "Runde 1: B e\nRunde 2: A c\nRunde 3: A": "BeAcA",
        "1. Runde: 2 11\n2. Runde: 1": "BeA",
        "(1) B e\n(2) A": "BeA",
        "#1 B e\n#2 A": "BeA",
        "Move 1 - B e\nMove 2 - A": "BeA",
        "Runde 1 B e\nRunde 2 A c": "BeAc",
        "1. 2 11\nNr. 2: 1 9": "BeAc",
        "1.) B e\n2.) A": "BeA",
        "Zug;Seite;Feld\n1;Nord;e\n2;Süd;f": "eF",
        "Runde 3: 1. B e": "Be",
        "Runde 3: B e A c": "BeAc",
        "1. Zug: B e\n3. Zug: A c": 2,
        "(1) b e\n(3) a c": 2,
        "Unsere Partie: EfBc": "EfBc",
        "Partie 1: E f B c\nPartie 2: CaFe": "EfBc CaFe",
        "1. Süd: E\n2. Nord: f\n3. Süd: B": "EfB",
    }
)
def test_labelled_rows(text, expected):
    assert reading(text) == expected


@cases(
    {
        "[18:02] Süd: D\n[18:03] Nord: e\n[18:04] Süd: A": "DeA",
        "[18:02] Anna: 4\n[18:03] Ben: 11\n[18:04] Anna: 1 👍": "DeA",
        "24.12.26, 18:02 - Anna: 1. D e 2. A\n24.12.26, 18:03 - Ben: d": "DeAd",
        "12/24/26, 6:02 PM - Anna: D\n12/24/26, 6:03 PM - Ben: 1... e": "De",
        "18:02 Anna: D\n18:03 Ben: e": "De",
        "[18:02] Anna: Hallo!\n[18:02] Anna: D e\n[18:03] Ben: A\n[18:09] Anna: Tschüss": "DeA",
        "[18:02] Anna: DeAd\n[18:03] +49 171 234: C": "DeAdC",
        "Anna: D\nBen: e\nAnna: A": "DeA",
        "Süd: 1. D e 2. A d 3. C\nNord: f": "DeAdCf",
        "Anna: 4\nBen: 11": "De",
        "<Anna> 4\n<Ben> 11": "De",
        "Anna (18:02): D\nBen (18:03): e": "De",
        "18:02 D e\n18:03 A": "DeA",
        "Anna, [24.12.26 18:02]\nD\nBen, [24.12.26 18:03]\ne": "De",
        "Anna 18:02\n4\nBen — Today at 6:03 PM\n11": "De",
        "1. D\nBen: e\n2. A d": "DeAd",
        "1. D e 2. A\nBen: d": 2,
        "Anna: D\ne A d": 1,
        "[18:02] Anna: D e A\n[18:03] Ben: d, dein Zug": 2,
        "[18:02] Anna: D e A\n[18:03] Ben: ich spiele d": 2,
        "[18:02] Anna: ich fange mit D an\n[18:03] Ben: e\n[18:03] Anna: A": 1,
        "[18:02] Anna: 4 11 1 10\n[18:03] Ben: in 5 Minuten": "DeAd",
    }
)
def test_chats(text, expected):
    assert reading(text) == expected


@cases(
    {
        "D\ne\nA (gut)\nd resigns": 4,
        "D\ne\nA Abbruch": 3,
        "D\ne\nA gibt auf": 3,
        "d\ne\na aufgegeben": 3,
        "4\n11\n1 Abbruch": 3,
        "4 11 1\nzuletzt 10": 2,
        "D e A\nd - then we stopped": 2,
        "DeAd\nCf Abbruch": 2,
        "1. D e\nand then A": 2,
        "1. D e\nAnna spielt A.": 2,
        "1. 4 11\n2. Feld 1, Feld 10": 2,
        "1. D e\n2. Süd A, Nord d": 2,
        "1. D e\n2. Gh": 2,
        "1,4,11\n2,1,10\n3,Feld 3,Feld 12": 3,
        "Ef\nBc\nDe Abbruch": 3,
        "d beginnt\ne\na\nd": 1,
        "4 beginnt\n11\n1\n10": 1,
        "Anna opens with D\ne A d": 1,
        "D beginnt\ne antwortet\nA\nd": 1,
        "D beginnt: e A d C": 1,
        "Feld 4\n11 1 10": 1,
        "Anna 4\n11\n1": 1,
        "A opens the game\ne\nB": 1,
        "D\ne\nA. Ende": 3,
        "4\n11\n1 game over": 3,
        "1 4 11\n2 1, dann Abendessen": 2,
        "1 d e\n2 Ben played a": 2,
        "1. Runde D e\n2. Runde A": 2,
        "4 opens, 11 answers\n1 10": 1,
        "Eröffnung 4\n11 1 10": 1,
        "1. pit 4, pit 11\n2. 1 10": 1,
        "1. Feld 4, Feld 11\n2. Feld 1, Feld 10\n3. 3 12": 1,
        "1. Feld 4\n1... 11\n2. 1 10": 1,
        "1. Feld 4, Feld 11": 1,
        "Sonntag (Regen) D\ne A d": 1,
        "24.12.2026 DeAd": "DeAd",
    }
)
def test_words_beside_the_first_or_last_moves(text, expected):
    assert reading(text) == expected


@cases(
    {
        "1. E f\n1. C a": "Ef Ca",
        "1. E f 2. B 1. C a": "EfB Ca",
        "1. E f *\n1. C a 1-0\n1... a": "Ef Ca a",
        "1. E\n\n1. C a": "E Ca",
        "1. e\n\n1. c a 2. f e": "E CaFe",
        "Partie 1\n1) 5 12\nPartie 2\n1) 3 7": "Ef Ca",
        "Zug,Süd,Nord\n1,5,12\n2,2,9\n\nZug,Süd,Nord\n1,3,7\n2,6,11": "EfBc CaFe",
        '[Round "1"]\n1. E f\n\n1. C a': "Ef Ca",
        "EfBc\n\n1. C a": "EfBc Ca",
        "E, F, B\n\n1. C a": "EfB Ca",
        "E 1-0\n1. C a": "E Ca",
        **{
            f'{game}\n\n[Round "1"]\n1. C a': f"{moves} Ca"
            for game, moves in {
                **dict.fromkeys(["E f B c", "efbc", "5 12 2 9", "E\nf\nB\nc", "EFBC"], "EfBc"),
                **dict.fromkeys(["1. E f", "1,e,f"], "Ef"),
            }.items()
        },
        **{
            f'{game}\n\n[Round "1"]\n1. C a': 1
            for game in [
                "Ef",
                "5, 12",
                "EfBx",
                "1. E f 2. X",
                "Gestern spielten wir EfBc",
                "1. Feld 5, Feld 12",
            ]
        },
        "1. E f *\nRevanche: CaFe": 2,
        "EfBc\n#v=1&moves=Ca": "EfBc Ca",
    }
)
def test_games_stay_apart(text, expected):
    assert reading(text) == expected


@cases(
    {
        "1. E 2. f 3. B 4. c": "EfBc",
        "1. E f 3. B c 5. C": "EfBcC",
        "1. E 1. f 2. B 2. c": "EfBc",
        "1. e\n1. f\n2. b\n2. c": "EfBc",
        "1. E f B c 3. C": "EfBcC",
        "1. E f B c\n2. C b D d\n3. E": "EfBcCbDdE",
        "E f 2. B c": "EfBc",
        "0. E f 1. B c": "EfBc",
        "1. e F 2. b C": "eFbC",
        "1. e 2. F b": "eFb",
        "1... e 2. f b": "eFb",
        "1. E f\n2.\n3.": "Ef",
        "1. 5 12 2. 2 9.": "EfBc",
        "1. 5 12\n2. 2 ...": "EfB",
        "1. e f\n2 b c": "EfBc",
        "1.5\n2.12\n3.2": "EfB",
        "1:5\n2:12": "Ef",
        '[FEN "8-1-9-9-3-9-8-8-0-8-8-1-0-0-S"] 3. C b 4. D': "CbD",
        "2. B c\n3. C b": 1,
        "1. E\n2. f\n4. c": 3,
        "1. e f\n3. c b\n4. d d": 2,
        "1. e f\n2. b c\n2. b c": 3,
        "1. e f\n2. b\n3. c b": 2,
        "1. e\n2. b c\n3. c b": 1,
        "1. e f\n2. b b c\n3. c b": 2,
        "1. e f\n2.\n3. c b": 2,
        "1. e f\n2... c": 1,
        "2. b c\n1. e f": 1,
    }
)
def test_move_numbers(text, expected):
    assert reading(text) == expected


@cases(
    {
        "1,d\n2,e\n3,a": "DeA",
        "1;4\n2;11\n3;1": "DeA",
        "1\tD\n2\te": "De",
        "1 d 2 e 3 a 4 d": "DeAd",
        "1 D e 2 A d": "DeAd",
        "Zug,Feld\n1,d": "D",
        "1,e,a": "Ea",
        "Move;South;North\n1;5;7\n": "Ea",
        "1,5,12\n2,,\n3,,": "Ef",
        "1,e,f\n2,b,\n3,,": "EfB",
        "1 5 12\n2 2": "EfB",
        "1,,e\n2,f,b": "eFb",
        "1,,11\n2,6,8": "eFb",
        "1 7 2\n2 8 3": "aBbC",
        "1 7\n2 8\n3 9": "AaBbCc",
        "1 7 2": "AaB",
        "1 f 2 c": "AfBc",
        "5 f b c": "EfBc",
        "1,e,f\n3,c,b": 2,
        "1 5 12\n3 3 8\n4 4 10": 2,
        "1,d\n2,e\n4,d": 3,
        "Zug,Süd,Nord\n2,b,c\n3,c,b": 2,
        "1,e,f\n2,b,\n3,c,b": 2,
        "1,e,f\n2,,\n3,c,b": 2,
        "1 2 8": 1,
        "E f\n\n3": 3,
    }
)
def test_row_numbers_are_no_moves(text, expected):
    assert reading(text) == expected


@cases(
    {
        "1. E f 2. B c\nEd": 2,
        "EfBc\n\nEd": 3,
        "e f b c\n\nade": 3,
        "1. E f 2. B c\n\n-- Abe": "EfBc",
        "1. E f 2. B c *\n\nEd": "EfBc",
        "1. 5 12\n\nEd": "Ef",
        "1. E f 2. B\n\nBea": "EfB",
        "Ed\n1. C a": "Ca",
        "E f\n\nA.": 3,
        "5 12\n\nE.B.": "Ef",
        "EfBc\nEd": "EfBcEd",
        "Ef\n\nBc\n\nEd": "EfBcEd",
        "Ed": "Ed",
    }
)
def test_names_that_are_spelled_like_moves(text, expected):
    assert reading(text) == expected


TITLES = """14:30 | 10:11 | 9:05 | 18:54 | 14:30 Uhr | 14.30 | 5.12.2026 | 7 Dec 2026 | 8 Uhr
    | Partie 3 | Partie 8 | Game 12 | Runde: 7 | Power: 8 | Gruppe A | Plan B | 2. Partie
    | 7. Mai | A game from Sunday | What a game | Anna B. gegen Ben C. | Klasse 7b | E-Mail von Anna
    | 5.12. Training | Süd: Ed | 12 Bohnen | Cheers, Ed | z. B. so
    | See you at 5 | Sent from my iPhone 6 | Viele Grüße, A. | South won by 4 | Zug,Süd,Nord
    | A tough fight | A vs B | Finale A | Move 2 was bad | Anna : Ben 2:1 | Ed - Bea | Dec 24
    | A rematch | ca. 10 Minuten | 2026 | 5.12. | 14:30h | 9 am | 14:30 - 15:10
    | Dauer: 10 | A typical opening"""
GAMES = {
    **dict.fromkeys(["1. E f", "E f", "e\nf", "E F", "5 12", "1 5 12\n2"], "Ef"),
    **dict.fromkeys(["E f B", "e f b", "5, 12, 2"], "EfB"),
    **dict.fromkeys(["e F", "11 6", "1... e 2. F"], "eF"),
}


@pytest.mark.parametrize("title", [title.strip() for title in TITLES.split("|")])
def test_a_title_is_still_a_title(title):
    assert {game: reading(f"{title}\n{game}") for game in GAMES} == GAMES
    if re.search("[a-z]", title):
        assert {game: reading(f"{game}\n{title}") for game in GAMES} == GAMES


@pytest.mark.parametrize(
    "title",
    [
        "3",
        "2026",
        "5/12",
        "5.12.",
        "A - B",
        "ABC",
        "Cafe",
        "3-0",
        "Anna: 3\nBen: 7",
        "Opening: EfB",
    ],
)
@pytest.mark.parametrize("game", ["1. E f 2. B c", '[Round "1"]\nEfBc'])
def test_a_title_may_look_like_moves_where_the_game_has_a_clear_beginning(title, game):
    assert reading(f"{title}\n{game}") == "EfBc"


@cases(
    {
        "1. A {oh :-{ } a {fine} 2. F": "AaF",
        "1. A {this is a { brace} a": "Aa",
        "1. A {see 2. B :-{\n} a": "Aa",
        "1. A {a {b} c} a": "Aa",
        "1. A {a { b} a": "Aa",
        "A {oh a {ah} F": 1,
        "A { oh a { ah } F": 1,
        "A {oh a F+2 {ah} e": 1,
        'A {oh\n[Round "2"]\nB {:-{}': 1,
        "1. A (1. B ; a smile :)\n b) a": "Aa",
        "1. A (1. B ; why (not\n) a": "Aa",
        "1. A (1. B ; see 1) and {this\n 1... c) a": "Aa",
        "1. A (1. B; better) a\n2. F": "AaF",
        "1) A (B; better) a\n2) F": "AaF",
        "1. A (1. B; better) a\nThanks :)": "Aa",
    }
)
def test_brackets_in_comments(text, expected):
    assert reading(text) == expected


def score_sheet(game, rng):
    """Rows of tokens, as one of the ways in which people write a game down."""
    spell = rng.choice([str, lambda pit: format_moves([pit]), lambda p: format_moves([p]).lower()])
    mark, width = rng.choice([".", ")", ""]), rng.choice([1, 2])
    return [
        [(False, f"{at // width + 1}{mark}"), *((True, spell(p)) for p in game.moves[at:][:width])]
        for at in range(0, len(game.moves), width)
    ]


def damage(rows, rng):
    items = rng.choice([rows, rng.choice(rows)])
    at, other = rng.randrange(len(items)), rng.randrange(len(items))
    match rng.choice(["drop", "double", "swap"]):
        case "drop":
            del items[at]
        case "double":
            items.insert(at, items[at])
        case "swap":
            items[at], items[other] = items[other], items[at]


def test_a_damaged_score_sheet_gives_the_moves_that_stand_there_or_an_error():
    read = 0
    for seed in range(1500):
        rng = random.Random(seed)
        rows = score_sheet(random_game(seed, rng.randint(7, 30)), rng)
        damage(rows, rng)
        text = "\n".join(" ".join(word for _, word in row) for row in rows)
        standing = [word for row in rows for is_move, word in row if is_move]
        if isinstance(moves := reading(text), str):
            read += 1
            letters = [format_moves([int(w)]) if w.isdigit() else w for w in standing]
            assert moves.replace(" ", "").lower() == "".join(letters).lower(), text
    assert 200 < read < 1200


@pytest.mark.parametrize(
    "layout",
    [
        "{}: {}",
        "<{}> {}",
        "[18:02] {}: {}",
        "24.12.26, 18:02 - {}: {}",
        "{} (18:02): {}",
        "{}, [24.12.26 18:02]\n{}",
        "[18:02] {1}",
    ],
)
@pytest.mark.parametrize("words", ["ok {}", "{} then", "gioco la casa {} adesso", "the far one"])
@pytest.mark.parametrize("moves", ["4 11 1 10", "D e A d", "d e a d", "11 6 8"])
def test_a_players_message_is_played_or_named(layout, words, moves):
    def chat(messages):
        return "\n".join(layout.format(["Red", "Blue"][at % 2], m) for at, m in enumerate(messages))

    moves = moves.split()
    assert reading(chat(moves)) == reading(" ".join(moves))
    for at, move in enumerate(moves):
        text = chat([*moves[:at], words.format(move), *moves[at + 1 :]])
        line = (at + 1) * (layout.count("\n") + 1)
        assert reading(text) == reading(f"{text}\n1-0") == line, text


@cases(
    {
        "Red: hello\nRed: 4\nBlue: 11\nBlue: your turn": "De",
        "Red: 4\nBlue: 11\nMum: dinner!": "De",
        "Ed: 4\nBea: 11": "De",
        "1;4;11\n2;1;ok 10": 2,
        "1;d\n2;e\n3;my move is a": 3,
        "1;D;e;a good start\n2;A;d": "DeAd",
        "1,4,11\n2,1,10\n3,three,twelve": 3,
        "1\tI take 4\n2\t11": 1,
        "1. four\n1... 11": 1,
        "4,11\n1,10\nthree,twelve": 3,
        "4 11 1\nok 10": 2,
        "- Ben takes 6\n- 7\n- 1": 1,
        "1. FC Köln\n1. A-Jugend\nE f": "Ef",
        "5.12.2026\n- E\n- f": "Ef",
        "1; 4; 11\n2; 1; ok 10": 2,
        "".join(f"{row},{move}\n" for row, move in enumerate("EfBcCbDdEbCd", 1)) + "13,one": 13,
        "Club night 9\n5 12": "Ef",
        "5 12 2\n\nTest 7": "EfB",
    }
)
def test_a_line_like_the_move_lines_is_played_or_named(text, expected):
    assert reading(text) == expected


@pytest.mark.parametrize("rule", ["---", "***", "* * *", "====", "___", "—", "~~~", "####", "───"])
def test_a_rule_among_the_moves_needs_a_number_after_it(rule):
    assert reading(f"D e A d\n{rule}\nC c B b") == 2
    assert reading(f"1. D e 2. A d\n{rule}\nC c") == 2
    assert reading(f"1. D e 2. A d\n{rule}\n1. C c") == "DeAd Cc"
    assert reading(f"1. D e 2. A\n{rule}\nd 3. C") == "DeAdC"
    assert reading(f"1,4,11\n{rule}\n2,1,10") == "DeAd"
    assert reading(f"{rule}\nD e A d\n{rule}") == "DeAd"


@cases(
    {
        "D e A d --- C c B b": 1,
        "D e A d\n\nC c B b": 3,
        "D e\n\nA d\n\nC": "DeAdC",
        "E f B c\n\nC+2 b D+2 d+6": "EfBcCbDd",
        **{f"{title}\n1. D e": "De" for title in ["3a", "10b", "2 b", "B2", "a1", "1a", "3a)"]},
        **{f"{title}\n1. D e": 1 for title in ["e", "3 7", "5-7"]},
        "1a\n1 D e\n2 A d": "DeAd",
        "3a\nD e A d": 1,
        "3 a\nD e A d": 1,
        "1. D e\n\n3a\n1. C c": "De Cc",
        "1. D e\n\nB\n1. C c": 3,
    }
)
def test_no_game_is_made_of_a_title_and_none_of_two(text, expected):
    assert reading(text) == expected
