"""Part of the migration to version 3: version 2 counted an unfinished answer as a mistake."""

from collections import Counter, defaultdict
from typing import Any

import msgspec

from twentyfour.arithmetic.difficulty.model import difficulty, makes_in_whole_numbers
from twentyfour.arithmetic.hand import TARGET, Hand
from twentyfour.storage.connection import Connection

# By the reason that version 2 stored with a miss.
_OUTCOMES = {"out_of_time": "timed_out", "stopped_writing": "timed_out", "gave_up": "gave_up"}
# Version 2 sorted hands by the least arithmetic that makes 24 from them.
_KINDS = {"sums": "+−", "products": "+−×", "division": "+−×÷"}


def count_unfinished_apart(db: Connection) -> None:
    for reason, outcome in _OUTCOMES.items():
        query = "UPDATE rounds SET outcome = ? WHERE outcome = 'missed' AND reason = ?"
        db.execute(query, (outcome, reason))
    # A pupil's total keeps less detail than their lessons' records, so mend it from those.
    reasons: dict[int, Counter[str]] = defaultdict(Counter)
    kinds: dict[int, Counter[str]] = defaultdict(Counter)
    for row, pupil, old in db.execute("SELECT rowid, pupil, record FROM lesson_records").fetchall():
        record = msgspec.json.decode(old)
        if its_reasons := _unfinished_reasons(record):
            its_kinds = _unfinished_kinds(record, its_reasons.total())
            reasons[pupil] += its_reasons
            kinds[pupil] += its_kinds
            new = _mended(record, its_reasons, its_kinds)
            db.execute("UPDATE lesson_records SET record = ? WHERE rowid = ?", (new, row))
    for pupil, old in db.execute("SELECT player, record FROM pupils").fetchall():
        if pupil in reasons:
            new = _mended(msgspec.json.decode(old), reasons[pupil], kinds[pupil])
            db.execute("UPDATE pupils SET record = ? WHERE player = ?", (new, pupil))


def _unfinished_reasons(record: dict[str, Any]) -> Counter[str]:
    return Counter({slip: n for slip, n in record.get("slips", {}).items() if slip in _OUTCOMES})


def _unfinished_kinds(record: dict[str, Any], unfinished: int) -> Counter[str]:
    """The kinds of hand that were left unfinished, as far as a record still tells."""
    missed: Counter[str] = Counter(record.get("missed_kinds", {}))
    known: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}
    for miss in record["misses"]:
        if kind := _kind_of(tuple(sorted(miss["hand"]))):
            known[miss["reason"] in _OUTCOMES][kind] += 1
    # Only the last five misses were kept. If they hold every real mistake, the rest is known too.
    mistakes_kept = sum(miss["reason"] not in _OUTCOMES for miss in record["misses"])
    if mistakes_kept == record["outcomes"]["missed"] - unfinished:
        return missed - known[False]
    return known[True]


def _kind_of(hand: Hand) -> str | None:
    for kind, operators in _KINDS.items():
        if makes_in_whole_numbers(hand, (TARGET, 1), operators):
            return kind
    return "fractions" if difficulty(hand) else None


def _mended(record: dict[str, Any], reasons: Counter[str], kinds: Counter[str]) -> bytes:
    outcomes = Counter(record["outcomes"])
    for reason, count in reasons.items():
        outcomes["missed"] -= count
        outcomes[_OUTCOMES[reason]] += count
    misses, run = record["misses"], record.get("misses_in_a_row", 0)
    mended = {
        "outcomes": +outcomes,
        "missed_kinds": Counter(record.get("missed_kinds", {})) - kinds,
        "slips": {slip: n for slip, n in record["slips"].items() if slip not in _OUTCOMES},
        "misses": [miss for miss in misses if miss["reason"] not in _OUTCOMES],
        "misses_in_a_row": sum(miss["reason"] not in _OUTCOMES for miss in misses[::-1][:run]),
    }
    return msgspec.json.encode(record | mended)
