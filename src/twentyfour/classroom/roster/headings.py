"""The words in a class list that are no pupil's name: column headings, titles and totals."""

import re
import unicodedata
from typing import Literal

# A "name" column holds whichever part of the name no other column does.
Part = Literal["given", "family", "name", "whole"]

_HEADINGS: dict[Part, str] = {
    "given": "first|firstname|fname|forename|given|givenname|christianname|firstmiddlename"
    "|prenom|vorname|rufname|primernombre|nombredepila|primeironome|voornaam|名|名字",
    "family": "last|lastname|lname|surname|family|familyname|secondname|nomdefamille|nachname"
    "|familienname|apellido|primerapellido|apellidopaterno|apellido1|sobrenome|apelido|cognome"
    "|achternaam|姓|姓氏",
    "name": "name|nom|nombre|nome|naam",
    "whole": "fullname|displayname|sortablename|lastfirst|lastnamefirstname|surnameforename"
    "|firstandlastname|nombrecompleto|nombreyapellido|apellidosynombre|apellidosnombre"
    "|nomcomplet|nomprenom|nometprenom|namevorname|nomecompleto|姓名|氏名|名前|이름",
}
_PUPIL = (
    "student|pupil|child|children|learner|alumno|alumna|estudiante|eleve|schuler|aluno|学生|學生"
)
_PATTERNS = {
    part: re.compile(
        f"(?:(?:{_PUPIL})s?)?(?:legal|preferred)?(?:{words})s?(?:(?:of|del|del?la)(?:{_PUPIL}))?"
    )
    for part, words in _HEADINGS.items()
}
_PUPILS = re.compile(f"(?:{_PUPIL})s?")
_TITLE = re.compile(
    r"(class|year|grade|room|period|form|group|roster|register|teacher|term|school|list"
    r"|table|boys|girls|clase|curso|grupo|lista|classe|klasse)\b"
    r"|.*\b(class|list|roster|register|grade|report|export)$"
    r"|.*([:：]$|班|名单)|#\s",
    re.IGNORECASE,
)
# Only a first line is tested for these: a teacher, a subject, or something that is somebody's.
_FIRST_LINE = re.compile(
    r"(mrs?|ms|mx|miss|dr|sra?|srta|profe?|profesora?|maestr[ao]|mme|frau|herr)\.? "
    r"|.*\w['’]s |.*老师"
    rf"|.*\b(maths?|mathematics|numeracy|matem[aá]ticas|class|club|names|(?:{_PUPIL})s)\b",
    re.IGNORECASE,
)
_NOT_A_PUPIL = re.compile(
    r"(class|grand|max|maximum|due|number)?"
    r"(date|points|pointspossible|total|average|mean|median|count|weight|category|topic|outof"
    r"|fecha|puntos|promedio|datum|punkte|summe|moyenne|日期|合计|总计|平均|平均分|满分)"
    rf"(of)?({_PUPIL})?s?\d*|\d+({_PUPIL}|row)s?|studenttest|teststudent|page\d+(of\d+)?"
    r"|(exported|printed|generated)\w*\d\w*"
)


def columns_named(row: list[str]) -> dict[Part, int]:
    """Where this row says that each part of a name is. Empty if it is no header."""
    found: dict[Part, int] = {}
    keys = [_key(cell) for cell in row]
    for column, key in enumerate(keys):
        for part, pattern in _PATTERNS.items():
            if pattern.fullmatch(key):
                found.setdefault(part, column)
    if not found:
        # Beside a better heading, "Student" is as likely to be a number.
        return next(({"whole": at} for at, key in enumerate(keys) if _PUPILS.fullmatch(key)), {})
    return found


def is_title(text: str) -> bool:
    return bool(_TITLE.match(text))


def could_head_a_list(text: str) -> bool:
    return bool(_FIRST_LINE.match(text))


def is_not_a_pupil(text: str) -> bool:
    """Whether this is one of the rows that grade books put among the pupils."""
    return bool(_NOT_A_PUPIL.fullmatch(_key(text)))


def _key(cell: str) -> str:
    """Without case, accents, spaces, punctuation or a note in brackets."""
    plain = unicodedata.normalize("NFKD", cell[:60]).casefold()
    return unicodedata.normalize("NFC", re.sub(r"\(.*\)|[\W_]", "", plain))
