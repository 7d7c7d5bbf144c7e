"""How game night's own events read in the terminal."""

from loudlib._games.night.rules import moves
from loudlib._play.step import EventTexts

TEXTS: EventTexts = {
    moves.RoundBegan: lambda e: f"Round {e.round}: {e.kind.replace('_', ' ')}",
    moves.Accepted: lambda e: f"  + {e.said} (+{e.worth})",
    moves.Struck: lambda e: f"  - {e.said} no longer counts",
    moves.RoundScored: lambda e: f"Score: {e.scores[0]} to {e.scores[1]}",
    moves.GameOver: lambda e: f"Game over: {e.scores[0]} to {e.scores[1]}",
}
