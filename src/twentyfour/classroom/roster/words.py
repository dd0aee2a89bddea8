"""Words in class lists that are nobody's name. What these miss is judged by its shape.

The patterns match a cell's `key`, so they have no capitals, accents, spaces or punctuation.
"""

import re
import unicodedata
from typing import Literal

Standing = Literal["pupil", "staff", "left"]

PUPIL = (
    "student|pupil|child|children|kid|learner|scholar|participant|attendee|member|classmate"
    "|player|person|people|nominativo"
    "|alumn(?:o|a|e|oa|osas|ado)|estudiante|eleve|schuler(?:in)?|alun(?:o|a|oa|no)|leerling(?:en)?"
    "|学生|學生|学员|同学|幼儿|儿童|成员|人员"
)
_STAFF = (
    "(?:class|head|co|lead|student|supply|substitute|nonediting|editing)?teacher"
    "|(?:teaching|classroom)?(?:assistant|aide)|ta|staff|tutora?|instructor|faculty|principal"
    "|admin(?:istrator)?|organi[sz](?:er|ador)|owner|manager|observer|designer|proctor"
    "|parent|guardian|relative|profe(?:ss?or(?:a|e|ado)?)?|docente|maestr[ao]"
    "|enseignante?|professeur|lehrer(?:in)?|lehrkraft|.{0,4}(?:老师|教师)|班主任|助教|家长"
)
_LEFT = (
    "left(?:school)?|leaver|(?:tobe)?deleted|inactiv[eoa]|withdrawn?|withdrew|dropped|offroll"
    "|transferred(?:out)?|moved(?:away)?|graduated|archived|suspended|exited|former|unenrolled"
    "|(?:de)?baja|(?:retirad|trasladad|anulad)[oa]|已?(?:转出|转学|退学|休学|离校|毕业)"
)
_HERE = (
    "activ[eoa]|enrolled|current|onroll|new|present(?:e|er)?|absent|ausente|late|tardy|excused"
    "|guest|external"
    "|matriculad[oa]|在读|在校|在籍|正常|转入"
)
_STANDINGS: dict[Standing, re.Pattern[str]] = {
    "pupil": re.compile(f"(?:{PUPIL}|{_HERE})s?(?:enrollment)?"),
    "staff": re.compile(f"(?:{_STAFF})s?(?:enrollment)?"),
    "left": re.compile(rf"(?:{_LEFT})s?(?:(?:on|in)?\w{{0,9}}\d+)?"),
}
_VALUE = re.compile(
    "[mfhbg男女]|(?:fe)?male|boy|girl|hombre|mujer|masculino|femenino|yes|no|true|false"
    "|none|never|nunca|是|否|无|.{1,3}族"
)
_TOTAL = re.compile(
    r"(class|grand|max|maximum|due|number)?"
    r"(date|score|points|pointspossible|total|average|mean|median|count|weight|category|topic|outof"
    r"|fecha|puntos|promedio|datum|punkte|summe|moyenne|日期|合计|总计|平均|平均分|满分)"
    rf"(of|de)?({PUPIL})?s?\d*人?|共?\d+({PUPIL}|row|人)s?|studenttest|teststudent"
    r"|page\d+(of\d+)?|(exported|printed|generated)\w*\d\w*"
)

# These match the text as written.
GROUP = (
    r"(?:table|group|team|row|mesa|grupo|equipo|fila|groupe|gruppe|tisch) ?(?:\d{1,2}|[a-z])\b"
    r"|第?\w{1,2}小?[组桌排]"
)
_TITLE = re.compile(
    r"(class|year|grade|room|period|form|group|roster|register|teacher|term|week|school|list|team"
    r"|table|boys|girls|clase|curso|grupo|mesa \d+|equipo|lista|listado|colegio|classe|klasse)\b"
    r"|.*\b(class|list|roster|register|grade|report|export|groups?|table|team|school|primary"
    rf"|club|maths?|names|(?:{PUPIL})s)$"
    r"|.*([:：]$|名单|名册)|\S*([班组]$|年级|学校|小学)|#\s",
    re.IGNORECASE,
)
_ADULT = re.compile(
    r"(mrs?|ms|mx|miss|dr|sra?|srta|profe?|profesora?|maestr[ao]|mme|frau|herr)\.? |.*老师$",
    re.IGNORECASE,
)


def key(cell: str) -> str:
    """Without case, accents, spaces, punctuation or a note in brackets."""
    plain = unicodedata.normalize("NFKD", cell[:60]).casefold()
    return unicodedata.normalize("NFC", re.sub(r"(?<=.)\(.*\)|[\W_]", "", plain))


def standing(cell: str) -> Standing | None:
    """What a role or a status says of somebody."""
    # TA is an assistant, but Ta is a name.
    word = "" if len(cell) == 2 and cell.istitle() else key(cell)
    return next((kind for kind, words in _STANDINGS.items() if words.fullmatch(word)), None)


def is_value(cell: str) -> bool:
    """Whether this is one of the words that fill the columns beside the names."""
    return bool(standing(cell) or _VALUE.fullmatch(key(cell)))


def is_total(cell: str) -> bool:
    """Whether this begins one of the rows that grade books put among the pupils."""
    return bool(_TOTAL.fullmatch(key(cell)))


def is_title(text: str) -> bool:
    return bool(_TITLE.match(text)) or is_total(text)


def is_adult(text: str) -> bool:
    return bool(_ADULT.match(text))
