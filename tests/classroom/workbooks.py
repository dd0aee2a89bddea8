from io import BytesIO

from openpyxl import Workbook


def workbook(**sheets):
    """An .xlsx file with these rows on each sheet."""
    book, file = Workbook(), BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()
