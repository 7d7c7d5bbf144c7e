"""Answers in a Markdown page: in its front matter, its tables, or its lists and lines."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import TYPE_CHECKING

from loudlib._lists import structured
from loudlib._lists.columns import Row, filled, headed_entries, table_entries
from loudlib._lists.entries import Entry, sayable
from loudlib._lists.header import is_comment
from loudlib._lists.limits import MAX_MARKDOWN, MAX_NESTING
from loudlib._lists.list_file import ListFile, quoted
from loudlib._lists.plain_text import text_entries
from loudlib._lists.wording import is_heading, is_prose

if TYPE_CHECKING:
    from markdown_it.token import Token

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(?=[\w-]+:)(.*?)\n(?:---|\.\.\.)[ \t]*$", re.S | re.M)
_TABLE_RULE = re.compile(r"^(?=.*\|)(?=.*--)[ \t|:-]+$", re.MULTILINE)
_LINK = re.compile(r"\]\(https?://")


def is_markdown(file: ListFile, text: str) -> bool:
    """It is pasted from chats into .txt files too."""
    return file.path.suffix.lower() in (".md", ".markdown") or bool(
        _FRONT_MATTER.match(text) or _TABLE_RULE.search(text) or _LINK.search(text)
    )


def markdown_entries(file: ListFile, text: str) -> Iterable[Entry]:
    from markdown_it import MarkdownIt

    if len(text) > MAX_MARKDOWN:
        raise file.past_limit(MAX_MARKDOWN, "characters of Markdown")
    if found := _FRONT_MATTER.match(text):
        about = structured.load_yaml(file, "\n" * text.count("\n", 0, found.start(1)) + found[1])
        if isinstance(about, dict):
            if any(isinstance(v, list) and is_heading(k, file.title) for k, v in about.items()):
                return structured.document_entries(file, about, "YAML")
            structured.take_settings(file, about)
            if not sayable(text[found.end() :]):
                return structured.document_entries(file, about, "YAML")
        text = "\n" * found[0].count("\n") + text[found.end() :]
    # An indented line is no program here, and a rule under a line does not make it a heading.
    parser = MarkdownIt(options_update={"maxNesting": 2 * MAX_NESTING + 4})
    tokens = parser.enable(["table", "strikethrough"]).disable(["code", "lheading"]).parse(text)
    if any(token.level > 2 * MAX_NESTING for token in tokens):
        raise file.past_limit(MAX_NESTING, "levels of nesting in Markdown")
    lines = _lines(file, tokens, text.split("\n"))
    if not (tables := _tables(tokens)):
        return text_entries(file, lines)
    for number, line in enumerate(lines, 1):
        if sayable(line):
            say = file.doubt if line.startswith("- ") else file.note
            say(number, f"{quoted(line)} skipped, since it is outside the table")
    return [entry for rows in tables for entry in _table_entries(file, rows)]


def _table_entries(file: ListFile, rows: list[Row]) -> list[Entry]:
    header, *body = rows
    if not any(map(sayable, header[1])):
        return table_entries(file, body)
    return headed_entries(file, header, filled(file, body))


def _tables(tokens: list["Token"]) -> list[list[Row]]:
    tables: list[list[Row]] = []
    for before, token in pairwise(tokens):
        if before.type == "table_open":
            tables.append([])
        if token.type == "tr_open" and token.map:
            tables[-1].append((token.map[0] + 1, []))
        elif before.type in ("th_open", "td_open"):
            tables[-1][-1][1].append(" ".join(_words(token)))
    return tables


def _lines(file: ListFile, tokens: list["Token"], source: list[str]) -> list[str]:
    """Each line as plain text, with "- " before the items of a list."""
    lines = [""] * len(source)
    for index, token in enumerate(tokens):
        start, end = token.map or (0, 0)
        if token.type in ("fence", "hr"):
            lines[start:end] = ["" if "```" in line else line for line in source[start:end]]
        elif token.type == "html_block" and not token.content.lstrip().startswith("<!--"):
            lines[start:end] = source[start:end]
        elif token.type == "list_item_open" and tokens[index + 1].type == "list_item_close":
            lines[start] = source[start]  # "1984."
        elif token.type == "inline" and tokens[index - 1].type == "paragraph_open":
            words = _words(token)[: end - start]
            item = index > 1 and tokens[index - 2].type == "list_item_open"
            if token.level > 3 and all(map(is_prose, words)):
                file.note(start + 1, f"{quoted(words[0])} skipped, as a remark on the item above")
                continue
            lines[start : start + len(words)] = ["- " * item + line for line in words]
    return ["" if is_comment(line) else line for line in lines]


def _words(inline: "Token") -> list[str]:
    """The lines of a paragraph, without its links, pictures and what is struck out."""
    parts, struck = [], False
    children = [child for child in inline.children or () if child.content or child.type != "text"]
    for child, after in zip(children, [*children[1:], None], strict=False):
        struck = child.type == "s_open" or (struck and child.type != "s_close")
        if child.type.endswith("break"):
            parts.append("\n")
        elif child.type in ("text", "code_inline") and not struck:
            parts.append(child.content)
        elif child.type == "strong_close" and after and re.match(r" \w\S* \S+ \w", after.content):
            parts.append(" -")  # a term in bold, and then its definition
    return "".join(parts).split("\n")
