"""All that game night is built from, besides the rules. For its page, see page/parts.js."""

# ruff: noqa: F401
from loudlib._games.clue.bots import Cluers
from loudlib._games.clue.dealer import easy_words
from loudlib._games.clue.players import Players
from loudlib._games.clue.rounds import Rounds
from loudlib._games.clue.rulings import CardRulings
from loudlib._games.clue.views import Board
