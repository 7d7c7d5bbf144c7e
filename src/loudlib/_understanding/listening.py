"""Every decision about what was said: `hear(memory, utterance, offer) -> (memory, decisions)`.

1. A printed phrase is obeyed at once. Half heard, it is asked about, or in a turn said again.
2. A listed answer goes to the scene at once.
3. In a turn, anything else is weighed as it arrives. A plain protest or request is obeyed, and the
   rest goes to the referee.
4. Between turns, phrases are joined into a sentence, which is weighed when it has ended. What is
   harmless and sure is obeyed, what is costly or only likely is asked about, and the rest is talk.
5. An open question takes any yes or no, or the same request again. If the reply is unclear, it is
   asked for once more.
6. Where a name is wanted, what is typed like one is one, and a reply or a printed phrase is none.
   If a word or two, or any line typed into a list, could be a name or a request, she asks.
7. A sentence that is worded as a renaming is one, whatever the model makes of the names.

A spoken command is for the scene that was on when it was begun, and a chorus is one command.
"""

from dataclasses import dataclass, replace

from loudlib._hearing.engine import Heard
from loudlib._understanding import names, slots
from loudlib._understanding.decisions import (
    Answer,
    Ask,
    Decision,
    Ignore,
    Obey,
    Rename,
    Reply,
    Unclear,
    Utterance,
)
from loudlib._understanding.meaning import CERTAIN, LIKELY, SURE, Meanings
from loudlib._understanding.offer import Asked, Command, Offer, OneOf, bare
from loudlib._understanding.requests import Meant, agreement, is_declined, likelihood_of, request_in
from loudlib._words.plurals import key
from loudlib._words.spelling import plain, words

# In seconds.
SAY_AGAIN = 4.0
_CHORUS = 1.2
_COMMA = 0.3
_FULL_STOP = 0.7
_PROMPT_REPLY = 5.0

_SURE_IN_A_TURN = 0.75  # there is no asking, and a clock stopped by mistake costs little
_PLAIN_REPLY = 0.6  # to a question, when little else is being said
_MOST_PIECES = 3  # earlier ones, in a sentence; talk that never pauses is no request
_MOST_IN_A_BARE_REPLY = 4  # words
_DENIALS = "dont not never wont cant shouldnt didnt a an".split()
# What a room says over and over, from screen to screen.
_ONWARD = frozenset(("ready", "skip", "other_round"))
_RULINGS = ("strike", "remove", "count", "undo")


@dataclass(frozen=True)
class Memory:
    sentence: tuple[Utterance, ...] = ()  # so far, phrase by phrase
    half_heard: tuple[Command, float] | None = None
    obeyed: tuple[Command, float] | None = None  # by voice

    @property
    def sentence_end(self) -> float | None:
        return self.sentence[-1].heard.end if self.sentence else None

    def ends_before(self, utterance: Utterance) -> bool:
        """If so, `fall_silent` comes first, since what it decides may change the offer."""
        end = self.sentence_end
        if end is None:
            return False
        another_voice = utterance.faint != self.sentence[-1].faint
        return utterance.typed or another_voice or utterance.at - end > _FULL_STOP


Outcome = tuple[Memory, list[Decision]]


def hear(memory: Memory, utterance: Utterance, offer: Offer, meanings: Meanings | None) -> Outcome:
    """One phrase as an engine reports it, or one typed line."""
    heard = utterance.heard
    pieces = () if memory.ends_before(utterance) else memory.sentence[-_MOST_PIECES:]
    sentence = _joined((*pieces, utterance))
    done, going_on = replace(memory, sentence=()), replace(memory, sentence=(*pieces, utterance))
    if heard.listed and (printed := _printed(utterance, sentence.heard.text, offer, meanings)):
        return _guarded(done, [printed], offer)
    if offer.expects == "shouts":
        shout = _in_a_turn(utterance, sentence, offer, meanings)
        return _guarded(
            done if utterance.typed or isinstance(shout, Obey) else going_on, [shout], offer
        )
    if utterance.typed:
        return fall_silent(going_on, offer, meanings)
    if utterance.at < offer.began:
        return going_on, [Answer(utterance, "it was begun in the scene before")]
    return going_on, []


def fall_silent(memory: Memory, offer: Offer, meanings: Meanings | None) -> Outcome:
    """The sentence has ended."""
    done = replace(memory, sentence=())
    if not memory.sentence or offer.expects == "shouts":
        return done, []
    return _guarded(done, _between_turns(_joined(memory.sentence), offer, meanings), offer)


def follow_up(utterance: Utterance, offer: Offer, meanings: Meanings | None) -> Decision | None:
    """What a sentence says to the scene that it has just opened: a protest may hold its ruling,
    and "we're called the owls" its name."""
    if offer.expects == "a name" and names.is_introduction(utterance.heard.text):
        heard = Heard(names.without_lead_in(utterance.heard.text), offer.began, offer.began)
        return Answer(replace(utterance, heard=heard), "it holds the name")
    meant = request_in(utterance.heard.text, offer, meanings)
    if meant and meant.meaning in _RULINGS and meant.likelihood >= SURE:
        return Ask(utterance, meant.reason, meant.command, meant.values)
    return None


def _joined(pieces: tuple[Utterance, ...]) -> Utterance:
    whole = pieces[0].heard
    for heard in (piece.heard for piece in pieces[1:]):
        pause = "," if heard.start - whole.end > _COMMA else ""
        whole = Heard(f"{whole.text}{pause} {heard.text}", whole.start, heard.end, listed=False)
    return replace(pieces[0], heard=whole)


def _printed(
    utterance: Utterance, sentence: str, offer: Offer, meanings: Meanings | None
) -> Decision | None:
    heard = utterance.heard
    if offer.question and heard.alone and 1.0 in agreement(heard.text, None):
        return _reply(utterance, offer.question, offer, meanings)
    for request in offer.requests:
        command = request.command
        if not (request.printed and command.is_in(heard.text, heard.alone)):
            continue
        if not command.is_all_of(sentence) and _is_only_mentioned(command, sentence):
            return None
        if offer.expects == "shouts" and not command.amid and _is_an_answer(heard.text, offer):
            return None
        if _may_be_the_name(command, heard.text, offer):
            reason = "it is a printed phrase only without its first word"
            if utterance.typed and offer.dictation:
                return Answer(utterance, reason)
            if utterance.typed or offer.dictation:
                return Ask(utterance, reason, command, or_a_name=True)
        values = slots.fill(request.slots, sentence if command.amid else "", meanings)
        asked = offer.question
        if asked and asked.command.id == command.id and values in ((), asked.values):
            return _reply_if_in_time(utterance, asked, "it was asked for again", True)
        if heard.doubtful and offer.expects != "shouts":
            return Ask(utterance, "it was half heard", command, values)
        return Obey(utterance, "it is the printed phrase", command, values, printed=True)
    return None


def _may_be_the_name(command: Command, text: str, offer: Offer) -> bool:
    """The "well" of "well done" would pass for a hesitation."""
    first = words(text)[:1]
    if offer.expects != "a name" or offer.question or not command.is_all_of(text):
        return False
    printed = any(words(phrase)[:1] == first for phrase in command.phrases)
    return not (printed or first == bare(text)[:1] or names.is_a_noise(first[0]))


def _is_only_mentioned(command: Command, sentence: str) -> bool:
    """As in "don't challenge" or "a challenge to climb". Its meaning must then decide."""
    said = f" {plain(sentence)} "
    denials = (f" {no} {plain(each)} " for no in _DENIALS for each in command.phrases)
    return any(denial in said for denial in denials)


def _is_an_answer(text: str, offer: Offer) -> bool:
    return key(" ".join(bare(text))) in offer.answers or key(text) in offer.answers


def _in_a_turn(
    utterance: Utterance, sentence: Utterance, offer: Offer, meanings: Meanings | None
) -> Decision:
    text = utterance.heard.text
    if _is_an_answer(text, offer) or (
        offer.secret and f" {plain(offer.secret)} " in f" {plain(text)} "
    ):
        return Answer(utterance, "it is listened for")
    for said in dict.fromkeys((utterance, sentence)):
        one_word = len(bare(said.heard.text)) < 2
        if offer.any_word and one_word:
            continue
        if not said.heard.listed and not one_word:  # or it would have been found already
            whole = replace(said, heard=replace(said.heard, doubtful=False))
            if printed := _printed(whole, said.heard.text, offer, meanings):
                return printed
        background = said.faint and not offer.far_voices
        meant = None if background else request_in(said.heard.text, offer, meanings)
        if meant and meant.likelihood >= _SURE_IN_A_TURN:
            kind = Ask if meant.command.costly else Obey
            return kind(said, meant.reason, meant.command, meant.values)
    if " " in plain(text) and plain(text) in offer.elsewhere:
        return _not_now(utterance)
    # On honour anything would count, but a title such as "Take It Off" is written as one.
    ruling = offer.any_word and not offer.secret and " " in plain(text) and not text.istitle()
    if ruling and likelihood_of(text, _RULINGS, meanings) >= SURE:
        return Ignore(utterance, "it is about a ruling, and no answer")
    return Answer(utterance, "the clock is running")


def _between_turns(sentence: Utterance, offer: Offer, meanings: Meanings | None) -> list[Decision]:
    heard = sentence.heard
    if not words(heard.text):
        note = "There is nothing in that to say" * (sentence.typed and bool(heard.text))
        return [Ignore(sentence, "no word was made out", note)]
    if heard.listed and not heard.alone and offer.expects == "requests":
        return [Ignore(sentence, "it is one phrase from the middle of talk")]
    meant = request_in(heard.text, offer, meanings)
    whole = replace(sentence, heard=replace(heard, doubtful=False, alone=True))
    if printed := _printed(whole, heard.text, offer, meanings):
        return [printed]
    if renaming := _renaming(sentence, offer):
        return [renaming]
    if offer.expects == "a name" and sentence.typed and names.are_typed_names(heard.text):
        return [Answer(sentence, "it is typed as a name is")]
    if offer.question and (reply := _reply(sentence, offer.question, offer, meanings)):
        # "No, strike the other one" is a refusal, and then a request of its own.
        refused = isinstance(reply, Reply) and not reply.yes
        another = meant and meant.meaning in _RULINGS and not _is_asked(meant, offer.question)
        if refused and meant and another and meant.likelihood >= SURE:
            return [reply, _decided(sentence, meant)]
        return [reply]
    declined = meant and is_declined(heard.text, meant, offer, meanings)
    if offer.expects == "a name" and (offer.dictation or not declined):
        return [_for_a_name(sentence, offer, None if declined else meant)]
    if decision := _invited(sentence, offer, meanings) or _named_alone(sentence, offer, meant):
        return [decision]
    if meant and declined:
        return [Ignore(sentence, f"it says no to {meant.meaning}")]
    if plain(heard.text) in offer.elsewhere and not (meant and meant.likelihood >= SURE):
        return [_not_now(sentence)]
    if meant and meant.likelihood >= LIKELY:
        return [_decided(sentence, meant)]
    if sentence.typed and (amount := _amount_alone(sentence, offer)):
        return [amount]
    if sentence.typed and offer.any_word:
        return [Answer(sentence, "it asks for nothing, and may be a word")]
    if offer.question and _came_as_a_reply(sentence, offer.question):
        return [Unclear(sentence, "it is neither a yes nor a no")]
    reason = f"it is talk: at most {meant.reason}" if meant else "it is talk"
    return [Ignore(sentence, reason, "I did not follow that, so it did nothing" * sentence.typed)]


def _amount_alone(sentence: Utterance, offer: Offer) -> Ask | None:
    """Aloud, "ten points" is banter, and the model takes it so. Nobody types banter to her."""
    unit = slots.unit_alone(words(sentence.heard.text))
    for request in offer.requests:
        if unit in request.command.meanings and request.slots:
            values = slots.fill(request.slots, sentence.heard.text, None)
            return Ask(sentence, "it is a number and its unit", request.command, values)
    return None


def _renaming(sentence: Utterance, offer: Offer) -> Decision | None:
    text = sentence.heard.text
    found = names.renaming_in(text, offer.renamable, offer.teams, sentence.typed)
    if not found and offer.teams_renamable:
        found = names.team_renaming_in(text, offer.teams, sentence.typed)
    if not found:
        return None
    if not sentence.typed and (sentence.faint or sentence.at < offer.began):
        return Ignore(sentence, "it is a renaming, but was not said to this screen")
    if not sentence.typed and offer.question and words(text) == words(offer.question.text):
        return Ignore(sentence, "it is her own question")
    return Rename(sentence, "it is worded as a renaming", *found)


def _for_a_name(sentence: Utterance, offer: Offer, meant: Meant | None) -> Decision:
    text = sentence.heard.text
    # In "no, Priya" the name is what matters.
    holds_one = any(key(word) in offer.answers for word in words(text)[-1:])
    takes_it = meant and any(getattr(value, "every", ()) for value in meant.values)
    if meant and meant.likelihood >= SURE and (takes_it or not holds_one):
        could_be = offer.dictation or names.could_be_typed_name(text)
        if sentence.typed and could_be and not takes_it:
            return Ask(sentence, meant.reason, meant.command, meant.values, or_a_name=True)
        return _decided(sentence, meant)
    if not holds_one and (names.is_a_reply(text) or plain(text) in offer.elsewhere):
        note = f"“{text}” does nothing just now. If it is the name, type “it’s called” first"
        return Ignore(sentence, "it is said to her, and is no name", note * sentence.typed)
    return Answer(sentence, "a name was asked for")


def _came_as_a_reply(sentence: Utterance, asked: Asked) -> bool:
    """One short word is what an engine mishears most."""
    short = len(words(sentence.heard.text)) <= 2
    return short and not sentence.faint and 0 <= sentence.at - asked.at < _PROMPT_REPLY


def _decided(sentence: Utterance, meant: Meant) -> Decision:
    certain = meant.likelihood >= CERTAIN
    if sentence.faint and not certain:
        return Ignore(sentence, f"it is in the background, though {meant.reason}")
    certain &= not (meant.command.costly or sentence.faint)
    return (Obey if certain else Ask)(sentence, meant.reason, meant.command, meant.values)


def _reply(
    sentence: Utterance, asked: Asked, offer: Offer, meanings: Meanings | None
) -> Decision | None:
    text = sentence.heard.text
    yes, no = agreement(text, meanings)
    if max(yes, no) < SURE:
        meant = request_in(text, offer, meanings)
        if meant and meant.likelihood >= SURE:
            # Her own question must not answer itself.
            again = _is_asked(meant, asked) and (sentence.typed or words(text) != words(asked.text))
            return (
                _reply_if_in_time(sentence, asked, "it was asked for again", True)
                if again
                else None
            )
        if max(yes, no) < _PLAIN_REPLY:
            return None
    return _reply_if_in_time(sentence, asked, f"it means {'yes' if yes > no else 'no'}", yes > no)


def _is_asked(meant: Meant, asked: Asked) -> bool:
    unnamed = all(getattr(value, "named", value) is None for value in meant.values)
    return meant.command.id == asked.command.id and (unnamed or meant.values == asked.values)


def _reply_if_in_time(utterance: Utterance, asked: Asked, reason: str, yes: bool) -> Decision:
    if utterance.at < asked.at:
        return Ignore(utterance, "it was begun before the question")
    return Reply(utterance, reason, yes)


def _invited(sentence: Utterance, offer: Offer, meanings: Meanings | None) -> Decision | None:
    """A bare yes or no, just after she has said "are you ready?" or "any objections?"."""
    text = sentence.heard.text
    if sentence.faint or not any(offer.replies) or len(words(text)) > _MOST_IN_A_BARE_REPLY:
        return None
    for meaning, likelihood in zip(offer.replies, agreement(text, meanings), strict=True):
        request = next((each for each in offer.requests if meaning in each.command.meanings), None)
        if request and likelihood >= SURE:
            values = slots.fill(request.slots, "", meanings)
            return Obey(sentence, "it answers her", request.command, values)
    return None


def _named_alone(sentence: Utterance, offer: Offer, meant: Meant | None) -> Decision | None:
    for request in offer.requests:
        slot, *others = request.slots or (None,)
        if not (isinstance(slot, OneOf) and slot.alone):
            continue
        if found := slots.alone_in(slot, sentence.heard.text, sentence.typed):
            whole_name = found.named is not None and key(slot.names[found.named]) == key(
                sentence.heard.text
            )
            enough = SURE if slot.alone == "obey" else LIKELY
            if not whole_name and meant and meant.likelihood >= enough:
                return None
            values = (found, *slots.fill([each for each in others if each], "", None))
            sure = sentence.typed and whole_name
            sure |= slot.alone == "obey" and not sentence.heard.doubtful
            return (Obey if sure else Ask)(sentence, "it is only a name", request.command, values)
    return None


def _not_now(utterance: Utterance) -> Ignore:
    note = f"“{plain(utterance.heard.text)}” does nothing just now"
    return Ignore(utterance, "it is a phrase of another screen", note)


def _guarded(memory: Memory, decisions: list[Decision], offer: Offer) -> Outcome:
    """Holds back a spoken command that was not meant for this scene, or not meant twice."""
    guarded: list[Decision] = []
    for decision in decisions:
        if isinstance(decision, Obey | Ask) and not decision.utterance.typed:
            memory, decision = _guard(memory, decision, offer)
        guarded.append(decision)
    return memory, guarded


def _guard(memory: Memory, decision: Obey | Ask, offer: Offer) -> tuple[Memory, Decision]:
    utterance, command, at = decision.utterance, decision.command, decision.utterance.at
    moves_on = not _ONWARD.isdisjoint(command.meanings or _ONWARD)
    if at < (offer.settled if moves_on else offer.began) and not (command.amid or command.early):
        return memory, Ignore(utterance, "it was meant for the screen before")
    if memory.obeyed and at - memory.obeyed[1] < _CHORUS:
        last = memory.obeyed[0]
        if last.is_in(utterance.heard.text) or (last.id == command.id and not decision.values):
            return memory, Ignore(utterance, "it is the last command again")
    if isinstance(decision, Ask):
        return memory, decision
    if decision.printed and utterance.heard.doubtful and not command.awaited:
        before = memory.half_heard
        if not (before and before[0].id == command.id and at - before[1] <= SAY_AGAIN):
            note = f"Did you say “{command.phrase}”? Say it again!"
            half_heard = Ignore(utterance, "it was half heard", note)
            return replace(memory, half_heard=(command, at)), half_heard
    return replace(memory, half_heard=None, obeyed=(command, at)), decision
