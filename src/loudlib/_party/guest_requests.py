"""What the room can ask about its guests: arriving, leaving, changing teams, and head starts."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from msgspec import structs

from loudlib._party import commands, lines
from loudlib._party.announcing import Line
from loudlib._party.guests import MOST_GUESTS, listed, seat_names
from loudlib._party.phones.seating import Seating
from loudlib._party.scene import Choice, Scene
from loudlib._party.scenes.naming import Naming
from loudlib._party.scenes.whom import Candidate, Whom, tell_apart
from loudlib._stored.tonight import Guest, Handicap
from loudlib._system.trouble import Trouble
from loudlib._understanding.names import alike
from loudlib._understanding.offer import Found, OneOf
from loudlib._words.language import first_names

TOO_MANY = Trouble(f"There is room for {MOST_GUESTS} on the guest list.")


def takes_renamings(scene: Scene) -> bool:
    return scene.between_turns and not scene.dictation and scene.expects != "shouts"


def renamable(scene: Scene) -> dict[str, Guest]:
    """By what the screen calls them."""
    if not takes_renamings(scene):
        return {}
    guests, table = scene.context.guests, _table_in(scene)
    if table is None:
        return {guests.label(each): each for each in guests.here}
    seated = zip(seat_names(table.seated), table.seated, strict=True)
    named = {each.name: each for each in guests.here if each.name}
    return named | {label: each for label, each in seated if each in guests.here}


def name_team(scene: Scene, team: int, name: str) -> bool:
    """Unless the room could not tell the teams apart, which it is then told."""
    teams = list(scene.context.guests.teams)
    if len(alike([name, teams[1 - team]], 0)) > 1:
        scene.complain(Trouble(f"The other team is already called {teams[1 - team]}."))
        return False
    teams[team] = name
    scene.context.options.set("teams", tuple(teams))
    scene.home.amend_rules("teams")
    return True


def _table_in(scene: Scene) -> Seating | None:
    """If the room is looking at seats, and not at teams."""
    seating = None if scene.name == "guest_list" else scene.seating()
    return seating if seating and seating.seated else None


class GuestRequests:
    """Whoever is not named in a request is asked for."""

    def __init__(self, scene: Scene) -> None:
        self._scene, self._guests = scene, scene.context.guests
        self._here = list(self._guests.here)
        self._labels = tuple(map(self._guests.label, self._here))
        self._sides: list[int | Guest] = [0, 1, *self._here]
        self._side_names = (*self._guests.teams, *self._labels)
        self._by_member = {f"{g.name}'s team": g.team for g in self._here if g.name}

    def comings_and_goings(self) -> list[Choice]:
        teams, here = OneOf(self._guests.teams), OneOf(self._labels, several=True)
        in_teams = " ".join(teams.names).split()
        strangers = (name for name in first_names() if name not in in_teams)
        anybody = OneOf((*self._guests.known_names, *strangers), several=True)

        def about(question: str, slot: OneOf, found: Found, *_: Found) -> str:
            return question.format(listed([slot.names[n] for n in found.every]) or "a guest")

        def about_arrival(found: Found, *_: Found) -> str:
            new = tuple(n for n in found.every if not self._has_a_place(anybody.names[n]))
            return about("Add {}?", anybody, Found(every=new)) if new or not found.every else ""

        arrive = Choice(
            commands.ARRIVE,
            partial(self._arrive, anybody),
            place="more",
            slots=(anybody, teams),
            ask=about_arrival,
        )
        others = [
            Choice(command, do, place="more", slots=slots, ask=partial(about, question, here))
            for command, do, slots, question in (
                (commands.GONE, self._leave, (here,), "Take {} off the list?"),
                (commands.SWAP, self._swap, (here, teams), "Swap {}?"),
            )
        ]
        shuffle = Choice(
            commands.SHUFFLE, self._shuffle, place="more", confirm=self._scene.home.in_a_game
        )
        return [arrive, *others * bool(self._here), *[shuffle] * (len(self._here) > 2)]

    def head_starts(self) -> list[Choice]:
        sides = (OneOf((*self._side_names, *self._by_member), several=True),)
        choices = [
            Choice(commands.HEAD_START, partial(self._help, "longer"), place="more", slots=sides),
            Choice(commands.EASY_CARDS, partial(self._help, "easier"), place="hidden", slots=sides),
        ]
        end = Choice(commands.NO_HEAD_START, self._stop_helping, place="hidden", slots=sides)
        return [replace(each, ask=partial(self._about_help, each)) for each in (*choices, end)]

    def admit(self, names: Sequence[str], team: int | None = None, roll_call: bool = False) -> None:
        """In a roll call, a name is that of somebody who was so far only a number."""
        guests, scene = self._guests, self._scene
        for name in names:
            unnamed = [each for each in guests.here if roll_call and not each.name]
            if (known := guests.called(name)) and self._has_a_place(name):
                scene.speech.say(lines.HERE_ALREADY(name=known.name))
            elif known and _table_in(scene):
                scene.home.let_in(known)
            elif known:
                self._place(known, team)
            elif fault := guests.fault_in(name):
                scene.complain(Trouble(fault))
            elif not unnamed and len(guests.here) >= MOST_GUESTS:
                scene.complain(TOO_MANY)
                return
            else:
                guests.rename(guest := unnamed[0] if unnamed else guests.add(), name)
                self._place(guest, team, tell=not roll_call)

    def _has_a_place(self, name: str) -> bool:
        """Or is here, and can be given none just now."""
        if (guest := self._guests.called(name)) is None:
            return False
        if table := _table_in(self._scene):
            return table.begun or guest in table.seated
        return guest.team is not None

    def rename_team(self, team: int, new: str) -> None:
        """As `rename` does a guest."""
        scene, old = self._scene, self._guests.teams[team]

        def rename(name: str | None) -> None:
            if name and name_team(scene, team, name):
                scene.speech.say(lines.RENAMED(name=name))

        def named(name: str | None) -> None:
            scene.go.to(scene)
            scene.speech.hush()
            rename(name)

        if not new:
            scene.go.to(Naming(scene, lines.NEW_NAME(name=old), named))
        elif fault := self._guests.fault_in(new):
            scene.complain(Trouble(fault))
        else:
            scene.context.questions.ask(f"Rename {old} to {new}?", partial(rename, new))

    def rename(self, guest: Guest, old: str, new: str) -> None:
        """After a yes. With no `new` name, she asks for one."""
        scene = self._scene

        def rename(name: str | None) -> None:
            if name and self._may_call(guest, name):
                self._guests.rename(guest, name)
                self._tell(lines.RENAMED(name=name))

        def named(name: str | None) -> None:
            scene.go.to(scene)
            scene.speech.hush()
            rename(name)

        if not new:
            scene.go.to(Naming(scene, lines.NEW_NAME(name=old), named, person=True))
        elif self._may_call(guest, new):
            scene.context.questions.ask(f"Rename {old} to {new}?", partial(rename, new))

    def _may_call(self, guest: Guest, name: str) -> bool:
        taken = self._guests.called(name) not in (None, guest)
        if fault := f"Somebody is called {name} already." * taken or self._guests.fault_in(name):
            self._scene.complain(Trouble(fault))
        return not fault

    def _arrive(self, anybody: OneOf, found: Found, team: Found) -> None:
        def named(name: str | None) -> None:
            self._scene.go.to(self._scene)
            if name is not None:
                self._scene.speech.hush()
                self.admit([name], team.named)

        if found.every:
            self.admit([anybody.names[n] for n in found.every], team.named)
        else:
            asking = Naming(self._scene, lines.WHO_ARRIVED, named, person=True, skippable=True)
            self._scene.go.to(asking)

    def _leave(self, found: Found) -> None:
        def leave(guests: Sequence[Guest]) -> None:
            whole = self._guests.empty_team() is None
            for guest in guests:
                if why_not := self._scene.home.cannot_spare(guest):
                    self._scene.complain(Trouble(why_not))
                elif guest in self._guests.here:
                    self._guests.see_off(guest)
                    self._guests.deal()
                    self._tell(lines.FAREWELL(name=self._labels[self._here.index(guest)]))
            if whole and not _table_in(self._scene):
                self.with_two_teams(lambda: None)

        self._with_guests(found.every, lines.WHO_LEFT, leave)

    def with_two_teams(self, then: Callable[[], None]) -> None:
        """Offers to fill an empty team first. It may have players who are on no list."""
        guests, empty = self._guests, self._guests.empty_team()
        free = [each for each in guests.here if not self._scene.home.cannot_swap(each)]
        if empty is None or not free:
            then()
            return
        movers = free[-(len(guests.here) // 2) :]

        def move() -> None:
            for guest in movers:
                self._place(guest, empty)
            then()

        question = f"{guests.teams[empty]} has nobody. Move {self._names_of(movers)} across?"
        self._scene.context.questions.ask(question, move, no=then)

    def _names_of(self, guests: Sequence[Guest]) -> str:
        return listed(list(map(self._guests.label, guests)))

    def _swap(self, found: Found, team: Found) -> None:
        if team.named is not None or (table := _table_in(self._scene)) is None:
            self._with_guests(found.every, lines.WHO_SWAPS, partial(self._swap_teams, team.named))
        elif table.begun:
            self._scene.complain(Trouble("Seats can be swapped only before the cards are dealt."))
        else:
            self._with_guests(found.every, lines.WHO_SWAPS_SEATS, self._swap_seats)

    def _swap_teams(self, to: int | None, movers: Sequence[Guest]) -> None:
        guests = self._guests
        teams = {each.id: int(not each.team) if to is None else to for each in movers}
        after = {teams.get(each.id, each.team) for each in guests.here}
        emptied = [n for n in (0, 1) if guests.members(n) and n not in after]

        def move() -> None:
            for guest in movers:
                self._place(guest, teams[guest.id])

        if not self._may_swap(movers):
            return
        if emptied and len(guests.here) > 1:
            cause = f"That would leave {guests.teams[emptied[0]]} with nobody"
            self._scene.complain(Trouble(f"{cause}. Swap one from each team."))
        elif to is None and movers[1:] and len(sides := set(teams.values())) == 1:
            there = guests.teams[sides.pop()]
            question = f"{self._names_of(movers)} are team-mates. Move them to {there}?"
            self._scene.context.questions.ask(question, move)
        else:
            move()

    def _swap_seats(self, pair: Sequence[Guest]) -> None:
        table = self._guests.seated
        if len(pair) == 1:
            asking = lines.SWAPS_WITH(name=self._names_of(pair))
            self._with_guests((), asking, lambda more: self._swap_seats([*pair, *more]))
        elif len(pair) > 2 or pair[0] is pair[1] or not any(each in table for each in pair):
            self._scene.complain(Trouble("Name two people, at least one of them at the table."))
        else:
            sitting, other = pair if pair[0] in table else pair[::-1]
            self._guests.move(other, table.index(sitting))
            self._tell(lines.SEATS_SWAPPED(names=self._names_of(pair)))

    def _shuffle(self) -> None:
        if self._may_swap(self._guests.here):
            self._guests.shuffle(self._scene.context.random)
            self._tell(lines.SHUFFLED)

    def _may_swap(self, guests: Sequence[Guest]) -> bool:
        """All or none, since half a swap leaves the teams uneven."""
        if why_not := next(filter(None, map(self._scene.home.cannot_swap, guests)), ""):
            self._scene.complain(Trouble(why_not))
        return not why_not

    def _with_guests(
        self, places: Sequence[int], prompt: Line, do: Callable[[Sequence[Guest]], None]
    ) -> None:
        def chosen(places: Sequence[int]) -> None:
            do([self._here[place] for place in dict.fromkeys(places)])

        if places:
            tell_apart(self._scene, self._candidates()[2:], places, chosen)
        else:
            self._scene.go.to(Whom(self._scene, prompt, self._candidates()[2:], chosen))

    def _candidates(self) -> list[Candidate]:
        guests = self._guests
        teams = [Candidate(guests.teams[n], n, listed(guests.names_in(n))) for n in (0, 1)]
        return teams + [Candidate(n, g.team) for n, g in zip(self._labels, self._here, strict=True)]

    def _place(self, guest: Guest, team: int | None, tell: bool = True) -> None:
        guests = self._guests
        if team is not None:
            guest.team = 1 if team else 0
        guests.deal(but=guests.sitting_out)
        joins = lines.JOINS(name=guests.label(guest), team=guests.teams[guest.team or 0])
        self._scene.speech.play("counted")
        self._tell(joins if tell else None)

    def _sides_in(self, found: Found) -> list[int]:
        """Their places among the sides."""
        places = [*range(len(self._sides)), *self._by_member.values()]
        return [place for n in found.every if (place := places[n]) is not None]

    def _with_sides(self, found: Found, do: Callable[[Sequence[int]], None]) -> None:
        teams = [Candidate(name, team) for name, team in self._by_member.items()]

        def told_apart(every: Sequence[int]) -> None:
            do(self._sides_in(Found(every=tuple(every))))

        tell_apart(self._scene, self._candidates() + teams, found.every, told_apart)

    def _about_help(self, choice: Choice, found: Found) -> str:
        whom = listed([self._side_names[place] for place in self._sides_in(found)])
        return f"{choice.command.phrase.capitalize()}{f' for {whom}' * bool(whom)}?"

    def _help(self, how: str, found: Found) -> None:
        def give(places: Sequence[int]) -> None:
            sides = [self._sides[place] for place in places]
            for side in sides:
                has = self._guests.own_handicap(side)
                self._guests.set_handicap(side, structs.replace(has, **{how: True}))
            self._tell(lines.OPTION_IS(value=". ".join(self._guests.head_starts(sides))))

        if self._sides_in(found):
            self._with_sides(found, give)
        else:
            self._scene.go.to(Whom(self._scene, lines.FOR_WHOM, self._candidates(), give))

    def _stop_helping(self, found: Found) -> None:
        def stop(places: Sequence[int]) -> None:
            for side in [self._sides[place] for place in places] or self._sides:
                members = [] if isinstance(side, Guest) else self._guests.members(side)
                for each in (side, *members):
                    self._guests.set_handicap(each, Handicap())
            self._tell(lines.NO_HEAD_START)

        self._with_sides(found, stop)

    def _tell(self, line: Line | None) -> None:
        self._scene.speech.say(line)
        self._scene.home.guests_changed()
