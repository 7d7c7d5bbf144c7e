"""A card's list as the room's rulings have left it."""

from loudlib._games.librarians.dealer import is_made_up
from loudlib._games.librarians.rules.state import Card, Game
from loudlib._lists.house import Rulings, ruled
from loudlib._party.kit import Context, HouseRuling
from loudlib._words.category import Category
from loudlib._words.decency import is_barred, is_rude
from loudlib._words.language import is_word
from loudlib._words.plurals import key
from loudlib._words.referee import Referee


def referee_for(context: Context, game: Game) -> Referee:
    """For the open turn."""
    card = game.open_turn.card
    kids = game.setup.kids or context.options.shared.kids
    listed = _listed(context, card)
    if context.plan.library.is_own(card.category):
        forms = (form for answer in listed.answers for form in answer.forms)
        context.gate.allow(forms, context.plan.library.is_for_kids(card.category))
    rulings = context.store.house_rulings(card.category), _rulings(game, card.category)
    category = listed
    for each in rulings:
        category = ruled(category, _decent(each, kids))
    return Referee(category, game.setup.honour or not listed.answers, kids)


def house_rulings(context: Context, game: Game) -> list[HouseRuling]:
    """Only those that would change what is accepted on another evening."""
    news = []
    for card in dict.fromkeys(turn.card for turn in game.played):
        rulings = _decent(_rulings(game, card.category), kids=True)
        if not rulings or is_made_up(card.category, context.plan.library):
            continue
        before = ruled(_listed(context, card), context.store.house_rulings(card.category))
        refused = set(map(key, before.refused))
        fitted = {key(form) for answer in before.answers for form in answer.forms} - refused
        news += [
            HouseRuling(card.category, card.title, word, fits)
            for word, fits in rulings.items()
            if key(word) not in (fitted if fits else refused)
        ]
    return news


def can_set_a_record(context: Context, card: Card, said: str) -> bool:
    """Anything can be ruled in, taken on honour or kept as a house word. A record needs more: the
    card's own list, or the dictionary."""
    forms = (form for answer in _listed(context, card).answers for form in answer.forms)
    return not is_rude(said) and (is_word(said.lower()) or said in forms)


def _decent(rulings: Rulings, kids: bool) -> Rulings:
    return {word: fits for word, fits in rulings.items() if not is_barred(word, kids)}


def _listed(context: Context, card: Card) -> Category:
    # A list that has gone since the game was saved is played on honour, as a made-up one is.
    listed = context.plan.library.categories.get(card.category)
    return listed or Category(card.category, card.title, ())


def _rulings(game: Game, category: str) -> dict[str, bool]:
    """The room's word on what fits. Removing a word, or naming only its letter, says nothing."""
    found: dict[str, bool] = {}
    for turn in filter(None, (*game.played, game.turn)):
        for word in turn.words if turn.card.category == category else ():
            if word.verdict == "struck" and word.answer:
                found.pop(word.said, None)
                found[word.said] = False
            elif word.by_ruling and word.answer and word.verdict != "removed":
                found.pop(word.said, None)
                found[word.said] = True
    return found
