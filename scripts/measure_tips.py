"""Store what each lesson's tip saves at each table. Run this after changing a tip or `careful`.

Usage: python scripts/measure_tips.py
A tip is added to those before it. Some pay only together with later ones, so one that fails is
added to all that have not failed instead. `high` is measured like the tips that can take its place.
"""

import json
from collections.abc import Iterator

from take5.analysis.lab.experiments import TipExperiment
from take5.analysis.lab.results import run_trial
from take5.analysis.scripted.savings import SAVINGS_FILE, Saving
from take5.analysis.scripted.tips import COURSE, INSTEAD_OF_HIGH, tips_before
from take5.core.rules import MAX_PLAYERS, MIN_PLAYERS, VARIANTS


def figures(players: int, variant: str) -> Iterator[str]:
    def measured(tip: str, after: tuple[str, ...] = ()) -> Saving:
        trial = TipExperiment(tip, players, variant=variant, after=after)
        mean, margin = run_trial(trial).saved["without"]
        return Saving(round(mean, 4), round(margin, 4), after)

    holding = set(COURSE)
    for tip in COURSE | INSTEAD_OF_HIGH:
        saving = measured(tip, tips_before("keep") if tip == "high" else ())
        if saving.effect != "saves" and tip in COURSE.keys() - {"gap", "high"}:
            saving = measured(tip, tuple(other for other in COURSE if other in holding - {tip}))
            if saving.effect != "saves":
                holding.remove(tip)
        yield f"{tip} = {json.dumps(saving if saving.after else saving[:2])}"


def main() -> None:
    lines = ["# Made by scripts/measure_tips.py. By players, the fields of each tip's `Saving`."]
    for variant in VARIANTS:
        lines.append(f"[{variant}]")
        for players in range(MIN_PLAYERS, MAX_PLAYERS + 1):
            lines.append(f"{players} = {{ {', '.join(figures(players, variant))} }}")
    SAVINGS_FILE.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
