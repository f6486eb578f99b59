"""Writes the page's types from Python's: python -m tools.protocol [--check]"""

import argparse
import json
import sys
from collections import abc
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from bohnen.bridge import protocol
from bohnen.session import router, routes
from bohnen.session.core import views
from bohnen.session.core.flow import Flow
from bohnen.session.core.route import Route

TYPES_FILE = Path(__file__).parents[1] / "web" / "python" / "protocol.d.ts"
HEADER = "// Written by `python -m tools.protocol` from bohnen/bridge/protocol.py. Do not edit.\n"
SIMPLE = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
ALIASES: dict[str, object] = {
    "Side": views.SideName,
    "Hole": views.Hole,
    "ErrorCode": protocol.ErrorCode,
}


class Writer:
    """Turns annotations into TypeScript, and collects an interface for each TypedDict."""

    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}
        self._classes: dict[str, type] = {}

    def type_of(self, hint: Any) -> str:
        alias = next((name for name, meant in ALIASES.items() if meant == hint), None)
        return alias or self.spelt_out(hint)

    def spelt_out(self, hint: Any) -> str:
        origin, arguments = get_origin(hint), get_args(hint)
        if hint is Any:
            return "unknown"
        if is_typeddict(hint):
            return self._interface(hint)
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.type_of, arguments)))
        if origin in (list, abc.Sequence):
            return f"Array<{self.type_of(arguments[0])}>"
        if origin is dict:
            return f"Record<{', '.join(map(self.type_of, arguments))}>"
        return SIMPLE[hint]

    def parameters(self, function: Callable[..., Any]) -> list[str]:
        hints = get_type_hints(function)
        names = (name for name in hints if name not in ("page", "return"))
        return [f"{name}: {self.type_of(hints[name])}" for name in names]

    def _interface(self, typed: Any) -> str:
        name: str = typed.__name__
        optional = typed.__optional_keys__
        if self._classes.get(name, typed) is not typed:
            sys.exit(f"Two of the protocol's types are called {name}.")
        if name not in self._classes:
            self._classes[name] = typed
            fields = []
            for key, hint in get_type_hints(typed, include_extras=True).items():
                is_marked = get_origin(hint) is NotRequired
                mark = "?" if is_marked or key in optional else ""
                fields.append(
                    f"{key}{mark}: {self.type_of(get_args(hint)[0] if is_marked else hint)}"
                )
            self.interfaces[name] = block(name, fields)
        return name


def block(name: str, fields: list[str]) -> str:
    return "".join([f"export interface {name} {{\n", *(f"  {each};\n" for each in fields), "}\n"])


def operation_type(writer: Writer, name: protocol.OperationName) -> str:
    function = protocol.OPERATIONS[name]
    progress, result = NoneType, get_type_hints(function)["return"]
    if get_origin(result) is abc.Generator:
        progress, _, result = get_args(result)
    parts = [
        f"arguments: {{ {'; '.join(writer.parameters(function))} }}",
        f"progress: {writer.type_of(progress or NoneType)}",
        f"result: {writer.type_of(result)}",
    ]
    return f"{json.dumps(name)}: {{ {'; '.join(parts)} }}"


def events_type(writer: Writer, flow: type[Flow]) -> str:
    events = [
        [f'type: "{method.removeprefix("on_")}"', *writer.parameters(getattr(flow, method))]
        for method in dir(flow)
        if method.startswith("on_")
    ]
    return json.dumps(flow.name) + ":" + "".join(f"\n    | {{ {'; '.join(e)} }}" for e in events)


def panel_type(writer: Writer, flow: type[Flow]) -> str:
    return f"{json.dumps(flow.name)}: {writer.type_of(get_type_hints(flow.panel)['return'])}"


def place_type(writer: Writer, route: type[Route]) -> str:
    hints = get_type_hints(route)
    values = (f"{each.name}?: {writer.type_of(hints[each.name])}" for each in fields(route))
    return f"\n  | {{ {'; '.join([f'route: {json.dumps(route.name)}', *values])} }}"


def flows_of(places: tuple[type[Route], ...]) -> list[type[Flow]]:
    """The first for each renderer."""
    flows = list(map(router.flow_class, places))
    return [flow for flow in flows if flow is next(f for f in flows if f.name == flow.name)]


def page_types() -> str:
    writer, screens, dialogs = Writer(), flows_of(routes.SCREENS), flows_of(routes.DIALOGS)
    places = "".join(place_type(writer, route) for route in (*routes.SCREENS, *routes.DIALOGS))
    for message in (protocol.Request, protocol.Answer):
        writer.type_of(message)
    parts = [
        *(f"export type {name} = {writer.spelt_out(hint)};\n" for name, hint in ALIASES.items()),
        *(
            f"export type {name} = {' | '.join(json.dumps(flow.name) for flow in flows)};\n"
            for name, flows in (("ScreenName", screens), ("DialogName", dialogs))
        ),
        f"export type Place ={places};\n",
        block(
            "Operations", [operation_type(writer, op) for op in get_args(protocol.OperationName)]
        ),
        block("Events", [events_type(writer, flow) for flow in screens + dialogs]),
        block("Panels", [panel_type(writer, flow) for flow in screens + dialogs]),
    ]
    return "\n".join([HEADER, *parts, *(text for _, text in sorted(writer.interfaces.items()))])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if the file is stale")
    if not parser.parse_args().check:
        TYPES_FILE.write_text(page_types(), "utf-8", newline="\n")
    elif TYPES_FILE.read_text("utf-8") != page_types():
        sys.exit(f"{TYPES_FILE.name} is stale: run `python -m tools.protocol`.")


if __name__ == "__main__":
    main()
