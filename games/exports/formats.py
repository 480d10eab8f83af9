"""Rows into CSV, JSON Lines and XLSX, in constant memory."""

import codecs
import csv
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import msgspec
from xlsxwriter import Workbook

from games.exports.spreadsheet_text import kept_as_text

Batches = Iterable[Sequence[Sequence[Any]]]

ROWS_PER_SHEET = 1_048_576


class Format(NamedTuple):
    media_type: str
    write: Callable[[str, Sequence[str], Batches], Iterator[bytes]]


def _csv(_name: str, columns: Sequence[str], batches: Batches) -> Iterator[bytes]:
    # Without the mark, Excel reads the file in the machine's local code page.
    yield codecs.BOM_UTF8 + _csv_lines([columns])
    yield from map(_csv_lines, batches)


def _csv_lines(rows: Iterable[Sequence[Any]]) -> bytes:
    lines = StringIO()
    csv.writer(lines).writerows(map(_csv_cell, row) for row in rows)
    return lines.getvalue().encode()


@lru_cache(maxsize=4096, typed=True)
def _csv_cell(value: Any) -> Any:
    if isinstance(value, str):
        return kept_as_text(value)
    return msgspec.to_builtins(value) if isinstance(value, datetime) else value


def _json_lines(_name: str, columns: Sequence[str], batches: Batches) -> Iterator[bytes]:
    encoder = msgspec.json.Encoder()
    for rows in batches:
        yield encoder.encode_lines([dict(zip(columns, row, strict=True)) for row in rows])


def _xlsx(name: str, columns: Sequence[str], batches: Batches) -> Iterator[bytes]:
    """A workbook is a zip file, so nothing can be sent until all of it is on disk."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "export.xlsx")
        options = {"constant_memory": True, "tmpdir": folder, "use_zip64": True}
        dates = {"remove_timezone": True, "default_date_format": "yyyy-mm-dd hh:mm:ss"}
        book = Workbook(path, options | dates)
        sheet, line = _add_sheet(book, name, columns), 1
        for rows in batches:
            for row in rows:
                if line == ROWS_PER_SHEET:
                    sheet, line = (
                        _add_sheet(book, f"{name} {len(book.worksheets()) + 1}", columns),
                        1,
                    )
                for column, value in enumerate(row):
                    # Plain `write` would guess at formulas and links.
                    if isinstance(value, str):
                        sheet.write_string(line, column, value)
                    elif value is not None:
                        sheet.write(line, column, value)
                line += 1
            yield b""
        book.close()
        with path.open("rb") as file:
            yield from iter(lambda: file.read(2**16), b"")


def _add_sheet(book: Workbook, name: str, columns: Sequence[str]) -> Any:
    sheet = book.add_worksheet(name)
    sheet.set_column(0, len(columns) - 1, 19)
    sheet.freeze_panes(1, 0)
    sheet.write_row(0, 0, columns, book.add_format({"bold": True}))
    return sheet


FORMATS = {
    "csv": Format("text/csv; charset=utf-8", _csv),
    "jsonl": Format("application/jsonl", _json_lines),
    "xlsx": Format("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", _xlsx),
}
