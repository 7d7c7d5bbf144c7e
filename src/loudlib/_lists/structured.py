"""The one list of answers in a JSON, YAML or TOML document."""

import json
import re
import tomllib
from typing import Any

from loudlib._lists.columns import ALSO, ASIDE, filled, headed_entries, table_entries
from loudlib._lists.decoding import cleaned
from loudlib._lists.entries import Entry, tidy, without_markup
from loudlib._lists.header import add_setting
from loudlib._lists.limits import MAX_ANSWERS, MAX_NESTING, MAX_TITLE, MAX_YAML
from loudlib._lists.list_file import ListFile, quoted
from loudlib._lists.wording import defines, is_heading, is_prose, label, most

_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:[{\[\]]|"[^"\n]*"\s*(?:,|\]\s*$)))')
_SECTIONS = {"everyday", "more", "easy", "medium", "hard"}
_ABOUT = {"title", "name", "category", "kids", "includes", "language", "lang", "version", "author"}
_MAX_KEYS = 200


def is_json(file: ListFile, text: str) -> bool:
    named = file.path.suffix.lower() in (".json", ".jsonl") and text.lstrip().startswith(("[", "{"))
    return named or _JSON.match(text) is not None


def json_entries(file: ListFile, text: str) -> list[Entry]:
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        lists = [name for name, value in pairs if isinstance(value, list)]
        if len(set(lists)) < len(lists):
            raise file.refusal("this JSON gives two lists the same name")
        return dict(pairs)

    # JSON Lines is a document to a line.
    if re.match(r"\s*\{.*\}[ \t]*\n\s*\{", text):
        text = f"[{','.join(filter(str.strip, text.splitlines()))}]"
    try:
        document = json.loads(text, object_pairs_hook=unique, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise file.refusal(f"this JSON is damaged ({error.msg})", error.lineno) from error
    except RecursionError:
        raise file.past_limit(MAX_NESTING, "levels of nesting in JSON") from None
    return document_entries(file, document, "JSON")


def load_yaml(file: ListFile, text: str) -> Any:
    """Every value is left as text, so that Norway's "no" and the film "1917" stay answers."""
    import yaml

    if len(text) > MAX_YAML:
        raise file.past_limit(MAX_YAML, "characters of YAML")
    try:
        depth = 0
        for event in yaml.parse(text, yaml.BaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_NESTING:
                raise file.past_limit(MAX_NESTING, "levels of nesting in YAML")
            if isinstance(event, yaml.AliasEvent):  # a few can stand for a thousand million answers
                raise file.refusal("this YAML has a *reference; write the answers out")
        return yaml.load(text, yaml.BaseLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = f"this YAML is damaged ({getattr(error, 'problem', 'a character is not allowed')})"
        raise file.refusal(cause, mark.line + 1 if mark else None) from error


def toml_entries(file: ListFile, text: str) -> list[Entry]:
    try:
        return document_entries(file, tomllib.loads(text), "TOML")
    except ValueError as error:
        raise file.refusal(f"this TOML is damaged ({error})") from error
    except RecursionError:
        raise file.past_limit(MAX_NESTING, "levels of nesting in TOML") from None


def document_entries(file: ListFile, document: Any, kind: str) -> list[Entry]:
    _check_nesting(file, document, kind)
    file.unit = "item"
    while True:
        if isinstance(document, list):
            only = document[0] if len(document) == 1 else None
            if not (isinstance(only, list) or (isinstance(only, dict) and _holds_list(file, only))):
                return _list_entries(file, document, kind)
            document = only
        elif not isinstance(document, dict):
            raise _no_single_list(file, kind)
        elif (inner := _inner(file, document)) is None:
            return _mapping_entries(file, document, kind)
        else:
            take_settings(file, document)
            document = inner


def take_settings(file: ListFile, document: dict[str, Any]) -> None:
    given = {label(name): value for name, value in document.items()}
    title = _text(given.get("title") or given.get("name") or given.get("category"))
    if title and len(title) <= MAX_TITLE:
        file.settings.setdefault("title", tidy(title))
    for name in {"kids", "includes"} & given.keys():
        add_setting(file, name, _text(given[name]))


def _check_nesting(file: ListFile, document: Any, kind: str) -> None:
    level = [document]
    for _ in range(MAX_NESTING + 1):
        inside = (
            part.values() if isinstance(part, dict) else part for part in level if _is_nest(part)
        )
        if not (level := [each for part in inside for each in part]):
            return
    raise file.past_limit(MAX_NESTING, f"levels of nesting in {kind}")


def _is_nest(value: Any) -> bool:
    return isinstance(value, list | dict)


def _holds_list(file: ListFile, document: dict[str, Any]) -> bool:
    return any(_is_nest(value) and is_heading(name, file.title) for name, value in document.items())


def _inner(file: ListFile, document: dict[str, Any]) -> Any:
    """The part that the rest only describes, as "words" is beside "name" and "tags"."""
    nests = {label(name): value for name, value in document.items() if _is_nest(value)}
    if len(document) > _MAX_KEYS or _SECTIONS & nests.keys():
        return None
    named = [name for name in nests if is_heading(name, file.title)]
    free = [name for name in nests if not _is_about(name)]
    found = named if len(named) == 1 and len(free) < 4 else free
    return nests[found[0]] if len(found) == 1 else None


def _is_about(name: str) -> bool:
    return name in _ABOUT or name.startswith("meta") or bool(ASIDE.fullmatch(name))


def _mapping_entries(file: ListFile, document: dict[str, Any], kind: str) -> list[Entry]:
    """Lists by level, or terms with their definitions."""
    levels = {label(name): value for name, value in document.items() if isinstance(value, list)}
    levels = {name: value for name, value in levels.items() if not _is_about(name)}
    if levels and levels.keys() <= _SECTIONS:
        take_settings(file, document)
        found = [(name, _list_entries(file, value, kind)) for name, value in levels.items()]
        texts = [(name, entry.text) for name, entries in found for entry in entries]
        return [Entry(n, text, name) for n, (name, text) in enumerate(texts, 1)]
    names, values = list(map(cleaned, document)), [_text(value) for value in document.values()]
    records = [value for value in document.values() if isinstance(value, dict)]
    nested = any(_holds_list(file, record) for record in records[:_MAX_KEYS])
    if levels or nested or most(lambda name: label(name) in _ABOUT, names):
        raise _no_single_list(file, kind)
    if most(str.isdecimal, names):
        return _list_entries(file, list(document.values()), kind)
    if records and any(is_heading(name, file.title) for name in records[0]):
        return _list_entries(file, records, kind)
    if most(is_prose, names) and defines(values, names):
        names = values
    if names:
        file.note(1, f"read as {quoted(names[0])}; what stands beside each term is left out")
    return [Entry(number, name) for number, name in enumerate(names, 1)]


def _list_entries(file: ListFile, items: list[Any], kind: str) -> list[Entry]:
    if len(items) > MAX_ANSWERS:
        raise file.past_limit(MAX_ANSWERS, "answers")
    numbered = [(n, item) for n, item in enumerate(items, 1) if item not in (None, "", [], {})]
    if not any(_is_nest(item) for _, item in numbered):
        return [Entry(n, _text(item)) for n, item in numbered]
    if all(isinstance(item, list) and not any(map(_is_nest, item)) for _, item in numbered):
        return table_entries(file, [(n, list(map(_text, item))) for n, item in numbered])
    records = [item for _, item in numbered if isinstance(item, dict)]
    if all(len(record) == 1 for record in records) and len(_keys(records)) == len(records):
        # YAML takes "- Mission: Impossible" for a key and its value.
        return [Entry(n, _line(file, item, kind)) for n, item in numbered]
    keys = _keys(records)
    beside = {name for name in keys if ALSO.fullmatch(label(name)) or _is_about(label(name))}
    named = any(is_heading(name, "") and label(name) != "name" for name in keys)
    lists = {name for record in records for name, value in record.items() if _is_nest(value)}
    if (
        len(records) < len(numbered)
        or len(keys) > _MAX_KEYS
        or any(is_heading(name, file.title) for name in lists)
        or (lists - beside and not named)
    ):
        raise _no_single_list(file, kind)
    rows = [(n, [_text(record.get(name)) for name in keys]) for n, record in numbered]
    return headed_entries(file, (1, [_spaced(name) for name in keys]), filled(file, rows))


def _keys(records: list[dict[str, Any]]) -> list[str]:
    return list({name: None for record in records for name in record})


def _spaced(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cleaned(name))


def _line(file: ListFile, item: Any, kind: str) -> str:
    if not _is_nest(item):
        return _text(item)
    if isinstance(item, list) or any(map(_is_nest, item.values())):
        raise _no_single_list(file, kind)
    ((name, value),) = item.items()
    if is_heading(name, file.title):
        return _text(value)
    return cleaned(name) if is_prose(_text(value)) else f"{cleaned(name)}: {_text(value)}"


def _text(value: Any) -> str:
    if isinstance(value, list):
        return ";".join(map(_text, value))
    return "" if value is None or isinstance(value, dict) else without_markup(cleaned(str(value)))


def _no_single_list(file: ListFile, kind: str) -> Exception:
    return file.refusal(
        f'this {kind} holds no single list of answers; a file is one category, as in {{"title": '
        '"Pets", "words": ["cat", "dog"]}'
    )
