"""Whether what was read could be what the host meant: words that people can shout in English."""

import re
import unicodedata

from loudlib._lists.entries import Entry
from loudlib._lists.list_file import ListFile, quoted
from loudlib._lists.wording import is_prose, is_titled, most
from loudlib._words.language import is_word
from loudlib._words.spelling import words

_CODE = re.compile(r"[{}]|</?\w[^<>]*>|://|[\[\]]|\w@\w+\.")
# What a wrong guess at an old encoding leaves: "piÒa", "soufflŽ", "jalape±o", "bakerís".
_GARBLED = re.compile(
    r"[a-z][À-ÞŠŽŸŒ†‡]|[^\W\d][¡-¿•†‡‰‹›ƒˆ˜ÕŠ][^\W\d]|[a-z]ís\b|sí\b|\b[ŽÈ][a-z]{2}"
)
_LONGEST = 7  # words, in an answer that is not a title
_SHOWN = 5  # doubts of one kind


def check_answers(file: ListFile, answers: list[tuple[int, str]]) -> None:
    """Refuses a list that cannot be played, and notes the answers that look wrong."""
    texts = [text for _, text in answers]
    if most(_is_foreign, texts):
        line, text = next(answer for answer in answers if _is_foreign(answer[1]))
        cause = "the game hears only English, and this is another alphabet or an unknown encoding"
        raise file.refusal(cause, line)
    if most(_CODE.search, texts):
        line, text = next(answer for answer in answers if _CODE.search(answer[1]))
        cause = "looks like a program or an address; put one answer on each line"
        raise file.refusal(f"{quoted(text)} {cause}", line)
    for test, cause in (
        (_is_foreign, "is not in English letters, so it cannot be heard"),
        (_CODE.search, "looks like a program or an address, not an answer"),
        (_GARBLED.search, "looks garbled; save the file as UTF-8"),
        (_is_sentence, "reads like a sentence, not an answer"),
    ):
        for line, text in [answer for answer in answers if test(answer[1])][:_SHOWN]:
            file.doubt(line, f"{quoted(text)} {cause}")


def check_language(file: ListFile, entries: list[Entry]) -> None:
    """Only words in lower case are looked up, since no dictionary has every name."""
    texts = (entry.text for entry in entries[:500] if entry.text.islower())
    common = [word for text in texts for word in words(text)]
    if len(common) > 3 and sum(map(is_word, common)) * 3 < len(common):
        file.doubt(
            entries[0].line, "few of these are English words, and the game hears only English"
        )


def _is_foreign(text: str) -> bool:
    if text.isascii():
        return False
    letters = [char for char in unicodedata.normalize("NFC", text) if char.isalpha()]
    return sum(map(str.isascii, letters)) * 3 < len(letters)


def _is_sentence(text: str) -> bool:
    marked = len(text.split()) > _LONGEST or text.endswith("?") or ": " in text
    return marked and is_prose(text) and not is_titled(text)
