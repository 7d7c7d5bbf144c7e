"""A list in our own format, in which nothing is left to guess."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import groupby

from loudlib._lists.header import CLEAN_FORMAT
from loudlib._lists.reader import Reading
from loudlib._words.category import Answer, Category
from loudlib._words.merging import merged
from loudlib._words.other_names import other_names


@dataclass(frozen=True)
class CleanList:
    header: Category  # without answers
    rows: tuple[tuple[str, tuple[str, ...]], ...] = ()  # each answer's [section] and its names

    def as_bytes(self) -> bytes:
        header = self.header
        settings = [("format", str(CLEAN_FORMAT)), ("title", header.title)]
        settings += [("kids", "yes" * header.kids), ("includes", ", ".join(header.includes))]
        settings += [("small", header.small), *(("struck", name) for name in header.struck)]
        lines = [f"# {name}: {value}" for name, value in settings if value]
        for n, (section, rows) in enumerate(groupby(self.rows, lambda row: row[0])):
            lines += [f"[{section or 'more'}]"] if section or n else []
            lines += ("\\" * (forms[0][0] in "#[\\") + " = ".join(forms) for _, forms in rows)
        return "".join(f"{line}\n" for line in lines).encode()


def clean_list(reading: Reading, without: Collection[int] = ()) -> CleanList:
    """`without` are places in `reading.listed`. Names that were in brackets are written out."""
    category, struck = reading.category, set(without)
    listed = [item for n, item in enumerate(reading.listed) if n not in struck]
    answers = merged(Answer(item.forms, item.section == "everyday") for item in listed)
    sections = {item.forms[0]: item.section for item in reversed(listed)}
    hinted = {hint for _, hint in category.hints}
    others = other_names(replace(category, answers=answers)) if hinted else {}
    rows = (
        (
            "everyday" if answer.everyday else sections.get(answer.name, ""),
            (*answer.forms, *(name for name in others.get(answer.name, ()) if name in hinted)),
        )
        for answer in answers
    )
    return CleanList(replace(category, answers=(), hints=()), tuple(rows))
