"""Rows from a user's file, as spreadsheets and people save them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from cbeval.errors import InputError
from cbeval.probes.documents import BadLine, json_items, yaml_items

MAX_BYTES = 100_000_000
MAX_ROWS = 200_000
TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".txt")
JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
YAML_SUFFIXES = (".yaml", ".yml")

_SEPARATORS = ",;\t|"
_NO_SEPARATOR = "\x1f"
_HEADER_WITHIN_ROWS = 50


class Row(NamedTuple):
    line: int
    fields: dict[str, Any]


def column_name(text: str) -> str:
    """`Full Text`, `full-text` and `fullText` all name the column `full_text`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)
    return "_".join(re.findall(r"[^\W_]+", spaced.casefold()))


def tidy(text: str) -> str:
    """Line ends and outer white space depend on the program that saved a text, not its author."""
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            too_big = path.stat().st_size > MAX_BYTES
            data = b"" if too_big else file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}. Check the path.") from None
    if too_big or len(data) > MAX_BYTES:
        raise InputError(f"{path} is over the limit of {MAX_BYTES // 10**6} MB. Split it.")
    remedy = 'Save it as UTF-8 (in Excel, "CSV UTF-8").'
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: this is not UTF-8 text. {remedy}") from None
    if "\0" in text:
        raise InputError(f"{path} holds zero bytes, so it is not UTF-8 text. {remedy}")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_rows(path: Path, wanted: Collection[str]) -> list[Row]:
    """The rows of a CSV, JSON or YAML file, by `column_name`. Empty rows are left out.

    `wanted` are the names that the caller reads. They tell a table's header from its title.
    """
    suffix = path.suffix.lower()
    if suffix in TABLE_SUFFIXES:
        items = _table_items(read_text(path), wanted)
    elif suffix in JSON_SUFFIXES:
        items = json_items(read_text(path))
    elif suffix in YAML_SUFFIXES:
        items = yaml_items(read_text(path), MAX_ROWS)
    else:
        raise InputError(
            f"{path} is not a .csv, .tsv, .jsonl, .json or .yaml file. "
            'Check the path; from a spreadsheet, save it as "CSV UTF-8".'
        )
    try:
        rows = list(islice(_rows(items, wanted), MAX_ROWS + 1))
    except BadLine as error:
        raise InputError(f"{path}, line {error.line}: {error.cause}.") from None
    if len(rows) > MAX_ROWS:
        raise InputError(f"{path} is over the limit of {MAX_ROWS:,} rows. Split it.")
    if not rows:
        raise InputError(f"{path} has no rows. It needs field names and at least one row.")
    return rows


def _rows(items: Iterable[tuple[int, Any]], wanted: Collection[str]) -> Iterator[Row]:
    names_of: dict[tuple[str, ...], list[str]] = {}
    for line, item in items:
        if not item:
            continue
        if not isinstance(item, dict):
            raise BadLine(line, 'expected a row of named fields, such as control: or "text":')
        keys = tuple(item)
        if keys not in names_of:
            names_of[keys] = _names(keys, wanted, line)
        if any(value not in (None, "") for value in item.values()):
            yield Row(line, dict(zip(names_of[keys], item.values(), strict=True)))


def _names(headings: Iterable[str], wanted: Collection[str], line: int) -> list[str]:
    names = [column_name(heading) for heading in headings]
    for name, count in Counter(names).items():
        if count > 1 and name in wanted:
            raise BadLine(line, f"{name} is given twice; remove or rename one")
    return names


def _table_items(text: str, wanted: Collection[str]) -> Iterator[tuple[int, dict[str, str]]]:
    # The module's own limit, 131,072 characters a cell, would refuse a long essay.
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))
    separator, header_line = _layout(text, wanted)
    records = _records(text, separator, header_line)
    _, headings = next(records, (1, []))
    names = _names(headings, wanted, header_line)
    width = max((place for place, heading in enumerate(headings, 1) if heading), default=0)
    for line, cells in records:
        if any(cells[width:]):
            raise BadLine(
                line,
                f"more cells than the header on line {header_line} names; name every column, "
                f"and put quotes around any text that holds {separator!r}",
            )
        if cells[:width] != headings[:width]:  # Files joined together repeat their header.
            yield line, dict(zip(names[:width], cells + [""] * (width - len(cells)), strict=False))


def _records(
    text: str, separator: str, first_line: int = 1, strict: bool = True
) -> Iterator[tuple[int, list[str]]]:
    """Each record that is not empty, with the line on which it starts."""
    lines = islice(io.StringIO(text), first_line - 1, None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    line = first_line
    try:
        for record in reader:
            if any(cells := [cell.strip() for cell in record]):
                yield line, cells
            line = first_line + reader.line_num
    except csv.Error:
        raise BadLine(
            line,
            "a quoted cell is not closed, or text follows its closing quote; "
            'put quotes around the whole cell, and write a quote inside it as ""',
        ) from None


def _layout(text: str, wanted: Collection[str]) -> tuple[str, int]:
    """The separator and the header's line: those that show the most wanted names.

    This also passes over titles and Excel's `sep=;` line.
    """
    best, layout = (-1, 0), (",", 1)
    for separator in _SEPARATORS:
        above = 0
        records = _records(text[:200_000], separator, strict=False)
        for line, cells in islice(records, _HEADER_WITHIN_ROWS):
            filled = [cell for cell in cells if cell]
            known = len({column_name(cell[:200]) for cell in filled}.intersection(wanted))
            # Under a row as wide as itself, one wanted name is more likely a value than a heading.
            is_data = known < 2 and above >= max(2, len(filled))
            is_prose = not known and any(len(cell) > 60 for cell in filled)
            score = (known, 0 if is_prose else len(filled))
            if score > best and not is_data and (known or above < 2):
                best, layout = score, (separator if len(cells) > 1 else _NO_SEPARATOR, line)
            above = len(filled)
    return layout
