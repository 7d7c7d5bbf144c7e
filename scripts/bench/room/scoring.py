"""What the game would have made of a run, against what was said."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from loudlib._play.step import SAY_AGAIN_SECONDS
from loudlib._words.matcher import Matcher
from loudlib._words.plurals import key
from loudlib._words.spelling import letter_of, words
from scripts.bench.room.scene import Said, Scene, category_of
from scripts.bench.room.stream import Report, Run

Figures = dict[str, float]
_SLACK = 0.35
_SLACK_UNDER_CLUES = 0.85  # with no pauses to go by, the times of words are rough


@dataclass(frozen=True)
class Outcome:
    said: Said
    right: Report | None
    asked: bool  # "did you say ...?", with the right word
    wrong: Report | None


def is_true(report: Report, said: Iterable[Said]) -> bool:
    """Whether somebody really said it then, if only inside a sentence."""
    return any(_during(report, each) and _holds(each.text, report.heard.text) for each in said)


def _holds(said: str, heard: str) -> bool:
    whole, part = (" ".join(map(key, words(text))) for text in (said, heard))
    return f" {part} " in f" {whole} " or bool(Matcher(category_of([heard])).find(said))


def _during(report: Report, said: Said) -> bool:
    slack = _SLACK_UNDER_CLUES if report.cue.secret else _SLACK
    return report.heard.start < said.end + _SLACK and report.heard.end > said.start - slack


def taken(run: Run) -> list[Report]:
    """The phrases that the game would act on, of which those still doubtful do not count."""
    asked: dict[str, float] = {}
    reports = []
    for report in run.reports:
        heard, cue = report.heard, report.cue
        if not heard.listed or (heard.text == "pass" and not heard.alone):
            continue
        if cue.secret and heard.text not in (cue.secret, *cue.commands):
            continue
        if heard.doubtful and heard.start - asked.pop(heard.text, -np.inf) < SAY_AGAIN_SECONDS:
            report = replace(report, heard=replace(heard, doubtful=False))
        elif heard.doubtful:
            asked[heard.text] = heard.start
        reports.append(report)
    return reports


def false_reports(scene: Scene, run: Run) -> list[Report]:
    return [r for r in taken(run) if not r.heard.doubtful and not is_true(r, scene.said)]


def outcomes(scene: Scene, run: Run) -> list[Outcome]:
    reports, false, found = taken(run), false_reports(scene, run), []
    for said in scene.said:
        if said.role != "talk":
            own = [report for report in reports if is_true(report, [said])]
            right = next((report for report in own if not report.heard.doubtful), None)
            reports = [report for report in reports if report is not right]
            wrong = [report for report in false if _during(report, said)]
            false = [report for report in false if report not in wrong]
            found.append(Outcome(said, right, bool(own) and not right, next(iter(wrong), None)))
    return found


def score(scene: Scene, run: Run) -> dict[str, Figures]:
    """The figures of the whole scene under "all", and then those of each group of words."""
    results = outcomes(scene, run)
    # A scene is about its guesses if it has any. Its commands and wrong guesses get their own rows.
    roles = sorted({each.said.role for each in results}, key=lambda role: role != "guess")
    main = [each for each in results if each.said.role == roles[0]]
    rows = {"all": _shares(main) | _delays(main) | _faults(scene, run, results)}
    for group in sorted({group for each in main for group in each.said.groups}):
        rows[group] = _shares([each for each in main if group in each.said.groups])
    for role in roles[1:]:
        rows[role] = _shares([each for each in results if each.said.role == role])
    return rows


def _shares(results: Sequence[Outcome]) -> Figures:
    def share(flags: Iterable[object]) -> float:
        return round(100 * sum(map(bool, flags)) / len(results), 1)

    if not results:
        return {}
    if results[0].said.role == "off-list":
        return {"words": len(results), "accepted": share(each.wrong for each in results)}
    figures = {
        "words": len(results),
        "right": share(each.right for each in results),
        "wrong": share(each.wrong for each in results),
        "asked": share(each.asked for each in results),
    }
    if all("unlit" in each.said.groups for each in results):
        wrong = (each.wrong for each in results if each.wrong)
        figures["bent"] = share(letter_of(each.heard.text) in each.cue.lit for each in wrong)
    return figures


def _delays(results: Sequence[Outcome]) -> Figures:
    """From the end of a word, leaving out those that waited for a longer answer to follow."""
    delays = [(r.right.at - r.said.end, r.right.heard.held) for r in results if r.right]
    figures = {}
    if prompt := [delay for delay, held in delays if not held]:
        figures["median_ms"], figures["p95_ms"] = np.percentile(prompt, [50, 95]).tolist()
    if late := [delay for delay, held in delays if held]:
        figures["held_ms"] = float(np.median(late))
    return {name: round(1000 * seconds) for name, seconds in figures.items()}


def _faults(scene: Scene, run: Run, results: Sequence[Outcome]) -> Figures:
    false = false_reports(scene, run)
    commands = sum(report.heard.text in report.cue.commands for report in false)
    figures: Figures = {"false_commands": commands}
    if scene.cues[0].secret:
        figures["false_catches_in_5_min"] = round(5 * len(false) / scene.minutes, 1)
    else:
        strays = [r for r in false if not any(_during(r, each.said) for each in results)]
        figures["false_per_minute"] = round(len(strays) / scene.minutes, 1)
    counted = [report for report in taken(run) if not report.heard.doubtful]
    right = [counted.index(each.right) for each in results if each.right]
    figures["out_of_order"] = sum(later < earlier for earlier, later in pairwise(right))
    wanted = [each.said for each in results]
    figures["doubled"] = sum(is_true(report, wanted) for report in counted) - len(right)
    if scene.lines:
        figures["own_words"] = sum(is_true(report, scene.lines) for report in false)
    return figures | {"minutes": round(scene.minutes, 1), "load": round(run.load, 2)}
