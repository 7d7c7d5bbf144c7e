"""What stands in a list without being an answer: its layout, headings, and odd rows."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from loudlib._lists.entries import Entry, without_counters, without_marker, without_remarks
from loudlib._lists.limits import MAX_NAME
from loudlib._lists.list_file import ListFile, quoted
from loudlib._lists.wording import SECTIONS, is_titled, most
from loudlib._system.folders import shipped
from loudlib._words.language import FUNCTION_WORDS, is_word
from loudlib._words.spelling import words

_SAMPLE = 500  # answers, from which a whole list is judged
_CLASS = r"(?:n|v|vb|adj|adv|prep|pron|conj|det|noun|verb|adjective|adverb)\b\.?"
_TIME = r"(?:[\d/.-]{6,10},? )?\d\d?:\d\d[\w:\s/,.]{0,20}"
# How it looks, what takes its place, and the share of lines that must show it.
_LAYOUT = {
    "times and senders": (rf"^\[?{_TIME}(?:\]| -) [^:]{{1,40}}: ", "", 0.5),
    "bullets": (r"^\s*(?:o(?=\t|  )|\d\ufe0f?\u20e3)\s*", "- ", 0),
    "pronunciations": (r"(?<=\S) +/[^/ ][^/]{0,60}/(?= |$)", "", 0.5),
    "translations": (r"(?<=[a-z]) +(?:// ?|\()?[\u0370-\u1dff\u3040-\ud7af][^\t]*$", "", 0.5),
    "parts of speech": (rf"(?<=\w) +{_CLASS}(?:[,/] ?{_CLASS})*(?: [ABC][12])? *$", "", 0.6),
    "letters before the answers": (r"^(?i:([a-z]) ?[:–-] (?=\1))", "", 0.7),
    "marks between the answers": (r"(?<=[\w)]) [·•∙●] (?=\w)", "; ", 0.3),
    "gaps between the columns": (r"(?<=[\w)]) (?: +(?=\w)| ?(?=\d+[.)] \w))", "\t", 0.3),
}
HEADING_WAYS = ("Without the headings", "With the headings as answers")
_ODD_WAYS = ("With the doubtful rows", "Without the doubtful rows")
_PAGE = re.compile(r"page \d+( of \d+)?|\d+ of \d+|www\.\S+|©.*|.* ©.*|.*all rights reserved", re.I)
_HEADING = re.compile(
    r"(very )?(easy|medium|hard|difficult)|.*\b(list|words|vocab|vocabulary|ideas|edition)|total"
    r"|(week|unit|lesson|chapter|round|level|part|set|list|group|grade|year|section) \d+\b.*"
)
_CODE = r"[{}]|</?\w[^<>]*>|://|www\.|[\[\]]|\w@\w+\."
_FOREIGN = r"(?=[^\W\d])[^\0-\u024f\u1e00-\u1eff]"
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_ODDITIES = {
    "is not in English letters, so it cannot be heard": _FOREIGN,
    "looks like a program or an address": _CODE,
    # What a wrong encoding leaves: "piÒa", "soufflŽ", "jalape±o", "bakerís", "cafÃ©".
    "looks garbled by a wrong encoding": r"[a-z][À-ÞŠŽŸŒ]|\w[¡-¿ÕŠ]\w|ís\b|sí\b|\b[ŽÈ][a-z]|Ã|â€",
    "looks like a date or a time": rf"(?i:\d[/.-]\d+[/.-]\d|\d:\d\d|^\d+.{_MONTH}$|^{_MONTH}.\d+$)",
    "is only a number": r"^(?!\d{3,4}$)[\W\d]+$",
    "may hold several answers": r",.*,|/.*/|[a-z]{4}\. \w|\w - .* - ",
    "has stray marks": r"[^\w '&.,:!?+#/=\"-]|_|\w#\w|^#|\.\.|--|-$|\d{5}|^(?i:n/a|null)$",
    "may be part of a message": r"^(?:(?:Hi|Hey|Dear) [a-z]|Sent from |Thanks$|.*egards$)",
    "may begin with an amount": r"^[\d/.]+ ?(?:x|k?g|ml|oz|lbs?|cups?|tb?sp) ",
}
_ODD = re.compile("|".join(_ODDITIES.values()))


def without_layout(file: ListFile, lines: list[str]) -> list[str]:
    filled = [line[:500] for line in lines if line.strip()][:200]
    for name, (pattern, put, share) in _LAYOUT.items():
        shown = [line for line in filled if re.search(pattern, line)]
        if len(shown) > share * len(filled):
            number = next(n for n, line in enumerate(lines, 1) if line[:500] == shown[0])
            ways, cause = [f"Without the {name}", f"With the {name}"], f"there are {name}"
            if not file.choose(number, cause, ways, sure=True, kept=1):
                lines = [re.sub(pattern, put, line) for line in lines]
                filled = [re.sub(pattern, put, line) for line in filled]
    return lines


def without_strays(file: ListFile, entries: list[Entry], rows: dict[int, str]) -> list[Entry]:
    """Doubts whatever is unlike the answers round it. `rows` has each row's first cell as typed."""
    entries = without_counters(entries)
    texts = [without_remarks(entry.text).strip(" *_") or entry.text for entry in entries]
    sample = texts[:: len(texts) // _SAMPLE + 1]
    if most(_is_foreign, sample):
        cause = "the game hears only English, and this is another alphabet or an unknown encoding"
        raise file.refusal(cause, entries[0].line)
    if most(re.compile(_CODE).search, sample):
        raise file.refusal("this looks like a program or a list of addresses", entries[0].line)
    common = [word for text in sample if text.islower() for word in words(text)]
    if len(common) > 3 and sum(map(is_word, common)) * 3 < len(common):
        file.doubt(entries[0].line, "few of these are English words, the only ones that I can hear")
    if most(_is_a_run, sample):
        ways = ["Each line is one answer", "Each word is an answer"]
        long, cause = len(max(texts, key=len)) > MAX_NAME, "a line may hold several answers"
        if long != file.choose(entries[0].line, cause, ways[::-1] if long else ways):
            return [replace(entry, text=word) for entry in entries for word in entry.text.split()]
    kept, section = [], ""
    for entry, text, heading in zip(entries, texts, _headings(entries, texts, rows), strict=True):
        odd = _oddity(text) or (heading and "may be a heading or a title")
        cause, sure = odd and f"{quoted(text)} {odd}", heading == "sure"
        if sure or heading == "likely":
            if not file.choose(entry.line, cause, HEADING_WAYS, sure, kept=1):
                section = text.lower() if text.lower() in SECTIONS else section
                continue
        elif odd and file.choose(entry.line, cause, _ODD_WAYS):
            continue
        kept.append(replace(entry, section=section) if section else entry)
    return kept


def _headings(entries: list[Entry], texts: list[str], rows: dict[int, str]) -> Iterator[str]:
    """For each entry, whether it is a heading: "sure", "likely", "maybe" or nothing."""
    lower, shouted = most(str.islower, texts), most(str.isupper, texts)
    singular = sum(text.endswith("s") for text in texts) * 3 < len(texts)
    bullets = {line for line, row in rows.items() if without_marker(row) != row.lstrip()}
    pages = {e.line for e, text in zip(entries, texts, strict=True) if _PAGE.fullmatch(text)}
    gaps = {e.line for e in entries if not rows.get(e.line - 1, "").strip() and not pages} - bullets
    blocks = sum(line + 1 in rows for line in gaps)
    levels = SECTIONS.intersection(map(str.lower, texts))
    shared = Counter(entry.line for entry in entries)
    for n, (entry, text) in enumerate(zip(entries, texts, strict=True)):
        below, next_line = (texts[n + 1], entries[n + 1].line) if texts[n + 1 : n + 2] else ("", 0)
        row, under = rows.get(entry.line, ""), rows.get(next_line, "")
        opens = entry.line in gaps and len(texts) >= max(4, len(gaps) * 2)
        styled = (text.isupper() and not shouted and text[3:]) or (text[0].isupper() and lower)
        letter = len(text) == 1 and text.isupper() and below[:2].isalpha()
        if entry.line in pages:
            yield "sure" if text.lower().startswith("page") else "likely"
        elif not below or shared[entry.line] > 1:
            yield "maybe" * bool(_HEADING.fullmatch(text.lower()))
        elif (letter and below[0].upper() == text) or (opens and {text.lower()} < levels):
            yield "sure" if letter or len(levels) > 2 else "likely"
        elif opens and styled and len(gaps) > 1 and below.islower() and next_line not in gaps:
            yield "likely"
        else:
            parent = len(under) - len(under.lstrip()) > len(row) - len(row.lstrip()) + 1
            apart = opens and (next_line in gaps or (blocks > 1 and below[0] != text[0]))
            plural = singular and text.endswith("s")
            unlike = styled and (opens or plural or (text.isupper() and is_word(text.lower())))
            marked = row.rstrip().endswith(("--", "==", "**")) and not under.endswith(row[-2:])
            above = len(bullets) > 1 and next_line in bullets and entry.line not in bullets
            named = _HEADING.fullmatch(text.lower()) or (n == 0 and plural and _is_a_kind(text))
            yield "maybe" * bool(parent or apart or unlike or marked or above or named)


def _is_a_kind(text: str) -> bool:
    """As "Woodland Animals" is, since the deck has a category of that name."""
    return (shipped("wordlists") / "categories" / f"{''.join(words(text)[-1:])[:50]}.txt").exists()


def _is_a_run(text: str) -> bool:
    said = text.split()
    small = sum(word in FUNCTION_WORDS or word == "=" for word in said)
    return len(said) > (2 if text.islower() else 4) and small * 8 < len(said)


def _is_foreign(text: str) -> bool:
    letters = [] if text.isascii() else [char for char in text if char.isalpha()]
    return sum(map(str.isascii, letters)) * 3 < len(letters)


def _oddity(text: str) -> str:
    if (text.count(" ") > 4 or text.endswith("?") or ": " in text) and not is_titled(text):
        return "reads like a sentence" * ("=" not in text)
    plain = text.isascii() and text.islower() and " " in text and text.replace(" ", "").isalpha()
    found = _ODDITIES.items() if not plain and _ODD.search(text) else ()
    return next((cause for cause, pattern in found if re.search(pattern, text)), "")
