"""The weights and bars that scripts/train fits, and writes beside each adapter."""

from pathlib import Path
from typing import Literal

import msgspec

from loudlib._models.whisper.checkpoint import ADAPTERS

_STAND_IN = "whisper-base"  # for a model that has no adapter
Kind = Literal["answer", "command", "awaited answer", "awaited command"]


class Bars(msgspec.Struct, frozen=True):
    """Log odds from which a phrase counts, and from which it is worth asking about."""

    accept: float
    ask: float


class Calibration(msgspec.Struct, frozen=True):
    """Each table of weights has the field names of the features that it weighs."""

    prior: dict[str, float]  # priors.PriorFeatures
    phrase: dict[str, float]  # confidence.PhraseEvidence
    keyword: dict[str, float]  # confidence.KeywordEvidence
    bars: dict[Kind, Bars]


def calibration_file(adapter: str) -> Path:
    return ADAPTERS / f"{adapter or _STAND_IN}.json"


def load_calibration(adapter: str) -> Calibration:
    return msgspec.json.decode(calibration_file(adapter).read_bytes(), type=Calibration)
