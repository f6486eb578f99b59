"""Who played a typed game, where its heading or its chat says so."""

import re

from bohnen.notation.sheets.lines import COUNTED, SAMPLE_LENGTH, TURN

_NAME = r"[^\W\d_a-zäöü][^\W\d]*+\.?(?:[- '’](?![Vv][Ss]\b)[^\W\d_a-zäöü][^\W\d]*+\.?){0,3}"
_ASIDE = r"(?:[ ]\([^()]*+\))?"
_SIDES = {
    "South": re.compile(rf"\b(?i:south|süd|sued)[ ]?[:=]\s*+({_NAME})"),
    "North": re.compile(rf"\b(?i:north|nord)[ ]?[:=]\s*+({_NAME})"),
}
_PAIRING = re.compile(
    rf"""(?:^\W*+|[:,][ ])({_NAME}){_ASIDE}[ ](?:[-–—]|(?i:vs?\.?|versus|gegen|against))[ ]
    ({_NAME}){_ASIDE}\s*+(?:$|[,0-9½])""",
    re.VERBOSE,
)
_CELL = r'[,;\t|][ "]*+'
_COLUMNS = re.compile(
    rf'(?ix:\W*+(?:{TURN}|nr|no)\.?)[ "]*+{_CELL}({_NAME})[ "]*+{_CELL}({_NAME})\W*+$'
)
_NO_NAME = re.compile(rf"(?ix)(?:south|north|süd|sued|nord|bohnenspiel|{COUNTED}|{TURN})\b")


def player_names(heading: list[str], speakers: list[set[str]]) -> dict[str, str]:
    """The `South` and `North` tags, from the lines above a game and each side's speakers."""
    heading = [line[:SAMPLE_LENGTH] for line in heading]
    named = {
        side: re.sub(" (?:North|Nord|South|Süd)$", "", found[1])
        for side, pattern in _SIDES.items()
        for line in heading
        if (found := pattern.search(line))
    }
    pairs = [
        found.groups() for ln in heading if (found := _PAIRING.search(ln) or _COLUMNS.match(ln))
    ]
    if all(len(names) == 1 for names in speakers):
        pairs.append(tuple(names.pop() for names in speakers))
    for south, north in pairs:
        if south and north and south != north and not any(map(_NO_NAME.match, (south, north))):
            return {"South": south, "North": north} | named
    return named
