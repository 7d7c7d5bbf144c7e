"""A round of Shout the Clue. Two Informants never stop, each 3 dB under the Decoder.

On each card the Decoder makes two wrong guesses that sound like the secret, and then the right one.
Every fifth card ends in a command instead.
"""

from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

from rapidfuzz import fuzz, process

from loudlib._games.clue.commands import clue_phrases
from loudlib._games.clue.deck import clue_words
from loudlib._words.language import common_words
from loudlib._words.matcher import Matcher
from loudlib._words.pronunciation import is_in_dictionary, speech_sounds
from scripts.bench.room.scene import Cue, Role, Scene, category_of
from scripts.bench.room.stage import Stage
from scripts.bench.room.voices import Clip, deck_words, in_part

_LINGER = 1.5  # seconds for which a card stays up after its guess
_COMMANDS = ("pass the card", "challenge")
_THIRD_VOICE = 2
_SENTENCES = ("Is it {}?", "I think it must be {}.", "Could the word be {} or something?")


@dataclass(frozen=True)
class Card:
    secret: str
    sounds_like: str
    clues: list[str]


def clue_round(
    stage: Stage, nearer: float, in_sentences: bool = False, whole_deck: bool = False
) -> Scene:
    """`nearer` is how many decibels the Decoder gains by sitting beside the laptop."""
    cards, commands = (_deck_cards if whole_deck else _cards)(stage), cycle(_COMMANDS)
    rivals = category_of([*(clue.word for clue in clue_words()), *(c.secret for c in cards)])
    scene, at = Scene([]), 0.0
    free = {1: 0.3, 2: 0.6}  # when each Informant next draws breath
    for number, card in enumerate(islice(stage.endless(cards), stage.words // 2)):
        scene.cues.append(Cue(rivals, clue_phrases(), at, secret=card.secret))
        right, wrong = _guesses(stage, card)
        if in_sentences:
            sentence = _SENTENCES[number % len(_SENTENCES)].format(card.secret)
            right, wrong = stage.voices.synthetic(sentence, _THIRD_VOICE), []
        last: tuple[Clip, Role] = (right, "guess")
        if number % 5 == 4:
            last = (stage.voices.synthetic(next(commands), _THIRD_VOICE), "command")
        for clip, role in (*((each, "off-list") for each in wrong), last):
            at += stage.rng.uniform(0.6, 1.2)
            at = stage.place(scene, clip, at, role, decibels=nearer, player=0).end
        at += _LINGER
        for informant in free:
            clues = cycle(card.clues[informant - 1 :: 2])
            while free[informant] < at - 0.5:
                clue = stage.voices.synthetic(next(clues), informant - 1)
                said = stage.place(
                    scene, clue, free[informant], "talk", decibels=-3, player=informant
                )
                free[informant] = said.end + stage.rng.uniform(0.05, 0.25)
    return stage.with_noise(scene, -20)


def all_cards() -> list[Card]:
    lines = Path(__file__).with_name("cards.txt").read_text("utf-8").splitlines()
    rows = (line.split(" | ") for line in lines if not line.startswith("#"))
    return [Card(secret, alike, clues.split("; ")) for secret, alike, clues in rows]


def _cards(stage: Stage) -> list[Card]:
    """Those that this part has recordings of. Synthetic voices can say any."""
    cards = all_cards()
    recorded = {clip.text for clip in stage.voices.words}
    own = [card for card in cards if card.secret in recorded]
    return own or [card for card in cards if in_part(card.secret, stage.voices.part)]


def _deck_cards(stage: Stage) -> list[Card]:
    """The deck's other words, each with the common one that is spelled most like it.

    The written cards are too few to fit weights on. These borrow their clues.
    """
    taken = {text for card in all_cards() for text in (card.secret, card.sounds_like)}
    taken |= {clip.text for clip in stage.voices.words}
    deck = {clue.word.lower() for clue in clue_words()}
    known = sorted(filter(is_in_dictionary, (deck | common_words() | {*deck_words()}) - taken))
    secrets = [word for word in known if word in deck and in_part(word, stage.voices.part)]
    cards, lenders = [], stage.endless(_cards(stage))
    for secret in stage.shuffled(secrets)[: stage.words // 2]:
        same, clues = Matcher(category_of([secret])), next(lenders).clues
        for word, *_ in process.extract(secret, known, scorer=fuzz.ratio, limit=10):
            if not (same.find(word) or speech_sounds(word) == speech_sounds(secret)):
                cards.append(Card(secret, word, clues))
                break
    return cards


def _guesses(stage: Stage, card: Card) -> tuple[Clip, list[Clip]]:
    """The wrong ones are the card's own, and the nearest word that the same speaker recorded."""
    voices, secret = stage.voices, Matcher(category_of([card.secret]))
    takes = [clip for clip in voices.words if clip.text == card.secret]
    right = stage.shuffled(takes)[0] if takes else voices.synthetic(card.secret, _THIRD_VOICE)
    own = [clip for clip in voices.words if clip.speaker == right.speaker]
    alike = next(
        (clip for clip in own if clip.text == card.sounds_like),
        voices.synthetic(card.sounds_like, _THIRD_VOICE),
    )
    own.sort(key=lambda clip: -fuzz.ratio(clip.text, card.secret))
    nearest = (clip for clip in own if clip is not alike and not secret.find(clip.text))
    return right, stage.shuffled([alike, *islice(nearest, 1)])
