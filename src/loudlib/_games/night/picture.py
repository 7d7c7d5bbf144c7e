"""The night's results as a picture, in the page's colours and type."""

import io
import math
from functools import cache
from importlib.resources import files
from itertools import groupby

from PIL import Image, ImageDraw, ImageFont

from loudlib._games.night.views import Results

_WIDTH, _MARGIN, _GAP = 1600, 70, 30
_WALL, _INK, _PAPER, _GOLD = "#55249b", "#1c0f33", "#fff4dc", "#ffcb3d"
_TEAMS = ("#ff8ab5", "#4fe0cf")
_MOST_IN_A_ROW = 9

Box = tuple[float, float, float, float]


@cache
def _font(extended: bool, size: int) -> ImageFont.FreeTypeFont:
    name = f"paytone-one-latin{'-ext' * extended}-400-normal.woff2"
    font = files("loudlib._screen") / "static" / "fonts" / name
    return ImageFont.truetype(io.BytesIO(font.read_bytes()), size)


class _Sheet:
    def __init__(self, height: int) -> None:
        self.image = Image.new("RGB", (_WIDTH, height), _WALL)
        self._draw = ImageDraw.Draw(self.image)

    def cards(self, top: float, height: float, fills: list[str], across: int) -> list[Box]:
        """In one centred row, each as wide as if there were `across` of them."""
        width = (_WIDTH - 2 * _MARGIN - (across - 1) * _GAP) / across
        left = (_WIDTH - len(fills) * (width + _GAP) + _GAP) / 2
        lefts = [left + n * (width + _GAP) for n in range(len(fills))]
        boxes = [(x, top, x + width, top + height) for x in lefts]
        for (x, y, right, bottom), fill in zip(boxes, fills, strict=True):
            self._draw.rounded_rectangle((x, y + 8, right, bottom + 8), 22, _INK)
            self._draw.rounded_rectangle((x, y, right, bottom), 22, fill, _INK, 5)
        return boxes

    def write(self, box: Box, down: float, text: str, size: int, fill: str = _INK) -> None:
        """Centred, on a baseline so far down the box, and shrunk until it fits."""
        left, top, right, _ = box
        runs = [(e, "".join(r)) for e, r in groupby(text, lambda c: "\u0100" <= c < "\u2000")]

        def width() -> float:
            return sum(_font(extended, size).getlength(run) for extended, run in runs)

        while size > 8 and width() > right - left - _GAP:
            size -= 2
        x = (left + right - width()) / 2
        for extended, run in runs:
            self._draw.text((x, top + down), run, fill, _font(extended, size), "ls")
            x += _font(extended, size).getlength(run)


def picture(results: Results, day: str) -> bytes:
    """A PNG."""
    rounds, awards = results.rounds, results.awards
    across = max(5, math.ceil(len(rounds) / math.ceil(len(rounds) / _MOST_IN_A_ROW)))
    rows = [rounds[n : n + across] for n in range(0, len(rounds), across)]
    sheet = _Sheet(660 + 140 * len(rows) + 220 * bool(awards))
    whole = (_MARGIN, 0, _WIDTH - _MARGIN, 0)
    sheet.write(whole, 90, f"Game night · {day}", 40, _PAPER)
    sheet.write(whole, 200, results.headline, 88, _GOLD)
    for box, team in zip(sheet.cards(260, 320, list(_TEAMS), 2), results.teams, strict=True):
        sheet.write(box, 80, team.name, 58)
        sheet.write(box, 225, str(team.score), 150)
        sheet.write(box, 288, ", ".join(team.members), 34)
    top = 620
    for row in rows:
        fills = [_PAPER if each.winner is None else _TEAMS[each.winner] for each in row]
        for box, each in zip(sheet.cards(top, 110, fills, across), row, strict=True):
            sheet.write(box, 42, each.title, 26)
            sheet.write(box, 90, f"{each.points[0]} : {each.points[1]}", 40)
        top += 140
    cards = sheet.cards(top + 10, 180, [_PAPER] * len(awards), max(3, len(awards)))
    for box, award in zip(cards, awards, strict=True):
        sheet.write(box, 50, award.label, 30, "#8a1259")
        sheet.write(box, 108, award.who, 46)
        sheet.write(box, 152, award.feat, 28)
    sheet.image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()
