"""Usage: python -m tools.site [--server https://…] [FOLDER]"""

import argparse
from pathlib import Path

from tools.site.build import build


def main() -> None:
    parser = argparse.ArgumentParser(prog="make site")
    parser.add_argument("folder", type=Path, nargs="?", default=Path("site"))
    parser.add_argument("--server", default="", help="where friends and classes are sent")
    arguments = parser.parse_args()
    try:
        build(arguments.folder, arguments.server)
    except ValueError as error:
        parser.exit(2, f"{error}\n")
    print(f"Copy {arguments.folder}/ to any static host, or try it here:")
    print(f"  python3 -m http.server --bind 127.0.0.1 --directory {arguments.folder}")


main()
