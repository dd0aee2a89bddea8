"""Writes the server's msgspec types as declarations, which `tsc` holds the page to.

python -m tools.wire_types
"""

import pkgutil
import re
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import get_args, get_origin, get_type_hints

import msgspec
from msgspec import inspect as info

from twentyfour.classroom.orders import Order
from twentyfour.classroom.screens import Screen
from twentyfour.game.commands import Command
from twentyfour.game.options import NewMatch
from twentyfour.game.view import View
from twentyfour.server import messages, routes
from twentyfour.server.table_words import WordedView

# Not `.js`, so it is never served.
FILE = Path(__file__).parents[1] / "src" / "twentyfour" / "web" / "wire.d.ts"
_HEADER = "// Written by `make types` from the server's types. Do not edit, or merge, by hand.\n"


class Declarations:
    def __init__(self) -> None:
        self._classes: dict[str, type] = {}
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
            case info.StrType() | info.DateType():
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
                return f"[{', '.join(self._type(each, by_page) for each in shape.item_types)}]"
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
            return name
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


def replies() -> Iterator[tuple[str, object]]:
    """Each JSON route's path, and the type in its handler's `Reply[...]`."""
    for module in pkgutil.walk_packages(routes.__path__, f"{routes.__name__}."):
        for route in getattr(import_module(module.name), "routes", ()):
            returned = get_type_hints(route.handler)["return"]
            if get_origin(returned):
                yield route.path, get_args(returned)[0]


def _key(path: str) -> str:
    pattern, places = re.subn(r"{.*?}", "${string}", path)
    return f"[path: `{pattern}`]" if places else f'"{path}"'


def declarations() -> str:
    types = Declarations()
    by_path: dict[str, list[str]] = {}
    for path, shape in replies():
        by_path.setdefault(_key(path), []).append(types.add(shape))
    table = "".join(f"  {key}: {' | '.join(each)};\n" for key, each in sorted(by_path.items()))
    heard = types.add(View | messages.Pong | messages.Refused)
    types.add(WordedView)
    said = types.add(messages.Hello | messages.Ping | Command, sent_by_page=True)
    types.add(NewMatch, sent_by_page=True)
    return "\n".join(
        [
            _HEADER,
            f"export interface Replies {{\n{table}}}\n",
            f"export type FromServer = {heard};\n",
            f"export type ToServer = {said};\n",
            f"export type LessonScreen = {types.add(Screen)};\n",
            f"export type Order = {types.add(Order, sent_by_page=True)};\n",
            *types,
        ]
    )


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8", newline="\n")
