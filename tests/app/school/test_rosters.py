"""Class lists, as a program sends them and as the page has them read."""

from base64 import b64encode

from tests.classroom.workbooks import workbook
from tests.engines import is_stored


async def test_a_program_is_refused_when_in_doubt_and_told_the_line_in_its_language(app):
    wanted = {"name": "4B", "roster": "Class 4B\nAda\tBrook\nSam\tOak"}
    status, refusal = await app.ask("POST", "/api/v1/classes", json=wanted, language="es")
    assert (status, refusal["code"]) == (400, "ambiguous_roster")
    assert refusal["message"].startswith("En la línea 2, «Ada, Brook»")


async def test_nothing_of_a_list_is_stored_but_its_pupils_names(app, place):
    rows = [["Name", "Role", "Doctor"], ["Zenobia", "Student", "Quill"], ["Wendeline", "Teacher"]]
    file = {"name": "4B.xlsx", "data": b64encode(workbook(Otters=rows)).decode()}
    _, sheets = await app.ask("POST", "/page/classes/read-file", json=file)
    assert [row["kind"] for row in sheets["rosters"][0]["rows"]] == ["pupil", "staff"]
    assert not is_stored(place, "Zenobia")
    roster = "\n".join(map(",".join, rows))
    await app.ask("POST", "/api/v1/classes", json={"name": "4B", "roster": roster})
    stored = [name for name in ("Zenobia", "Quill", "Wendeline") if is_stored(place, name)]
    assert stored == ["Zenobia"]
