"""The saved games, numbered in the order that they were last played. The folder is read once."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

import msgspec

from loudlib._play.step import Action
from loudlib._stored import saves
from loudlib._stored.save_file import SaveFile, number_of
from loudlib._stored.saves import FORMAT, AnyRules, Closed, Header, SavedGame
from loudlib._stored.writes import Writes
from loudlib._system.trouble import Trouble

_PUT_AWAY = "put-away"
_RECENT = 10  # games, since each takes a replay


class SaveFolder:
    """With no `writes`, games last only as long as the program."""

    def __init__(
        self, folder: Path | None, known: Collection[AnyRules], writes: Writes | None
    ) -> None:
        self._folder, self._known, self._writes = folder or Path(), known, writes
        self.problems: list[str] = []
        self._highest = 0
        self._played: set[SaveFile] = set()  # since the program began
        files = _without_older_copies(list(self._read(folder))) if folder else []
        self._open = [file for file in files if file.path.parent == folder]  # the latest first
        self._away = [file for file in files if file.path.parent != folder]
        for file in [each for each in self._open if each.header.format == 1]:
            self._replayed(file)  # nothing else tells whether such a game is over

    def latest(self) -> list[SavedGame]:
        """The last unfinished game of each kind, and any since that ended and were not closed."""
        games, found = [], set[str]()
        for file in list(self._open):
            if file.header.game not in found and (game := self._replayed(file)):
                games.append(game)
                found |= set() if game.over else {game.rules.game}
        return games

    @property
    def count(self) -> int:
        """Of unfinished games."""
        return len(self._unfinished())

    def unfinished(self, place: int = 0) -> SavedGame | None:
        """Counting from the latest, and round again."""
        while files := self._unfinished():
            if (game := self._replayed(files[place % len(files)])) and not game.over:
                return game
        return None

    def secrets(self) -> set[str]:
        """The words that wait in the latest unfinished games, on the menu or put away."""
        files = sorted((*self._unfinished(), *self._away), key=lambda file: -file.number)
        games = filter(None, map(self._replayed, files[:_RECENT]))
        return {name for game in games for hidden in game.secrets() for name in hidden.names}

    def waits_for(self, ids: Collection[str]) -> bool:
        """Whether an unfinished game has a seat for any of these guests."""
        return any(
            id in ids for file in (*self._unfinished(), *self._away) for id in file.header.guests
        )

    def is_latest(self, game: SavedGame | None) -> bool:
        file = self._file_of(game)
        return file is not None and file.number == self._highest

    def last_played(self, game: SavedGame) -> float:
        """In seconds since 1970."""
        file = self._file_of(game)
        return file.played if file else 0.0

    def take_up(self, game: SavedGame) -> None:
        """A game that is gone on with becomes the latest."""
        if (file := self._file_of(game)) is None:
            return
        self._open.remove(file)
        # Only a line that a kill tore is written over. Any other file is left as it is.
        if file.header.format == FORMAT and file.content.count(b"\n") == 1 + game.lines:
            file.drop_torn_line()
            file.path = self._next_path()
        else:
            file = self._copy_of(file, game)
        self._open.insert(0, file)
        self._write(file)
        self._close_those_behind(game)

    def append(self, game: SavedGame, *entries: Action) -> None:
        """A game has no file until its first move."""
        if (file := self._file_of(game)) is None:
            file = SaveFile(self._next_path(), game.header, _lines(game.header))
            file.game = game
            self._open.insert(0, file)
            self._close_those_behind(game)
        file.add(_lines(*entries))
        game.lines += len(entries)
        self._write(file)

    def close(self, game: SavedGame, at: float) -> None:
        """The next launch looks again at a game that is not closed, so this is written last."""
        if file := self._file_of(game):
            self._open.remove(file)
            self._played.discard(file)
            if self._writes:
                self._writes.do_last((file, Closed), partial(file.close, _lines(Closed(at))))

    def put_away(self, game: SavedGame) -> None:
        if file := self._file_of(game):
            self._open.remove(file)
            self._away.insert(0, file)
            file.path = self._folder / _PUT_AWAY / file.path.name
            self._write(file)

    @property
    def any_put_away(self) -> bool:
        return bool(self._away)

    def bring_back(self) -> None:
        """The last game to be put away is the first on the menu again."""
        file = self._away.pop(0)
        self._open.insert(0, file)
        file.path = self._folder / file.path.name
        self._write(file)

    def restore(self) -> bool:
        """Writes deleted games again: any of tonight's, and older ones if all in a folder went.

        Tells whether there were older ones. The folder's absence is no sign: a move remakes it.
        """
        lost: list[SaveFile] = []
        for files in (self._open, self._away) if self._writes else ():
            older = [file for file in files if file not in self._played]
            if not any(file.path.exists() for file in older):
                lost += older
        for file in (*lost, *self._played):
            if not file.path.exists():
                self._write(file)
        return bool(lost)

    def _close_those_behind(self, game: SavedGame) -> None:
        """A launch looks no further than this one, so would take an ended game for unfinished."""
        for ended in [file.game for file in self._open if file.game and file.game.over]:
            if ended.rules.game == game.rules.game and not game.over:
                self.close(ended, ended.last)

    def _unfinished(self) -> list[SaveFile]:
        return [file for file in self._open if not (file.game and file.game.over)]

    def _file_of(self, game: SavedGame | None) -> SaveFile | None:
        return next((file for file in self._open if game and file.game is game), None)

    def _write(self, file: SaveFile) -> None:
        if self._writes:
            self._played.add(file)
            self._writes.do(file, file.write)

    def _next_path(self) -> Path:
        # Numbered, since the latest must sort last even if the computer's clock went back.
        self._highest += 1
        return self._folder / f"{self._highest:05}-{datetime.now():%Y-%m-%d}.jsonl"

    def _copy_of(self, file: SaveFile, game: SavedGame) -> SaveFile:
        game.header = msgspec.structs.replace(game.header, format=FORMAT, continues=file.path.name)
        good = file.content.splitlines()[1 : 1 + game.lines]
        content = _lines(game.header) + b"".join(line + b"\n" for line in good)
        copy = SaveFile(self._next_path(), game.header, content)
        copy.game, copy.played = game, file.played
        return copy

    def _replayed(self, file: SaveFile) -> SavedGame | None:
        """One that turns out to hold nothing to go on with is dropped."""
        if file.game is None:
            try:
                game = saves.replay(file.path, file.content, self._known)
            except Trouble as trouble:
                self.problems.append(str(trouble))
            else:
                self.problems += filter(None, [game.damage])
                if game.record.moves and not (game.over and game.header.format == 1):
                    file.game = game
        if file.game is None:
            (self._away if file in self._away else self._open).remove(file)
        return file.game

    def _read(self, folder: Path) -> Iterator[SaveFile]:
        paths: list[Path] = []
        with suppress(OSError):
            paths += [*folder.glob("*.jsonl"), *folder.glob(f"{_PUT_AWAY}/*.jsonl")]
        for path in sorted(paths, key=number_of, reverse=True):
            self._highest = max(self._highest, number_of(path))
            try:
                content = saves.read(path)
                header = saves.header_of(path, content)
                file = SaveFile(path, header, content, path.stat().st_mtime or 1.0)
            except (Trouble, OSError) as trouble:
                self.problems.append(str(trouble))
            else:
                file.content = b"" if file.closed else content
                yield file


def _without_older_copies(latest_first: list[SaveFile]) -> list[SaveFile]:
    """The open games that no later file goes on from. In format 1 each was a plain copy."""
    kept, continued, plain_copies = [], set(), list[bytes]()
    for file in latest_first:
        superseded = file.path.name in continued
        continued.add(file.header.continues)
        if file.header.format == 1:
            whole = file.content.rpartition(b"\n")[0]
            superseded |= any(later.startswith(whole) for later in plain_copies)
            plain_copies.append(file.content)
        if not (superseded or file.closed):
            kept.append(file)
    return kept


def _lines(*entries: Header | Action) -> bytes:
    return b"".join(msgspec.json.encode(entry) + b"\n" for entry in entries)
