"""The lines and tables of a Markdown page."""

import re
from itertools import pairwise
from typing import TYPE_CHECKING

from loudlib._lists.entries import sayable
from loudlib._lists.limits import MAX_MARKDOWN, MAX_NESTING
from loudlib._lists.list_file import ListFile, Sheet, quoted
from loudlib._lists.wording import is_prose, most

if TYPE_CHECKING:
    from markdown_it.token import Token


def markdown_parts(file: ListFile, text: str) -> tuple[list[str], list[Sheet]]:
    """Each line as plain text, with "- " before the items of a list, and the tables."""
    from markdown_it import MarkdownIt

    if len(text) > MAX_MARKDOWN:
        raise file.past_limit(MAX_MARKDOWN, "characters of Markdown")
    # An indented line is no program here, and a rule under a line does not make it a heading.
    parser = MarkdownIt(options_update={"maxNesting": 2 * MAX_NESTING + 4})
    tokens = parser.enable(["table", "strikethrough"]).disable(["code", "lheading"]).parse(text)
    source = text.split("\n")
    lines, tables = [""] * len(source), list[Sheet]()
    for index, token in enumerate(tokens):
        start, end = token.map or (0, 0)
        if token.level > 2 * MAX_NESTING:
            raise file.past_limit(MAX_NESTING, "levels of nesting in Markdown")
        if token.type in ("fence", "hr", "html_block") and "<!--" not in token.content[:9]:
            lines[start:end] = source[start:end]
        elif token.type == "list_item_open" and tokens[index + 1].type == "list_item_close":
            lines[start] = source[start]  # "1984."
        elif token.type == "table_open":
            tables.append(Sheet([], "headed table"))
        elif token.type == "tr_open":
            tables[-1].rows.append((start + 1, []))
        elif token.type in ("th_open", "td_open"):
            tables[-1].rows[-1][1].append(" ".join(_words(tokens[index + 1])))
        elif token.type == "paragraph_open":
            words = _words(tokens[index + 1])[: end - start]
            item = index > 0 and tokens[index - 1].type == "list_item_open"
            if token.level > 2 and all(map(is_prose, words)):
                file.note(start + 1, f"{quoted(words[0])} skipped, as a remark on the item above")
            else:
                marker = " " * token.level + "- " * item
                lines[start : start + len(words)] = [marker + line for line in words]
    return _headwords(file, tokens, lines) or lines, tables


def _headwords(file: ListFile, tokens: list["Token"], lines: list[str]) -> list[str]:
    """As in a notebook, where each word is a heading with sentences about it below."""
    levels = dict[str, dict[int, str]]()
    for token, inline in pairwise(tokens):
        if token.type == "heading_open" and token.map:
            levels.setdefault(token.tag, {})[token.map[0]] = _words(inline)[0]
    heads = next((found for _, found in sorted(levels.items()) if len(found) > 2), {})
    body = [line.strip() for line in lines if sayable(line)]
    bulleted = most(re.compile("- ").match, body) and not most(str.islower, [*heads.values()])
    if not heads or bulleted or sum(map(is_prose, body)) * 2 < len(body):
        return []
    ways = ["From the headings", "From what is under the headings"]
    if file.choose(min(heads) + 1, "the headings may be the answers", ways, kept=1):
        return []
    return [heads.get(n, "") for n in range(len(lines))]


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
