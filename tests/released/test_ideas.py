"""Version 2 counted hands under four kinds: sums, products, division and fractions."""

import csv
import json
import sqlite3
from contextlib import closing

from tests.released.samples import restore
from tests.server.rig import running
from twentyfour import hands
from twentyfour.arithmetic.ideas.hands import first_idea
from twentyfour.storage.engines.sqlite.file import FILE_NAME
from twentyfour.storage.migrations.unfinished_answers import _kind_of

OLD = {
    "lessons": 1,
    "outcomes": {"solved": 10, "missed": 9},
    "solved_kinds": {"sums": 4, "products": 3, "division": 2, "fractions": 1},
    "missed_kinds": {"products": 8, "fractions": 1},
}


def asked(sample, ending):
    return next(old for old in sample["asked"] if old["path"].endswith(ending))


def test_sums_and_fractions_are_the_same_hands_as_they_were():
    for hand in hands(face_cards=True):
        both = {_kind_of(hand), first_idea(hand)}
        assert len(both) == 1 or not both & {"sums", "fractions"}


async def test_a_pupils_counts_are_all_kept_and_none_is_put_under_a_wrong_idea(tmp_path):
    old = asked(restore("2", tmp_path), "/report")
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
        stored = (json.dumps(OLD).encode(),)
        db.execute("UPDATE lesson_records SET record = ? WHERE pupil = 4", stored)
        db.execute("UPDATE pupils SET record = ? WHERE player = 4", stored)
    async with running(tmp_path) as server:
        path = old["path"].replace("/report", "/record")
        _, reply = await server.ask("POST", path, json={"token": old["body"]["token"], "pupil": 4})
        address = f"{server.url}/api/v1/classes/{old['path'].split('/')[3]}/report.csv"
        bearer = {"Authorization": f"Bearer {old['body']['token']}"}
        sheet = await (await server.http.get(address, headers=bearer)).text()
    report = reply["lessons"][-1]["report"]
    assert [(each["name"], *list(each["accuracy"].values())[:2]) for each in report["ideas"]] == [
        ("Add them up", 4, 4),
        ("Fractions", 1, 2),
        ("Products (earlier lessons)", 3, 11),
        ("Division (earlier lessons)", 2, 2),
    ]
    assert report["to_work_on"] is None
    (row,) = (row for row in csv.DictReader(sheet.splitlines()) if row["id"] == "4")
    assert row["Products (earlier lessons): answers"] == "11"


async def test_a_players_rounds_are_all_counted_again_by_idea(tmp_path):
    old = asked(restore("2", tmp_path), "/progress/games")
    async with running(tmp_path) as server:
        _, reply = await server.ask("POST", old["path"], json=old["body"])

    def total(scores, *parts):
        return sum(score[part] for score in scores for part in parts)

    before, after = old["reply"]["kinds"], reply["ideas"]
    assert total(after, "solved") == total(before, "solved") > 0
    assert total(after, "hinted") == total(before, "hinted")
    assert total(after, "missed", "unfinished") == total(before, "missed")
