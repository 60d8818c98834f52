"""The items of a JSON or YAML file, each with its line, and with every scalar kept as typed."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

import yaml

from cbeval.probes.text_yaml import TextLoader

_MAX_DEPTH = 20
_BETWEEN_ITEMS = re.compile(r"[\s,]*")
_COMMENT_IN_TEXT = re.compile(r" #\w")
_QUOTE_IT = "put quotes around text that starts with a bracket or sign, or holds ': ' or ' #'"


class BadLine(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line, self.cause = line, cause


class _Mapping(dict[str, Any]):
    line = 0


def json_items(text: str) -> Iterator[tuple[int, Any]]:
    """Reads JSON Lines and a JSON list alike, one item at a time."""
    decoder = json.JSONDecoder(
        parse_float=str,
        parse_int=str,
        parse_constant=lambda _: None,
        object_pairs_hook=lambda pairs: _mapping(pairs, line),
    )
    line, counted, position = 1, 0, 0
    text = text.rstrip()
    if text.lstrip().startswith("[") and text.endswith("]"):
        text, position = text[:-1], text.index("[") + 1
    while (gap := _BETWEEN_ITEMS.match(text, position)) and gap.end() < len(text):
        line, counted = line + text.count("\n", counted, gap.end()), gap.end()
        try:
            item, position = decoder.raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            cause = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
            raise BadLine(line, f"this is not valid JSON ({cause})") from None
        except RecursionError:
            raise BadLine(line, "this is nested too deeply to be a row") from None
        yield line, item


def yaml_items(text: str, max_items: int) -> Iterator[tuple[int, Any]]:
    """The items of each document's list. A document may also be one item."""
    builder = _Builder(text, max_items)
    try:
        for event in builder.events:
            if isinstance(event, yaml.NodeEvent):
                document = builder.value(event, depth=0)
                for item in document if isinstance(document, list) else [document]:
                    yield getattr(item, "line", _line(event)), item
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = f"this is not valid YAML ({error.problem}); indent with spaces, and {_QUOTE_IT}"
        raise BadLine(line, cause) from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise BadLine(line, "YAML allows no control characters; remove it") from None


class _Builder:
    """Builds values from parser events. `yaml.load` would lose lines, and a repeated key."""

    def __init__(self, text: str, max_items: int) -> None:
        self.text, self.max_items = text, max_items
        self.events = yaml.parse(text, TextLoader)
        self.anchors: dict[str, Any] = {}

    def value(self, event: Any, depth: int) -> Any:
        if depth > _MAX_DEPTH:
            raise BadLine(_line(event), "this is nested too deeply to be a row")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise BadLine(_line(event), f"*{event.anchor} refers to nothing; {_QUOTE_IT}")
            return self.anchors[event.anchor]
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._children(depth)
        else:
            children = self._children(depth)
            value = _merged(zip(children[::2], children[1::2], strict=True), _line(event))
        if event.anchor:
            self.anchors[event.anchor] = value
        return value

    def _children(self, depth: int) -> list[Any]:
        children: list[Any] = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            if len(children) == self.max_items:
                raise BadLine(_line(event), f"over the limit of {self.max_items:,} rows; split it")
            children.append(self.value(event, depth + 1))
        return children

    def _scalar(self, event: Any) -> Any:
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            raise BadLine(_line(event), f"YAML would drop {event.tag!r}; {_QUOTE_IT}")
        if event.style:
            return event.value
        if _COMMENT_IN_TEXT.match(self.text, event.end_mark.index):
            raise BadLine(_line(event), f"YAML would drop the words after #; {_QUOTE_IT}")
        return None if event.value in ("null", "~") else event.value


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _mapping(pairs: Iterable[tuple[Any, Any]], line: int) -> _Mapping:
    mapping = _Mapping()
    mapping.line = line
    for name, value in pairs:
        if not isinstance(name, str):
            raise BadLine(line, f"a field's name must be text; {_QUOTE_IT}")
        if name in mapping:
            raise BadLine(line, f"{name} is given twice in this row; remove one")
        mapping[name] = value
    return mapping


def _merged(pairs: Iterable[tuple[Any, Any]], line: int) -> _Mapping:
    """A mapping with the fields that YAML's `<<: *other` brings in."""
    mapping = _mapping(pairs, line)
    shared = mapping.pop("<<", {})
    if not isinstance(shared, dict):
        raise BadLine(line, "<< takes the fields of one other row, as in <<: *first")
    mapping.update(shared | mapping)
    return mapping
