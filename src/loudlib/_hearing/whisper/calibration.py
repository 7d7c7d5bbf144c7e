"""The weights that scripts/train/fit_confidence.py fits."""

from pathlib import Path
from typing import Annotated

import msgspec

CALIBRATION = Path(__file__).with_name("calibration.json")

# A feature's type gives the sign that its meaning demands of its weight. The fit keeps to it.
For = Annotated[float, 1]
Against = Annotated[float, -1]
Either = Annotated[float, 0]


class Calibration(msgspec.Struct, frozen=True):
    """Each table of weights has the field names of the features that it weighs."""

    trust: float  # what the model's log-probabilities are worth: it is too sure of itself
    prior: dict[str, float]  # priors.PriorFeatures, in the model's units
    phrase: dict[str, float]  # confidence.PhraseEvidence
    keyword: dict[str, float]  # confidence.KeywordEvidence


def load_calibration() -> Calibration:
    return msgspec.json.decode(CALIBRATION.read_bytes(), type=Calibration)
