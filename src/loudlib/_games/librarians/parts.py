"""All that game night is built from, besides the rules. For its page, see page/parts.js."""

# ruff: noqa: F401
from loudlib._games.librarians.bots import Shouters
from loudlib._games.librarians.categories import can_set_a_record, house_rulings, referee_for
from loudlib._games.librarians.commands import COUNT, MOVE_ON, REMOVE
from loudlib._games.librarians.deck import pile
from loudlib._games.librarians.difficulty import rating
from loudlib._games.librarians.options import Flags, Settings
from loudlib._games.librarians.respelling import SpokenWords
from loudlib._games.librarians.rulings import WordRulings
from loudlib._games.librarians.turns import Turns
from loudlib._games.librarians.views import Board, rings
