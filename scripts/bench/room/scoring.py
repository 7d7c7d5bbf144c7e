"""What the game made of a run, against what was said."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from loudlib._words.spelling import letter_of
from scripts.bench.room.scene import Said, Scene
from scripts.bench.room.stream import Report, Run

Figures = dict[str, float]


@dataclass(frozen=True)
class Outcome:
    said: Said
    right: Report | None
    asked: bool  # "did you say ...?", with the right word
    wrong: Report | None
    again: "Outcome | None" = None  # of its second saying


def _spoken(scene: Scene, run: Run) -> list[Said]:
    return [*scene.said, *(again.second for again in run.repeated)]


def false_reports(scene: Scene, run: Run) -> list[Report]:
    spoken = _spoken(scene, run)
    counted = (r for r in run.reports if not (r.heard.doubtful or _is_a_request(r)))
    return [report for report in counted if not any(map(report.is_in, spoken))]


def _is_a_request(report: Report) -> bool:
    """A command that was understood from other words. Some of the team talk is a protest."""
    return not report.heard.listed and report.heard.text in report.cue.commands


def outcomes(scene: Scene, run: Run) -> list[Outcome]:
    reports, false, found = run.reports, false_reports(scene, run), {}
    for said in _spoken(scene, run):
        if said.role != "talk":
            own = [report for report in reports if report.is_in(said)]
            right = next((report for report in own if not report.heard.doubtful), None)
            reports = [report for report in reports if report is not right]
            wrong = [report for report in false if report.is_during(said)]
            false = [report for report in false if report not in wrong]
            found[said] = Outcome(said, right, bool(own) and not right, next(iter(wrong), None))
    for again in run.repeated:
        found[again.first] = replace(found[again.first], again=found.pop(again.second))
    return list(found.values())


def score(scene: Scene, run: Run) -> dict[str, Figures]:
    """The figures of the whole scene under "all", and then those of each group of words."""
    results = outcomes(scene, run)
    # A scene is about its guesses or fair answers if it has any. The rest get their own rows.
    roles = sorted({r.said.role for r in results}, key=lambda role: role not in ("guess", "answer"))
    main = [each for each in results if each.said.role == roles[0]]
    rows = {"all": _shares(main) | _delays(main) | _faults(scene, run, results)}
    for group in sorted({group for each in main for group in each.said.groups}):
        rows[group] = _shares([each for each in main if group in each.said.groups])
    for role in roles[1:]:
        rows[role] = _shares([each for each in results if each.said.role == role])
    return rows


def _moves(report: Report | None) -> bool:
    """Whether it would move the chain."""
    return report is not None and letter_of(report.heard.text) in report.cue.lit


def _shares(results: Sequence[Outcome]) -> Figures:
    """`wrong` is on any letter, and `bent` is the part of it that would move the chain."""

    def share(flags: Iterable[object]) -> float:
        return round(100 * sum(map(bool, flags)) / len(results), 1)

    if not results:
        return {}
    figures: Figures = {"words": len(results)}
    if listed := results[0].said.role != "off-list":
        figures["right"] = share(each.right for each in results)
        figures["asked"] = share(each.asked for each in results)
    figures["wrong"] = share(each.wrong for each in results)
    if bent := share(_moves(each.wrong) for each in results):
        figures["bent"] = bent
    if any(each.again for each in results):
        both = [(each, each.again or each) for each in results]
        if listed:
            figures["right_by_second"] = share(one.right or two.right for one, two in both)
        figures["wrong_by_second"] = share(one.wrong or two.wrong for one, two in both)
        figures["bent_by_second"] = share(any(_moves(r.wrong) for r in pair) for pair in both)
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
    wanted = [said for said in _spoken(scene, run) if said.role != "talk"]
    commands = sum(report.heard.text in report.cue.commands for report in false)
    figures: Figures = {
        "false_commands": commands,
        "requests": sum(map(_is_a_request, run.reports)),
    }
    if scene.cues[0].secret:
        figures["false_catches_in_5_min"] = round(5 * len(false) / scene.minutes, 1)
    else:
        strays = [report for report in false if not any(map(report.is_during, wanted))]
        figures["false_per_minute"] = round(len(strays) / scene.minutes, 1)
    counted = [report for report in run.reports if not report.heard.doubtful]
    right = [counted.index(each.right) for each in results if each.right]
    figures["out_of_order"] = sum(later < earlier for earlier, later in pairwise(right))
    sayings = ([report for report in counted if report.is_in(said)] for said in wanted)
    figures["doubled"] = sum(len(reports) > 1 for reports in sayings)
    if scene.lines:
        figures["own_words"] = sum(any(map(report.is_in, scene.lines)) for report in false)
    return figures | {"minutes": round(scene.minutes, 1), "load": round(run.load, 2)}
