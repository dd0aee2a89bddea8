"""What Babel had to say about each language when the static site was built. It has no Babel."""

from pathlib import Path

from msgspec import Struct, msgpack

from twentyfour.locales.po import ListStyle

FILE_NAME = "languages.msgpack"


class BuiltLanguage(Struct):
    compiled: bytes
    own_name: str
    # By region. The language's own is under "".
    decimal_marks: dict[str, str]
    # Unicode's patterns: "2", "start", "middle" and "end".
    lists: dict[ListStyle, dict[str, str]]


class Prebuilt:
    def __init__(self, data: bytes) -> None:
        """`data` has each language under the name of its `.po` file."""
        self._languages = msgpack.decode(data, type=dict[str, BuiltLanguage])

    def paths(self, folder: Path) -> list[Path]:
        return [folder / name for name in self._languages]

    def compiled(self, path: Path) -> bytes:
        return self._languages[path.name].compiled

    def own_name(self, path: Path) -> str:
        return self._languages[path.name].own_name

    def decimal_mark(self, path: Path, region: str = "") -> str:
        marks = self._languages[path.name].decimal_marks
        return marks.get(region, marks[""])

    def join(self, path: Path, items: list[str], style: ListStyle) -> str:
        patterns = self._languages[path.name].lists[style]
        if len(items) < 3:
            return patterns["2"].format(*items) if len(items) == 2 else items[0]
        joined = patterns["start"].format(*items[:2])
        for item in items[2:-1]:
            joined = patterns["middle"].format(joined, item)
        return patterns["end"].format(joined, items[-1])
