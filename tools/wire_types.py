"""Writes the application's msgspec types as declarations, which `tsc` holds the page to.

python -m tools.wire_types
"""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec
from msgspec import inspect as info

from twentyfour.app import messages
from twentyfour.app.routes import ROUTES
from twentyfour.classroom.orders import Order
from twentyfour.classroom.screens import Screen, TopTable
from twentyfour.game.commands import Command
from twentyfour.game.view import View

# Not `.js`, so it is never served.
FILE = Path(__file__).parents[1] / "src" / "twentyfour" / "web" / "wire.d.ts"
_HEADER = "// Written by `make types` from the server's types. Do not edit, or merge, by hand.\n"
# The page sends a POST only if it is given a body.
_NO_BODY = {"GET": "undefined", "POST": "Record<string, never>"}
_NO_STRUCT = {messages.File: "Blob", type(None): "Record<string, never>"}


class Declarations:
    def __init__(self) -> None:
        self._classes: dict[str, type] = {}
        self._in_replies: set[str] = set()
        self._written: dict[str, str] = {}

    def __iter__(self) -> Iterator[str]:
        return (text for _, text in sorted(self._written.items()))

    def add(self, shape: object, *, sent_by_page: bool = False) -> str:
        """Declare what `shape` needs, and give its TypeScript. The page may leave out defaults."""
        return self._type(info.type_info(shape), sent_by_page)

    def _type(self, shape: info.Type, by_page: bool) -> str:
        match shape:
            case info.Metadata():
                return self._type(shape.type, by_page)
            case info.AnyType():
                return "unknown"
            case info.NoneType():
                return "null"
            case info.BoolType():
                return "boolean"
            case info.IntType() | info.FloatType():
                return "number"
            case info.StrType() | info.DateType() | info.BytesType():
                return "string"
            case info.CustomType() if issubclass(shape.cls, str):
                return "string"
            case info.LiteralType():
                return " | ".join(msgspec.json.encode(each).decode() for each in shape.values)
            case info.UnionType():
                return " | ".join(self._type(each, by_page) for each in shape.types)
            case info.ListType() | info.VarTupleType():
                item = self._type(shape.item_type, by_page)
                return f"({item})[]" if "|" in item else f"{item}[]"
            case info.TupleType():
                items = [self._type(each, by_page) for each in shape.item_types]
                # The page builds a hand or a ratio as a plain array, whose length tsc cannot know.
                if by_page and set(items) == {"number"}:
                    return "number[]"
                return f"[{', '.join(items)}]"
            case info.NamedTupleType() | info.StructType(array_like=True):
                return f"[{', '.join(self._type(each.type, by_page) for each in shape.fields)}]"
            case info.DictType():
                key, value = (self._type(x, by_page) for x in (shape.key_type, shape.value_type))
                return f"Record<{key}, {value}>"
            case info.StructType() | info.DataclassType():
                return self._interface(shape, by_page)
        raise TypeError(f"{shape} has no declaration. Send a Struct, or add a case here.")

    def _interface(self, shape: info.StructType | info.DataclassType, by_page: bool) -> str:
        name = shape.cls.__name__
        if name in self._classes:
            if self._classes[name] is not shape.cls:
                raise TypeError(f"Rename one of {self._classes[name]} and {shape.cls}.")
            if by_page and name in self._in_replies:
                required = " | ".join(f'"{x.encode_name}"' for x in shape.fields if x.required)
                return f"(Partial<{name}> & Pick<{name}, {required or 'never'}>)"
            return name
        if not by_page:
            self._in_replies.add(name)
        self._classes[name] = shape.cls
        lines, omits = [], False
        if isinstance(shape, info.StructType):
            omits = shape.cls.__struct_config__.omit_defaults
            lines = [f'  {shape.tag_field}: "{shape.tag}";\n'] if shape.tag else []
        for field in shape.fields:
            kind = self._type(field.type, by_page)
            if omits and field.default is None:
                kind = kind.removesuffix(" | null")
            optional = "?" if (omits or by_page) and not field.required else ""
            lines.append(f"  {field.encode_name}{optional}: {kind};\n")
        self._written[name] = f"export interface {name} {{\n{''.join(lines)}}}\n"
        return name


def _key(path: str) -> str:
    pattern, places = re.subn(r"{.*?}", "${string}", path)
    return f"[path: `{pattern}`]" if places else f'"{path}"'


def _table(name: str, types_by_path: Iterable[tuple[str, str]]) -> str:
    rows = "".join(f"  {key}: {each};\n" for key, each in sorted(types_by_path))
    return f"export interface {name} {{\n{rows}}}\n"


def declarations() -> str:
    types = Declarations()
    routes = {_key(route.path): route for route in ROUTES if not route.is_socket}
    replies = {
        key: _NO_STRUCT.get(route.reply) or types.add(route.reply) for key, route in routes.items()
    }
    requests = {
        key: types.add(route.request, sent_by_page=True)
        if route.request
        else _NO_BODY[route.method]
        for key, route in routes.items()
    }
    heard = types.add(View | messages.Pong | messages.Refused)
    said = types.add(messages.Hello | messages.Ping | messages.Away | Command, sent_by_page=True)
    return "\n".join(
        [
            _HEADER,
            _table("Requests", requests.items()),
            _table("Replies", replies.items()),
            f"export type FromServer = {heard};\n",
            f"export type ToServer = {said};\n",
            f"export type LessonScreen = {types.add(Screen | TopTable)};\n",
            f"export type Order = {types.add(Order, sent_by_page=True)};\n",
            *types,
        ]
    )


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8", newline="\n")
