"""Languages as Babel reads them from `.po` files. English does not wait for Babel to load."""

from functools import cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from babel.messages import Catalog

ListStyle = Literal["standard", "or"]


class PoFiles:
    def paths(self, folder: Path) -> list[Path]:
        return sorted(folder.glob("*.po"))

    def compiled(self, path: Path) -> bytes:
        from babel.messages import mofile

        written = BytesIO()
        mofile.write_mo(written, read_catalogue(path))
        return written.getvalue()

    def own_name(self, path: Path) -> str:
        from babel import Locale

        return Locale.parse(path.stem).display_name or path.stem

    def decimal_mark(self, path: Path, region: str = "") -> str:
        from babel import localedata
        from babel.numbers import get_decimal_symbol

        regional = f"{path.stem.partition('_')[0]}_{region}"
        return get_decimal_symbol(regional if region and localedata.exists(regional) else path.stem)

    def join(self, path: Path, items: list[str], style: ListStyle) -> str:
        from babel.lists import format_list

        return format_list(items, style, path.stem)


@cache
def read_catalogue(path: Path) -> "Catalog":
    from babel.messages import pofile

    with path.open("rb") as source:
        return pofile.read_po(source)
