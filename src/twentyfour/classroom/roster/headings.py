"""What a column's heading says that it holds."""

import re
from typing import Literal

from twentyfour.classroom.roster.words import PUPIL, key

# A "name" column holds whichever part of the name no other column does. A "pupil" column is as
# likely to hold a number. A "turned" one has whole names, family name first.
NamePart = Literal["given", "family", "family2", "name", "whole", "turned", "pupil"]
Heading = NamePart | Literal["standing", "left", "staff", "enrolled", "notes", "other"]

_GIVEN = (
    "(?:first|given|christian|firstmiddle)(?:name)?|fname|forename|prenom|vorname|rufname"
    "|primernombre|nombredepila|primeironome|voornaam|名|名字"
)
_FAMILY = (
    "(?:last|family)(?:name)?|lname|surname|secondname|nomdefamille|nachname|familienname"
    "|apellido|cognome?|sobrenome|apelido|achternaam|姓|姓氏"
)
_NAME = "name|nom|nombre|nome|naam"
_AND = "s?(?:and|y|et|e|und)?"
_NAME_PARTS: dict[NamePart, str] = {
    "given": _GIVEN,
    "family": f"(?:first|primer|1(?:er|o|st)?)?(?:{_FAMILY})(?:1|paterno)?"
    f"|paternal(?:{_FAMILY})|(?:ap?)?paterno",
    "family2": f"(?:second|segundo|segon|maternal|2(?:o|do|nd)?)(?:{_FAMILY})"
    f"|(?:{_FAMILY})(?:2|materno)|(?:ap?)?materno",
    "name": _NAME,
    "whole": f"(?:full|display)name|(?:{_NAME})complet[oa]?|姓名|氏名|名前|이름"
    f"|(?:{_GIVEN}|{_NAME}){_AND}(?:{_FAMILY})",
    "turned": f"sortablename|(?:{_FAMILY}|{_NAME}){_AND}(?:{_GIVEN}|{_NAME})",
}
_WHOSE = f"(?:(?:of|del|de|dela|do|da)?(?:{PUPIL})s?)?"
_HEADINGS: dict[Heading, re.Pattern[str]] = {
    part: re.compile(f"{_WHOSE}(?:legal|preferred)?(?:{words})s?{_WHOSE}")
    for part, words in _NAME_PARTS.items()
}
_HEADINGS |= {
    "pupil": re.compile(f"(?:{PUPIL})s?(?:名称)?"),
    "standing": re.compile(
        f"(?:{PUPIL}|user|member|enrol+(?:ment)?|学籍)?"
        "(?:roles?|rol|rolle|type|tipo|perfil|status|statut|estado.*|situacion|身份|角色|状态)"
    ),
    "left": re.compile(
        "(?:date(?:of)?|fecha(?:de)?)?(?:leaving|leaver?|left|exit|end|withdrawal|baja|离校|转出)"
        "(?:date|日期|时间)?"
    ),
    "staff": re.compile("is(?:teacher|staff|admin)|staff"),
    "enrolled": re.compile("(?:is)?(?:active|activo|enabled(?:user)?|enrolled|onroll|是否在读)"),
    "notes": re.compile("notes?|comments?|remarks?|notas|observaciones|备注"),
    # Other people, and what else is written with capitals as a name is.
    "other": re.compile(
        r".*(?:parent|guardian|carer|mother|father|contact|teacher|tutor|doctor|middle|nickname"
        r"|occupation"
        r"|school|class|course|group|house|homeroom|gender|birth|address|city|language|email"
        r"|username|padre|madre|profesor|segundonombre|grupo|unidad|curso|sexo|correo|localidad"
        r"|klasse|turma|家长|父|母|监护|联系|老师|班|性别|民族|籍贯|住址|学号|序号).*"
        r"|id|no|sex|age|dob|born|year|grade|form|reg|team|table|phone|score|clase"
    ),
}


def heading(cell: str) -> Heading | None:
    words = key(cell)
    return next((kind for kind, known in _HEADINGS.items() if known.fullmatch(words)), None)


def name_columns(cells: list[str]) -> dict[Heading, int]:
    """Where these headings first put each part of a name. Empty if they are no header."""
    found: dict[Heading, int] = {}
    for column, kind in enumerate(map(heading, cells)):
        if kind and (kind in _NAME_PARTS or kind == "pupil"):
            is_again = kind == "family" and cells[column - 1 : column] == [cells[column]]
            found.setdefault("family2" if is_again else kind, column)
    return found


def heads_names(cells: list[str]) -> bool:
    """Whether this is surely a header. "Student" alone may be somebody's role."""
    return bool(name_columns(cells).keys() - {"pupil"})
