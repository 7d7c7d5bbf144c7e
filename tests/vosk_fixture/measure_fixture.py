"""Measure the model that train_fixture.py left in WORK, through the real libvosk.

    python measure_fixture.py WORK --wordnet WORDNET_DIR --piper VOICE_DIR --asterisk SHARE_DIR

The grammar is 300 concrete nouns plus "[unk]". No word spoken here is in the training text.
"""

from __future__ import annotations

import argparse
import json
import random
import re
from collections import Counter
from pathlib import Path

import numpy as np
import train_fixture as recipe
import vosk
import wordfreq
from train_fixture import RATE, UNK, Lexicon, Samples

# Voice: how many of the grammar's words it says. It also says a third as many other words.
VOICES = {
    "flite:slt": 300,
    "flite:rms": 300,
    "flite:awb": 300,
    "flite:kal16": 300,
    "espeak": 300,
    "piper:en_US-john-medium": 90,
    "piper:en_US-ljspeech-medium": 90,
    "piper:en_GB-cori-high": 45,  # never heard in training
}


def unseen_words(work: Path, lexicon: Lexicon) -> set[str]:
    spoken = {word for text in work.glob("speech/*/text") for word in text.read_text().split()}
    return lexicon.keys() - spoken


def pick_nouns(work: Path, lexicon: Lexicon, wordnet: Path) -> list[str]:
    """Everyday nouns that training never heard, without homophones, in a fixed random order."""
    nouns = sorted(unseen_words(work, lexicon) & recipe.concrete_nouns(wordnet))
    by_sound = {
        lexicon[noun][0]: noun
        for noun in nouns
        if recipe.held_out(noun)
        and re.fullmatch(r"(?=.*[aeiouy])[a-z]{3,}", noun)
        and wordfreq.zipf_frequency(noun, "en") > 2.8
    }
    return random.Random(0).sample(sorted(by_sound.values()), len(by_sound))


def clip(work: Path, voice: str, word: str, piper: Path) -> Samples:
    """One word at the voice's default settings, cached under WORK."""
    path = work / "measure" / re.sub(r"\W", "_", voice) / f"{word}.wav"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        recipe.write_wav(path, recipe.speak(voice, f"{word}.", piper))
    return recipe.read_wav(path)


def transcribe(recogniser: vosk.KaldiRecognizer, samples: Samples) -> list[str]:
    """Stream `samples` in 100 ms blocks and return every word of every final result."""
    results = []
    for start in range(0, len(samples), RATE // 10):
        if recogniser.AcceptWaveform(recipe.to_pcm(samples[start : start + RATE // 10])):
            results.append(recogniser.Result())
    results.append(recogniser.FinalResult())
    return [word for result in results for word in json.loads(result)["text"].split()]


def score(
    recogniser: vosk.KaldiRecognizer, clips: dict[str, Samples], snr_db: float | None = None
) -> str:
    """Count how the clips came out; "right" means that word and nothing else."""
    rng = np.random.default_rng(0)
    counts: Counter[str] = Counter()
    for word, speech in clips.items():
        samples = np.pad(speech, RATE // 3)
        if snr_db is not None:
            level = speech[np.abs(speech) > 0.02 * np.abs(speech).max()].std()
            samples += rng.normal(0, level * 10 ** (-snr_db / 20), len(samples))
        heard = transcribe(recogniser, samples)
        if heard == [word]:
            counts["right"] += 1
        elif set(heard) - {UNK}:
            counts["wrong"] += 1
        else:
            counts["unk" if heard else "nothing"] += 1
    shares = (f"{k} {counts[k] / len(clips):4.0%}" for k in ("right", "wrong", "unk", "nothing"))
    return f"n={len(clips):3d}  " + "  ".join(shares)


def noises() -> dict[str, Samples]:
    """A minute each of sounds that are not speech."""
    rng = np.random.default_rng(1)
    time = np.arange(60 * RATE) / RATE
    white = rng.standard_normal(len(time))
    notes = 220 * 2 ** (rng.integers(0, 24, 240)[(time * 4).astype(int)] / 12)
    sounds = {
        "digital silence": 0 * time,
        "quiet hiss": 100 * white,
        "loud hiss": 5000 * white,
        "mains hum": 3000 * np.sin(2 * np.pi * 50 * time) ** 5 + 30 * white,
        "claps": 12000 * white * np.exp(-(time % 0.7) / 0.02),
        "sawtooth tune": 8000 * (time * notes % 1 - 0.5),
    }
    return {name: sound.astype(np.float32) for name, sound in sounds.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the Vosk test fixture.")
    parser.add_argument("work", type=Path, help="the folder given to train_fixture.py")
    parser.add_argument("--wordnet", type=Path, required=True, help="folder holding data.noun")
    parser.add_argument("--piper", type=Path, required=True, help="folder holding Piper voices")
    parser.add_argument("--asterisk", type=Path, help="`share` folder holding Asterisk's prompts")
    args = parser.parse_args()
    vosk.SetLogLevel(-1)
    model = vosk.Model(str(args.work / recipe.NAME))
    lexicon = recipe.build_lexicon(args.wordnet)
    nouns = pick_nouns(args.work, lexicon, args.wordnet)
    grammar, others = nouns[:300], nouns[300:400]
    recogniser = vosk.KaldiRecognizer(model, RATE, json.dumps([*grammar, UNK]))
    unrestricted = vosk.KaldiRecognizer(model, RATE)

    for voice, count in VOICES.items():
        inside = {word: clip(args.work, voice, word, args.piper) for word in grammar[:count]}
        outside = {word: clip(args.work, voice, word, args.piper) for word in others[: count // 3]}
        print(voice)
        print("  in grammar    ", score(recogniser, inside))
        print("  10 dB SNR     ", score(recogniser, inside, snr_db=10))
        print("  out of grammar", score(recogniser, outside))
        print("  no grammar    ", score(unrestricted, dict(list(inside.items())[:100])), flush=True)

    if args.asterisk:
        unseen = unseen_words(args.work, lexicon)
        human = {
            words[0]: recipe.read_g722(path)
            for path, words in recipe.read_prompts(args.asterisk)
            if len(words) == 1 and words[0] in unseen and len(words[0]) > 1
        }
        phrases = [*dict.fromkeys([*human, *grammar])][:300]
        print("asterisk (human)")
        extended = vosk.KaldiRecognizer(model, RATE, json.dumps([*phrases, UNK]))
        print("  in grammar    ", score(extended, human))
        print("  10 dB SNR     ", score(extended, human, snr_db=10))
        print(
            "  out of grammar", score(recogniser, {w: human[w] for w in human if w not in grammar})
        )

    for name, sound in noises().items():
        heard = transcribe(recogniser, sound)
        print(
            f"{name}: {len(heard) - heard.count(UNK)} words, {heard.count(UNK)} {UNK} in a minute"
        )


if __name__ == "__main__":
    main()
