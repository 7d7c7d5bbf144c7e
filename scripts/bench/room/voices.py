"""What scenes are made of: one part's words, background and rooms, recorded or synthetic."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path

import numpy as np

from loudlib._announcer.natural_voice import NaturalVoice
from loudlib._announcer.voice import Voice
from loudlib._audio.samples import Samples, read_sound
from loudlib._lists.library import Library
from loudlib._system.trouble import Trouble
from scripts.bench.room import split
from scripts.bench.room.acoustics import levelled, simulated_room, trimmed

TEAM_TALK = (
    "I really do not think that one should have counted",
    "hang on whose turn is it supposed to be now",
    "we were so close to getting all the way round",
    "could somebody move over a little so that I can see",
    "that is exactly what I was about to say",
    "you always take far too long to think of anything",
    "they are going to win if we carry on like this",
    "I have never even heard of that before",
    "it was much easier the last time we tried",
    "does anybody want anything while I am up",
    "she said it first and you know she did",
    "honestly my mind has gone completely blank",
    "come on somebody think",
    "what else is there",
    "no we already had that",
    "look at the letters",
    "oh it's on the tip of my tongue",
    "that doesn't start with it",
    "quick we're running out of time",
    "yes nice one keep going",
    "help me out here",
    "why is this so hard",
    "try the last one instead",
    "wait wait I've got one",
)
_SENTENCES = "speechocean"  # the one source whose clips of several words are not names


@dataclass(frozen=True)
class Clip:
    text: str
    speaker: str
    source: str
    style: str  # for background, its kind
    read: Callable[[], Samples]

    @property
    def group(self) -> str:
        return f"{self.source} {self.style}"

    def sound(self) -> Samples:
        return levelled(self.read())


@dataclass(frozen=True)
class Voices:
    """Every clip of the part is in exactly one of the lists."""

    part: split.Part
    words: list[Clip]
    sentences: list[Clip]  # short ones that end in a noun
    background: list[Clip]
    rooms: list[Samples]  # impulse responses from across a room
    unspoken: list[str]  # the other parts' words, to fill lists with
    synthesiser: Voice  # for what nobody has recorded: clues, team talk and commands

    def synthetic(self, text: str, number: int) -> Clip:
        return _synthetic(self.synthesiser, text, number)


def in_part(text: str, part: split.Part) -> bool:
    """For text that is synthesised, which only tuning and reporting share out."""
    return ("tune", "report")[zlib.crc32(text.encode()) % 2] == part


def deck_words() -> list[str]:
    library = Library(dropped_in=False)
    answers = (answer for id in library.headers for answer in library.get(id).answers)
    return sorted({answer.name.lower() for answer in answers if answer.everyday})


@contextmanager
def open_voices(folders: Sequence[Path] | None, part: split.Part) -> Iterator[Voices]:
    """Synthetic ones, if there are no folders of recordings."""
    if folders:
        yield recorded(folders, part)
    else:
        with closing(Voice()) as voice:
            yield synthetic(voice, part, deck_words())


def recorded(folders: Sequence[Path], part: split.Part) -> Voices:
    rows = split.words(folders)
    clips = [_clip(row) for row in rows if row.part == part]
    sentences = [clip for clip in clips if " " in clip.text and clip.source == _SENTENCES]
    spoken = {clip.text for clip in clips}
    return Voices(
        part,
        [clip for clip in clips if clip not in sentences],
        sentences,
        [_clip(row) for row in split.noises(folders) if row.part == part],
        [read_sound(path) for path in split.rooms(folders, part) if "phone" not in path.stem]
        or _simulated_rooms(part),
        sorted({row.text for row in rows if " " not in row.text} - spoken),
        NaturalVoice(),
    )


def synthetic(synthesiser: Voice, part: split.Part, texts: Sequence[str]) -> Voices:
    def clips(texts: Sequence[str], style: str) -> list[Clip]:
        chosen = (text for text in texts if in_part(text, part))
        return [_synthetic(synthesiser, text, n, style) for n, text in enumerate(chosen)]

    unspoken = [text for text in texts if not in_part(text, part)]
    talk = clips(TEAM_TALK * 5, "speech")
    return Voices(
        part, clips(texts, "calm"), [], talk, _simulated_rooms(part), unspoken, synthesiser
    )


def _synthetic(synthesiser: Voice, text: str, number: int, style: str = "calm") -> Clip:
    names = synthesiser.voices() or [""]
    name = names[number % len(names)]

    def read() -> Samples:
        if (sound := synthesiser.render(text, name)) is None:
            raise Trouble("This scene needs synthetic voices: `loudlib voices` gets them.")
        return trimmed(sound)

    return Clip(text, name, "synthetic", style, read)


def _clip(row: split.Recording) -> Clip:
    return Clip(row.text, row.speaker, row.source, row.style, partial(_read, row))


@lru_cache(maxsize=64)
def _read(row: split.Recording) -> Samples:
    sound = read_sound(row.path)
    first, last = (round(share * len(sound)) for share in row.share)
    return trimmed(sound[first:last])


def _simulated_rooms(part: split.Part) -> list[Samples]:
    rng = np.random.default_rng(zlib.crc32(part.encode()))
    return [simulated_room(rng) for _ in range(8)]
