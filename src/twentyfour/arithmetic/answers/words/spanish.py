"""Turns Spanish words, with or without accents, into numbers, signs and their English twins."""

import re

_UNACCENTED = str.maketrans("áéíóúàèìòù", "aeiouaeiou", "\u0301¿¡")
_SMALL = (
    "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince "
    "dieciseis diecisiete dieciocho diecinueve veinte veintiuno veintidos veintitres veinticuatro "
    "veinticinco veintiseis veintisiete veintiocho veintinueve"
)
_TENS = "treinta cuarenta cincuenta sesenta setenta ochenta noventa cien"
NUMBERS = {word: value for value, word in enumerate(_SMALL.split())}
NUMBERS |= {word: 10 * value for value, word in enumerate(_TENS.split(), start=3)}
NUMBERS |= {"un": 1, "as": 1, "jota": 11, "reina": 12, "rey": 13}
_PARTS = ["medio", "tercio", "cuarto", "quinto", "sexto", "septimo", "octavo", "noveno", "decimo"]

_ADD = "suma|sumo|sumas|sumar|sumamos|sumale|a[ñn]ad[eo]|agreg[ao]"
_SUBTRACT = "resta|resto|restas|restar|restamos|restale|quita|quito|quitas|quitale"
_MULTIPLY = "multiplica|multiplico|multiplicas|multiplicar|multiplicamos|multiplicalo"
_DIVIDE = "divide|divido|divides|dividir|dividimos|dividelo"
_SAID = {
    "then": "(?:y )?(?:luego|despues|entonces|ahora|al final|finalmente"
    "|por (?:ultimo|fin|eso|ejemplo|favor|(?:lo )?tanto))"
    "|primero|segundo|tercero|porque|(?:yo )?hice|creo que(?: es)?|(?:ja){2,}",
    "plus": "mas",
    "add": _ADD,
    "minus": "menos",
    "subtract": _SUBTRACT,
    "divide by": f"(?:{_DIVIDE}) (?:por|entre|en|para)",
    "over": "(?:dividido|partido|repartido) (?:por|entre|en|para)|dividido|partido|entre|sobre",
    "multiply by": f"(?:{_MULTIPLY}) por",
    "times": "multiplicado por|por|veces",
    "equals": "(?:que )?(?:(?:es |son )?igual(?: a)?|es|son|hacen?|obtengo"
    "|(?:me |te |nos )?(?:dan?|quedan?|salen?))",
    "open bracket": "(?:abre|abro|abrir) parentesis",
    "close bracket": "(?:cierra|cierro|cerrar) parentesis",
    "answer": "(?:mi )?(?:respuesta|solucion)(?: es)?",
    "and": "y",
    "": "el|la|lo|le",
}
_MEANINGS = list(_SAID)
_PHRASE = re.compile(
    r"(?<![a-z])(?:" + "|".join(f"({said})" for said in _SAID.values()) + r")(?![a-z])"
)
_NUMBER = re.compile(
    rf"(?<![a-z])(?:({_TENS.replace(' ', '|')}) y (?=(?:{'|'.join(_SMALL.split()[1:10])})\b))?"
    rf"({'|'.join(NUMBERS)})(?![a-z])"
)
_FRACTION = re.compile(rf"(\d+) +({'|'.join(_PARTS)})s?\b")
_REWORDINGS = [
    (re.compile(pattern), plainer)
    for pattern, plainer in [
        (r"(?:\by|\bluego|[,;]) +(?:eso|el resultado)\b", " luego"),
        (r"^ *r *[:=/]+", ""),  # Respuesta, as an exercise book has it.
        (r"\ba +(?=\d+ +le\b)", ""),  # A 10 le quito 6: this "a" is no ace.
        (rf"\b(?:{_ADD}) +(\d+) +(?:y|mas|con|a) +(\d+)\b", r"add \1 and \2"),
        (rf"\b(?:{_SUBTRACT}) +(\d+) +(?:de|a) +(\d+)\b", r"\2-\1"),
        (rf"\b(?:{_SUBTRACT}) +(\d+) +menos +(\d+)\b", r"\1-\2"),
        (rf"\b(?:{_MULTIPLY}) +(\d+) +(?:por|y) +(\d+)\b", r"\1 times \2"),
        (rf"\b(?:{_DIVIDE}) +(\d+) +(?:por|entre) +(\d+)\b", r"\1 over \2"),
    ]
]


def without_spanish(text: str) -> str:
    """Lower-case text that the English reader can finish. Words that we do not know stay."""
    text = _NUMBER.sub(_number, text.translate(_UNACCENTED))
    text = _FRACTION.sub(lambda part: f"({part[1]}/{_PARTS.index(part[2]) + 2})", text)
    for pattern, plainer in _REWORDINGS:
        text = pattern.sub(plainer, text)
    return _PHRASE.sub(lambda phrase: _MEANINGS[(phrase.lastindex or 0) - 1], text)


def _number(match: re.Match[str]) -> str:
    return f" {NUMBERS.get(match[1], 0) + NUMBERS[match[2]]} "
