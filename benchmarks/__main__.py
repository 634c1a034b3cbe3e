"""`python -m benchmarks [GROUP[:WORDS] ...]` prints a Markdown table, and fails on a missed target."""

from __future__ import annotations

import subprocess
import sys
from importlib import import_module
from pathlib import Path
from statistics import median

from benchmarks.harness import Case, compare

CORPUS = Path(__file__).resolve().parent.parent.parent / "shared" / "corpus"
_TIME, _MEMORY = ("faster", "the time"), ("less memory", "the memory")
GROUPS = ("gbx", "replays", "teeworlds", "gdplace", "celaria", "lists", "startup")


def _ratio(value: float, better: str, worse: str) -> str:
    return f"{value:.3g}× {better}" if value >= 1 else f"{1 / value:.3g}× {worse}"


def _report(case: Case) -> bool:
    ours, *others = compare(case)
    results, targets, is_met = [], [], True
    for other in others:
        each = [theirs / mine for mine, theirs in zip(ours.times, other.times, strict=True)]
        figures = [("", other.seconds / ours.seconds, case.speed, _TIME)]
        if case.inputs:
            figures += [
                ("median ", median(each), case.median, _TIME),
                ("worst ", min(each), case.worst, _TIME),
            ]
        if case.memory:
            figures.append(("", max(other.peak_bytes, 1) / max(ours.peak_bytes, 1), case.memory, _MEMORY))
        results = [label + _ratio(value, *words) for label, value, _, words in figures]
        targets = [label + _ratio(target, *words) for label, _, target, words in figures if target]
        is_met = all(value >= (target or 0) for _, value, target, _ in figures)
    if case.max_bytes:
        targets.append(f"{case.max_bytes / 1e6:,.0f} MB")
        is_met &= ours.peak_bytes <= case.max_bytes
    cost = [f"{one.seconds * 1000:,.1f} ms, {one.peak_bytes / 1e6:,.0f} MB" for one in (ours, *others)]
    beside = [case.other.name, cost[1]] if case.other else ["", ""]
    target = ", ".join(targets) + ("" if is_met else ": **missed**")
    print("|", " | ".join([case.name, cost[0], *beside, ", ".join(results), target]), "|", flush=True)
    return is_met


def main(groups: list[str]) -> int:
    if not CORPUS.is_dir():
        sys.exit("The benchmarks need the corpus of real files in ../shared/corpus.")
    if len(groups) == 1:
        name, _, wanted = groups[0].partition(":")
        cases = import_module(f"benchmarks.{name}").cases(CORPUS)
        return int(False in [_report(case) for case in cases if wanted in case.name])
    print("| Work | mapksy | Beside | Its cost | Result | Target |\n|---|---|---|---|---|---|", flush=True)
    return max(subprocess.call([sys.executable, "-m", "benchmarks", group]) for group in groups or GROUPS)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
