"""The tokens of a published model that can spell English."""

import json
import re
from pathlib import Path
from typing import NamedTuple

_PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_BYTES = {chr(byte): byte for byte in _PRINTABLE} | {
    chr(256 + n): byte for n, byte in enumerate(sorted(set(range(256)) - set(_PRINTABLE)))
}
_ENGLISH = re.compile(r"[ A-Za-zÀ-ÖØ-öø-ÿ0-9.,!?'&:-]+")


class PublishedTokens(NamedTuple):
    """Numbered as the published model numbers them."""

    texts: dict[int, str]  # only those that can spell English
    end: int
    prompt: list[int]  # its last token asks for a transcript

    @property
    def outputs(self) -> list[int]:
        """What the prepared model can write. The rest would only slow its last layer."""
        return [*self.texts, self.end]

    @property
    def inputs(self) -> list[int]:
        """Last comes the timestamp <|0.00|>, which the adapter takes as a call to spot a phrase."""
        return [*self.outputs, *self.prompt, self.prompt[-1] + 1]


def read_tokenizer(path: Path) -> PublishedTokens:
    table = json.loads(path.read_text("utf-8"))
    special = {token["content"]: token["id"] for token in table["added_tokens"]}
    end, texts = special["<|endoftext|>"], {}
    for name, token in sorted(table["model"]["vocab"].items(), key=lambda item: item[1]):
        if token < end:
            text = bytes(map(_BYTES.__getitem__, name)).decode("utf-8", "replace")
            if _ENGLISH.fullmatch(text) and text.strip():
                texts[token] = text
    prompt = ["<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>"]
    if end == 50256:  # an English-only model is told neither language nor task
        del prompt[1:3]
    return PublishedTokens(texts, end, [special[name] for name in prompt])


def write_tokens(tokens: PublishedTokens, folder: Path) -> None:
    content = {"texts": list(tokens.texts.values()), "count": len(tokens.inputs)}
    (folder / "tokens.json").write_text(json.dumps(content), "utf-8")
