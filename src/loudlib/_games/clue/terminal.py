"""How this game's events read in the terminal."""

from loudlib._games.clue.rules import moves
from loudlib._play.step import EventTexts

TEXTS: EventTexts = {
    moves.RoundBegan: lambda e: f"Round {e.round}, {e.decoder} decodes",
    moves.Accepted: lambda e: f"  + {e.answer}; {e.left} left",
    moves.Honoured: lambda e: f"  a star for seat {e.seat + 1}",
    moves.Passed: lambda e: "  pass",
    moves.Struck: lambda e: f"  - card {e.card} is struck",
    moves.Replaced: lambda e: f"  - card {e.card} is replaced",
    moves.RoundScored: lambda e: f"Notches to the bomb: {e.notches}",
    moves.GameOver: lambda e: (
        f"Game over: won, with {e.notches} notches to spare" if e.won else "Game over: lost"
    ),
}
