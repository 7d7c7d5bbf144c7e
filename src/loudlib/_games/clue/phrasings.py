"""The usual ways to ask for the commands of Shout the Clue."""

from loudlib._party.kit import Cues
from loudlib._party.kit import phrasings as shared

PLAY = Cues(
    "clue/clues, second/other one/game, game/number/option two, right one, one on the right,"
    "bomb/guessing/cooperative/shouting game/one, co op, one with the bomb",
    "shout, second, cards, bomb, guess, decoder, bottom one, together",
    "shout shouting start launch load round",
)
NAME_PLAYERS = Cues(
    "names, name/rename player/players/ourselves/everyone",
    "name, introduce, who's playing, who we are, we're/I'm called, call me/us, sign us/me in/up,"
    "don't call, nicknames, be called, who's who, edit/change player/players",
    topic="add enter type player real own",
)
MORE_CARDS = Cues("more cards/words, bigger pile", "harder")
FEWER_CARDS = Cues("fewer/less cards/words, smaller pile", "easier")
PASS_THE_CARD = Cues(
    # Never one word alone, which might be a clue.
    "pass/skip it/this/that/card/word, I/we pass, let's/just pass/skip, next card/word/one,"
    "new/another/different card/word",
    "skip, next, give up, move on, no idea/clue, too hard, another one, give me another,"
    "different one, can't get, don't know, come back to, get rid, change/swap/switch card/word,"
    "swap it, forget/leave this/it, stuck, something else, not getting, new one, do another,"
    "ditch/drop/dump card/word/this",
    "card word",
)
PASS = Cues(near="pass")
AWARD = Cues(near="I/he/she/they said it/that, I/he/she/they got/guessed it")
REPLACE = shared.REMOVE + Cues(near="replace, swap, new/another/different card")
AWARD_RULING = shared.COUNT


def head_count(players: int) -> Cues:
    others = f"me and/plus {players - 1}, {players - 1} others, {players - 1} and/plus me"
    return Cues(
        others, topic="players people total altogether including only about friends others more"
    )
