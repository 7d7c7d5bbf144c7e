"""The lists in a JSON, YAML or TOML document, as sheets."""

import json
import re
import tomllib
from itertools import chain
from typing import Any

from loudlib._lists.decoding import cleaned
from loudlib._lists.entries import tidy, without_markup
from loudlib._lists.header import add_setting
from loudlib._lists.limits import MAX_ANSWERS, MAX_NESTING, MAX_TITLE, MAX_YAML
from loudlib._lists.list_file import ListFile, Sheet
from loudlib._lists.wording import ASIDE, is_heading, is_prose, label

_ABOUT = re.compile(f"title|name|kids|includes|lang(uage)?|version|author|meta.*|{ASIDE.pattern}")
_NESTS = (list, dict)
_Items = list[tuple[int, Any]]


def load(file: ListFile, text: str, kind: str) -> Any:
    """Values are left as text, so that Norway's "no" and the film "1917" stay answers."""
    try:
        if kind == "YAML":
            return _load_yaml(file, text)
        if kind == "TOML":
            return tomllib.loads(text)
        if re.match(r"\s*\{.*\}[ \t]*\n\s*\{", text):  # JSON Lines is a document to a line
            text = f"[{','.join(filter(str.strip, text.splitlines()))}]"
        return json.loads(text, object_pairs_hook=_unique, parse_int=str, parse_float=str)
    except ValueError as error:
        cause = f"this {kind} is damaged ({getattr(error, 'msg', error)})"
        raise file.refusal(cause, getattr(error, "lineno", None)) from error
    except RecursionError:
        raise file.past_limit(MAX_NESTING, f"levels of nesting in {kind}") from None


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    lists = [name for name, value in pairs if isinstance(value, list)]
    if len(set(lists)) < len(lists):
        raise ValueError("it gives two lists the same name")
    return dict(pairs)


def _load_yaml(file: ListFile, text: str) -> Any:
    import yaml

    if len(text) > MAX_YAML:
        raise file.past_limit(MAX_YAML, "characters of YAML")
    try:
        depth = 0
        for event in yaml.parse(text, yaml.BaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_NESTING:
                raise RecursionError
            if isinstance(event, yaml.AliasEvent):  # a few can stand for a thousand million answers
                raise file.refusal("this YAML has a *reference; write the answers out")
        return yaml.load(text, yaml.BaseLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = f"this YAML is damaged ({getattr(error, 'problem', 'a character is not allowed')})"
        raise file.refusal(cause, mark.line + 1 if mark else None) from error


def take_settings(file: ListFile, document: dict[str, Any]) -> None:
    given = {label(name): value for name, value in document.items()}
    title = _text(given.get("title") or given.get("name") or given.get("category"))
    if title and len(title) <= MAX_TITLE:
        file.settings.setdefault("title", tidy(title))
    for name in {"kids", "includes"} & given.keys():
        add_setting(file, name, _text(given[name]).replace("\n", ";"))


def sheets_of(file: ListFile, part: Any, name: str = "", depth: int = 0) -> list[Sheet]:
    """Every list in a part of a document, each named by the key that leads to it."""
    file.unit = "item"
    if depth >= MAX_NESTING:
        raise file.past_limit(MAX_NESTING, "levels of nesting")
    if len(part) > MAX_ANSWERS:
        raise file.past_limit(MAX_ANSWERS, "answers")
    if isinstance(part, list):
        return _list_sheets(file, [pair for pair in enumerate(part, 1) if pair[1]], name, depth)
    free = {key: value for key, value in part.items() if not _ABOUT.fullmatch(label(key))}
    nests = {_spaced(key): value for key, value in free.items() if isinstance(value, _NESTS)}
    records = [v for v in nests.values() if isinstance(v, dict) and not _holds_list(file, v)]
    if nests and (len(nests) == 1 or len(records) < len(nests)):
        if len(nests) == 1 or depth == 0:
            take_settings(file, part)
        return [s for key, value in nests.items() for s in sheets_of(file, value, key, depth + 1)]
    if records and any(is_heading(key, file.title) for key in records[0]):
        return sheets_of(file, records, name, depth + 1)
    pairs = [(n, [cleaned(key), _text(part[key])]) for n, key in enumerate(part, 1)]
    return [Sheet([(1, ["label", "value"]), *pairs], "headed table", name)] * bool(free)


def _holds_list(file: ListFile, record: dict[str, Any]) -> bool:
    """A card with a word of its own holds none, whatever its other words are called."""
    named = any(isinstance(v, _NESTS) and is_heading(k, file.title) for k, v in record.items())
    return named and not any(isinstance(v, str) and label(k) == "word" for k, v in record.items())


def _list_sheets(file: ListFile, items: _Items, name: str, depth: int) -> list[Sheet]:
    lists = [item for _, item in items if isinstance(item, list)]
    records = [item for _, item in items if isinstance(item, dict)]
    keys = list({key: None for record in records for key in record})
    flat = not any(isinstance(cell, _NESTS) for cell in chain(*lists, *map(dict.values, records)))
    if flat and not lists and len(records) == len(keys) == sum(map(len, records)):
        return [Sheet([(n, [_line(file, item)]) for n, item in items], "answers", name)]
    if flat and len(lists) == len(items) > 1:
        return [Sheet([(n, list(map(_text, item))) for n, item in items], "table", name)]
    if len(records) < len(items) or len(keys) > 200 or any(_holds_list(file, r) for r in records):
        parts = (item if isinstance(item, _NESTS) else [item] for _, item in items)
        return [sheet for part in parts for sheet in sheets_of(file, part, name, depth + 1)]
    rows = [(n, [_text(record.get(key)) for key in keys]) for n, record in items]
    return [Sheet([(1, list(map(_spaced, keys))), *rows], "headed table", name)]


def _spaced(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cleaned(name))


def _line(file: ListFile, item: Any) -> str:
    """YAML takes "- Mission: Impossible" for a key and its value."""
    for name, value in item.items() if isinstance(item, dict) else ():
        whole = _text(name) if is_prose(_text(value)) else f"{_text(name)}: {_text(value)}"
        return _text(value) if is_heading(name, file.title) else whole
    return _text(item)


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "\n".join(_text(each) for each in value if not isinstance(each, list))
    return "" if value is None or isinstance(value, dict) else without_markup(cleaned(str(value)))
