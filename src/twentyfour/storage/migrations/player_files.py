"""Part of the migration to version 3: a player's file, and the download that came before it."""

from collections import Counter
from datetime import datetime
from typing import Any

from twentyfour.storage.migrations.match_logs import upgrade_event

Json = dict[str, Any]

# Null until the player's file is first made or opened. See `FiledPlayer`.
STEPS = ["ALTER TABLE players ADD COLUMN origin TEXT"]


def upgrade_download(old: Json, origin: str) -> Json:
    """What "Download it all" saved in version 2, as a player's file. It raises if it is damaged."""
    daily = Counter(each["day"] for each in old["attempts"] if each["attempt"]["mode"] == "daily")
    # Version 2 left a day out of the streak if all five hands were missed.
    full_days = [{"day": day} for day, hands in daily.items() if hands == 5]
    solved = [x["attempt"]["cards"] for x in old["attempts"] if x["attempt"]["outcome"] == "solved"]
    return {
        "player": old["player"] | {"origin": origin, "has_card": bool(old["player"]["has_card"])},
        "attempts": old["attempts"],
        "records": _by_opponent(old["records"]),
        "tables": {
            "tallies": old["tallies"],
            "streak_days": [*old["streak_days"], *full_days],
            "album": [{"hand": " ".join(map(str, sorted(x)))} for x in solved if max(x) <= 10],
            "speeds": [each | {"at": _late_morning(each["day"])} for each in old["speeds"]],
        },
        "matches": [_match(each) for each in reversed(old["matches"])],
    }


def _by_opponent(records: list[Json]) -> list[Json]:
    summed: dict[str, Json] = {}
    for each in records:
        total = summed.setdefault(each["opponent"], each | {"won": 0, "lost": 0})
        total["won"] += each["won"]
        total["lost"] += each["lost"]
    return list(summed.values())


def _late_morning(day: str) -> int:
    """11:00 in Greenwich has the same date from Hawaii to Fiji."""
    return int(datetime.fromisoformat(f"{day}T11:00+00:00").timestamp())


def _match(old: Json) -> Json:
    events = [upgrade_event(each) for each in old["events"]]
    return old | {"played_at": old["opened_at"], "events": events}
