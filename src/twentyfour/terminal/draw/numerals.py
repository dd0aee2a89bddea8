"""Big numerals, five rows high, made of half blocks."""

from functools import cache

# Two of these rows make one row of the terminal, so that the dots come out square.
_DOTS = """
.####. ..## .####. .####. ...##. ###### .####. ###### .####. .####.
##..## .### ##..## ##..## ..###. ##.... ##..## ....## ##..## ##..##
##..## #### ....## ....## .####. ##.... ##.... ....## ##..## ##..##
##..## ..## ....## ....## ##.##. #####. ##.... ...##. ##..## ##..##
##..## ..## ...##. ..###. #..##. ....## #####. ...##. .####. ##..##
##..## ..## ..##.. ....## #..##. ....## ##..## ..##.. ##..## .#####
##..## ..## .##... ....## ###### ....## ##..## ..##.. ##..## ....##
##..## ..## ##.... ....## ...##. ....## ##..## .##... ##..## ....##
##..## ..## ##.... ##..## ...##. ##..## ##..## .##... ##..## ##..##
.####. ..## ###### .####. ...##. .####. .####. .##... .####. .####.
"""
_ROWS = [row.split() for row in _DOTS.strip().splitlines()]
_BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


@cache
def numeral(number: int) -> tuple[str, ...]:
    dots = [".".join(row[int(digit)] for digit in str(number)) for row in _ROWS]
    return tuple(
        "".join(_BLOCKS[above + below] for above, below in zip(upper, lower, strict=True))
        for upper, lower in zip(dots[::2], dots[1::2], strict=True)
    )
