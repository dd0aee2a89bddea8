"""Tells talk, which may be passed over, from words that may change what the working means."""

import re

from twentyfour.arithmetic.answers.characters import EMOJI

# Each list holds the starts of English and Spanish words, and then Chinese words.
# These change a value without naming another.
CHANGES = (
    r"\b(?:h[al]{1,2}[fv](?!e\b|ing)|halv|d[ou]+b+e?l(?!e.?check)|twice|thrice|tr[ie][pb]l|quadr|sq|cub[eio]"
    r"|root|pow|expon|exp\b|factorial|per ?cent|mod(?:ul|\b)|remainder|log\b|ln\b|cos\b|tan\b|abs"
    r"|[lr]?floor|[lr]?ceil|round|negat|inver[st]|recipro|opposite|revers|flip|backward|quarter|third"
    r"|(?:four|fif|six|seven|eigh|nin|ten)th|dozen|hundred|thousand|[mb]illion|averag|concat"
    r"|mitad|duplic|cuadr|ra[ií]z|potenc|elevad|cient|mil\b|docena|opuest|medi[oa]|terc[ei]|cuart"
    r"|promedio|redond)"
    r"|[半倍根幂冪翻折双雙模余餘]|[平立次开開乘]方|阶乘|階乘|倒数|相反|绝对值|对数|取整|平均|百分"
)
# These join a value to another, or compare the two.
JOINS = (
    r"\b(?:add|plus|minus|subtr|tak(?:e|ing)|times|multipl|divi|shar|split|remov|drop|deduct"
    r"|increas|decreas|increment|decrement|reduc|extra\b|more\b|less\b|fewer|than\b|off\b|away"
    r"|sum[aoe]|rest[aoe]|quit|a[ñn]ad|agreg|aument|disminu|m[aá]s\b|menos)"
    r"|[加减減乘除扣多少零二三四五六七八九十百千万萬]|的[和差积積商]|[大小][于於]"
)
_DENIES = (
    r"n'?t\b(?<![aeiou]nt)|\b(?:[cw][ao]nt|dont|arent|no|not|nope|nah|non\w*|nor|neither|never"
    r"|cannot|without|except|unless|almost|nearly|approx\w*|roughly|wrong\w*|false|fail\w*|bad"
    r"|mistake\w*|error|in(?:correct|valid)\w*|impos+ible|kidding|ni|nunca|sin|tampoco|mal|fals[oa]"
    r"|casi|aprox\w*|salvo|excepto|equivoc\w*|falla|falta|sobra)\b"
    r"|[不没沒非错錯无無否别未约約]"
)
# All three kinds in French, Portuguese, Italian, German and Dutch. Other alphabets are never talk.
_FOREIGN = (
    r"\b(?:moiti|meta|halb|h(?:ae?|e)lft|dobr|dopp|verd[ou]|carre|kwadr|hoch|w[ou]r[tz]el|racin"
    r"|radic|puissan|tiers|ter[cz]o|drittel|viertel|fakult|f[ai]t+orial|moins|meno|mais|piu|fois"
    r"|vezes|volte|keer|maal|durch|ge[td]e[ie]l|weniger|ajout|nicht|kein|niet|geen|falsch|fout|faux"
    r"|errad|sbagli|(?:pas|nao|min|deux|trois|dois|due|tre|eins|zwei|drei|twee|drie)\b)"
)
# A letter by itself may be an unknown, as in 2n.
_MAY_MATTER = re.compile(rf"{CHANGES}|{JOINS}|{_DENIES}|{_FOREIGN}|(?<![\w'])[b-hl-z](?![\w'])")

# A number that counts the cards, or points at the hand, is a word too: all 4 cards, this one.
_COUNT = r"(?<![^ ;一-鿿])(?<![-+×÷/=] )\d ?(?=car[dt]|num|[个张])"
_WORD = rf"(?:th(?:is|at) 1(?= [=a-z])|(?:{_COUNT})?[a-zñü一-鿿][a-zñü一-鿿']*+)"
_PAUSE = rf"[ ;&=:?\"'.{EMOJI}]"
# "A", "un" and 一 are 1 by now. Before a word that we do not know, and after no sum, it is no card.
_ARTICLE = r"(?:^|[ &]*+;)[ ;&=]*+1 ?"
_WORDS = rf"{_WORD}(?:{_PAUSE}*+(?:1 ?)?{_WORD})*+"
_TALK = re.compile(
    rf"(?:{_ARTICLE}|(?<![ ;&=])[ ;&=]*+)(?:{_WORDS}(?: - )?|\( ?{_WORDS}{_PAUSE}*+\)){_PAUSE}*+"
)


def without_talk(text: str) -> str:
    """Tidy text with a break for each run of unknown words that stands outside every sum."""

    def dropped(talk: re.Match[str]) -> str:
        before = text[: talk.start()]
        inside = before.count("(") > before.count(")") or before.endswith(tuple("-+×÷/−"))
        return talk[0] if inside or _MAY_MATTER.search(talk[0]) else ";"

    return _TALK.sub(dropped, text)
