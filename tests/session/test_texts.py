"""Every key and error code that Python or the page can send has words in every language."""

import ast
import importlib
import re
from typing import get_args

import pytest

from bohnen.bridge.protocol import ErrorCode
from bohnen.hosting.sources import read_sources
from bohnen.session.core.texts import TextGroup
from bohnen.texts import catalogue, languages
from tests.session.catalogues import WEB, gaps

MODULES = {
    path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): ast.parse(source)
    for path, source in read_sources().wheel.items()
    if path.endswith(".py")
}
LIBRARY_ONLY = {
    "bad-tag",
    "bean-count",
    "limit",
    "nothing-to-undo",
    "pit-count",
    "power",
    "side",
    "turn",
}
"""The codes of wrong arguments, which no player's input can cause."""
PICTURES = ("help.before", "help.after", "help.nothingWon", "help.picture")


def calls(is_wanted):
    for module, tree in MODULES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and is_wanted(ast.unparse(node.func), module):
                yield module, node


def literals(node, module):
    if isinstance(node, ast.IfExp):
        return literals(node.body, module) + literals(node.orelse, module)
    assert isinstance(node, ast.Constant), f"{module}:{node.lineno} needs a literal, or a TextGroup"
    return [node.value]


def pythons_keys():
    """Each key, with the names of the values that come with it, if those are known."""
    for module, call in calls(lambda name, module: name == "text" and ".session" in module):
        names = {keyword.arg for keyword in call.keywords}
        yield from ((key, names) for key in literals(call.args[0], module))
    families = {
        each
        for module in MODULES
        for each in vars(importlib.import_module(module)).values()
        if isinstance(each, TextGroup)
    }
    assert len(families) == len(list(calls(lambda name, _: name == "TextGroup")))
    yield from ((key, {None}) for family in families for key in family.keys.values())
    for code, details in error_codes():
        if code not in LIBRARY_ONLY:
            yield f"problems.causes.{code}", details | {"line", "move"}


def error_codes():
    for _, call in calls(lambda name, _: name.endswith(("Error", "error_at", "super().__init__"))):
        code = call.args[-1] if len(call.args) > 1 else None
        if isinstance(code, ast.Constant | ast.IfExp) and "Needs" not in ast.unparse(call.func):
            details = {keyword.arg for keyword in call.keywords}
            yield from ((each, details) for each in literals(code, ""))


def pages_keys():
    """The keys in the page's scripts, as patterns: a template stands for all that it can be."""
    files = "|".join({key.partition(".")[0] for key in catalogue("en")})
    for path in WEB.rglob("*.js"):
        for key in re.findall(rf'["`]((?:{files})\.[\w.${{}}-]+)["`]', path.read_text("utf-8")):
            yield ".+".join(map(re.escape, re.split(r"\$\{.*?\}", key)))


@pytest.mark.parametrize("language", languages())
def test_every_key_has_words_and_every_gap_a_value(language):
    entries = catalogue(language)
    for key, names in pythons_keys():
        assert key in entries
        assert None in names or gaps(entries[key]) <= names, key
    for pattern in pages_keys():
        assert any(re.fullmatch(pattern, key) for key in entries), pattern


@pytest.mark.parametrize("language", languages())
def test_every_language_has_the_keys_of_the_english(language):
    assert catalogue(language).keys() == catalogue("en").keys()


def test_no_text_is_left_over():
    used = re.compile("|".join([*(re.escape(key) for key, _ in pythons_keys()), *pages_keys()]))
    unused = [key for key in catalogue("en") if not used.fullmatch(key)]
    read_elsewhere = ("play.units.", "play.and", "play.decimalMark", "site.", *PICTURES)
    assert [key for key in unused if not key.startswith(read_elsewhere)] == []


def test_the_protocol_names_every_error_code():
    assert {code for code, _ in error_codes()} - LIBRARY_ONLY == set(get_args(ErrorCode))
