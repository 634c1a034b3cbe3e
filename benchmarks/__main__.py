"""`python -m benchmarks [celaria|gbx|gdplace|teeworlds ...]` prints a Markdown table, and fails on a missed target."""

from __future__ import annotations

import subprocess
import sys
from importlib import import_module
from pathlib import Path

from benchmarks.harness import Case, compare

CORPUS = Path(__file__).resolve().parent.parent.parent / "shared" / "corpus"
GAMES = ("gbx", "teeworlds", "gdplace", "celaria")


def _ratio(value: float, better: str, worse: str) -> str:
    return f"{value:.3g}x {better}" if value >= 1 else f"{1 / value:.3g}x {worse}"


def _report(case: Case) -> bool:
    ours, other = compare(case)
    speed, memory = other.seconds / ours.seconds, max(other.peak_bytes, 1) / max(ours.peak_bytes, 1)
    results, targets = [_ratio(speed, "faster", "the time")], [_ratio(case.speed, "faster", "the time")]
    is_met = speed >= case.speed
    if case.memory:
        results.append(_ratio(memory, "less memory", "the memory"))
        targets.append(_ratio(case.memory, "less memory", "the memory"))
        is_met &= memory >= case.memory
    if case.max_bytes:
        targets.append(f"{case.max_bytes / 1e6:,.0f} MB")
        is_met &= ours.peak_bytes <= case.max_bytes
    cost = [f"{one.seconds * 1000:,.1f} ms, {one.peak_bytes / 1e6:,.0f} MB" for one in (ours, other)]
    cells = [case.name, cost[0], case.other.name, cost[1], ", ".join(results), ", ".join(targets)]
    print("|", " | ".join(cells), "| met |" if is_met else "| **missed** |", flush=True)
    return is_met


def main(games: list[str]) -> int:
    if not CORPUS.is_dir():
        sys.exit("The benchmarks need the corpus of real files in ../shared/corpus.")
    if len(games) == 1:
        return int(False in list(map(_report, import_module(f"benchmarks.{games[0]}").cases(CORPUS))))
    print(
        "| Work | mapksy | Beside | Its cost | Result | Target | |\n|---|---|---|---|---|---|---|", flush=True
    )
    return max(subprocess.call([sys.executable, "-m", "benchmarks", game]) for game in games or GAMES)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
