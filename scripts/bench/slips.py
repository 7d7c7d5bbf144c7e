"""How often an Informant's slip scores, and a Decoder's guess is held up, with the laptop alone.

In each round one recorded speaker says a word in place of "ready", and then guesses six cards. On
every other card another speaker first lets a word slip. Two Informants give clues throughout, each
in a measured room of their own. Every word is taken to be recognised: this is the level test alone.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from loudlib._audio.samples import RATE, Samples
from loudlib._games.clue.nearness import DecoderVoice
from scripts.bench.room.acoustics import gain, levelled, pink, reverberated
from scripts.bench.room.voices import Clip, Voices, recorded

_CARDS = 6
_MARGIN = round(0.15 * RATE)  # as the game cuts a word out
_MOST_CLIPS = 40  # of one speaker


def takes(voices: Voices, as_recorded: bool, rng: np.random.Generator) -> list[list[Samples]]:
    """Each speaker's words, either as loud as each other to within 2 dB or as they were spoken."""
    spoken: dict[tuple[str, str], list[Clip]] = defaultdict(list)
    for at in rng.permutation(len(voices.words)):
        spoken[voices.words[at].speaker, voices.words[at].style].append(voices.words[at])
    speakers = []
    for clips in (each[:_MOST_CLIPS] for each in spoken.values() if len(each) > _CARDS):
        sounds = [clip.read() for clip in clips]
        usual = np.median([sound.std() / levelled(sound).std() for sound in sounds])
        speakers.append(
            [s / usual if as_recorded else levelled(s) * gain(rng.uniform(-2, 2)) for s in sounds]
        )
    return speakers


def rounds(
    voices: Voices, as_recorded: bool, nearer: float, count: int
) -> Iterator[tuple[Samples, list[tuple[bool, Samples]]]]:
    """The "ready", and then each word with whether it is a slip."""
    rng = np.random.default_rng(0)
    speakers, noise = takes(voices, as_recorded, rng), pink(8 * RATE, -25, rng)
    talk = [clip.sound() for clip in voices.background if clip.style.startswith("speech")][:40]
    clues = [reverberated(np.concatenate(talk), room) for room in voices.rooms]

    def heard(word: Samples, room: int, decibels: float, informants: int) -> Samples:
        wet = reverberated(word, voices.rooms[room]) * gain(decibels)
        sound = np.pad(wet, _MARGIN)[: len(word) + 2 * _MARGIN]
        for layer in (noise, *(clues[n] for n in rng.integers(len(clues), size=informants))):
            at = rng.integers(len(layer) - len(sound))
            sound = sound + layer[at : at + len(sound)]
        return sound

    for _ in range(count):
        own, other = (speakers[n] for n in rng.choice(len(speakers), 2, replace=False))
        near, far = rng.integers(len(voices.rooms), size=2)
        ready, *guesses = (own[n] for n in rng.choice(len(own), _CARDS + 1, replace=False))
        words = []
        for card, guess in enumerate(guesses):
            if rng.random() < 0.5:
                words.append((True, heard(other[card], far, 0, informants=1)))
            words.append((False, heard(guess, near, nearer, informants=2)))
        yield heard(ready, near, nearer, informants=0), words


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", help="of recordings")
    parser.add_argument("--part", choices=["tune", "report"], default="report")
    parser.add_argument("--nearer", type=float, default=10, help="the Decoder's gain, in dB")
    parser.add_argument("--rounds", type=int, default=400)
    options = parser.parse_args()
    voices = recorded(options.folders, options.part)
    for label, as_recorded in (("levels within 2 dB", False), ("levels as spoken", True)):
        held: dict[bool, list[bool]] = {False: [], True: []}
        for ready, words in rounds(voices, as_recorded, options.nearer, options.rounds):
            decoder = DecoderVoice()
            decoder.learn(ready)
            for slip, sound in words:
                held[slip].append(decoder.rules_out(sound))
                if not (slip and held[slip][-1]):  # a guess that was held up is awarded
                    decoder.learn(sound)
        print(
            f"{label}: {1 - np.mean(held[True]):.1%} of {len(held[True])} slips score, "
            f"{np.mean(held[False]):.1%} of {len(held[False])} guesses are held up"
        )


if __name__ == "__main__":
    main()
