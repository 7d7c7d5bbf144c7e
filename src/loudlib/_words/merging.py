"""Joining answers so that none is listed twice and every name belongs to one of them.

Two are the same answer if they have the same first name, if they share two names, or if one has
no name that the other lacks. One shared name is not enough: "chips = fries" and "crisps = chips"
stay apart, and "chips" goes to the one that it heads (or else to the earlier one).
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from loudlib._words.category import Answer
from loudlib._words.plurals import key
from loudlib._words.spelling import plain


@dataclass(eq=False)
class _Group:
    forms: dict[str, str] = field(default_factory=dict)  # each spelling, with its key
    keys: set[str] = field(default_factory=set)
    everyday: bool = False


def merged(answers: Iterable[Answer]) -> tuple[Answer, ...]:
    groups: list[_Group] = []
    heads: dict[str, _Group] = {}
    owners: dict[str, _Group] = {}
    for answer in answers:
        forms = {form: key(form) for form in answer.forms}
        head, keys = forms[answer.name], set(forms.values())
        met = (owners[known] for known in forms.values() if known in owners)
        group = heads.get(head) or next((other for other in met if _same(keys, other.keys)), None)
        if group is None:
            groups.append(group := _Group())
        group.forms |= forms
        group.keys |= keys
        group.everyday |= answer.everyday
        heads[head] = owners[head] = group
        for known in keys:
            owners.setdefault(known, group)
    return tuple(Answer(_own_forms(group, owners), group.everyday) for group in groups)


def _same(keys: set[str], others: set[str]) -> bool:
    return len(keys & others) >= min(2, len(keys), len(others))


def _own_forms(group: _Group, owners: dict[str, _Group]) -> tuple[str, ...]:
    if len(group.forms) == 1:
        return tuple(group.forms)
    # "Ice cream" and "icecream" both stay, since a recogniser may know only one of them.
    spellings: dict[str, str] = {}
    for form, known in group.forms.items():
        if owners[known] is group:
            spellings.setdefault(plain(form), form)
    return tuple(spellings.values())
