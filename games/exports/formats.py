"""Rows into CSV, JSON Lines and XLSX, in constant memory."""

import codecs
import csv
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from io import StringIO
from typing import Any, NamedTuple

import msgspec

from games.exports import workbook, workbook_xml
from games.exports.spreadsheet_text import kept_as_text
from games.exports.workbook import Batches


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


FORMATS = {
    "csv": Format("text/csv; charset=utf-8", _csv),
    "jsonl": Format("application/jsonl", _json_lines),
    "xlsx": Format(workbook_xml.MEDIA_TYPE, workbook.write),
}
MEDIA_TYPES = [each.media_type.partition(";")[0] for each in FORMATS.values()]
