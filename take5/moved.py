"""Import paths of earlier releases. They lead on to the modules that hold those names today."""

from collections.abc import Callable
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType
from typing import Any

_FORMATS = ("deal_notation", "game_link", "links", "notation", "saved", "tokens")
# Each old module, and where its names are now. The first home that has a name wins.
MOVED = {
    **{f"core.{name}": f"core.formats.{name}" for name in _FORMATS},
    "core.headings": "core.formats.remarks core.formats.notation",
    "analysis.alternatives": "analysis.review.other_cards",
    "analysis.belief": "analysis.coach.belief",
    "analysis.bots": "analysis.strategies.bots",
    "analysis.careful": "analysis.strategies.careful",
    "analysis.coach": "analysis.coach.released analysis.coach.advice analysis.coach.samples",
    "analysis.compiling": "analysis.kernel.compiling",
    "analysis.contrast": "analysis.coach.two_options",
    "analysis.counting": "analysis.odds.counting",
    "analysis.experiment": "analysis.lab.experiment analysis.strategies.built_in",
    "analysis.futures": "analysis.coach.playouts",
    "analysis.games": "analysis.simulation.games",
    "analysis.grading": "analysis.review.grading",
    "analysis.habits": "analysis.review.preferences",
    "analysis.inference": "analysis.kernel.inference",
    "analysis.lab": "analysis.lab.results",
    "analysis.lineup": "analysis.simulation.lineup",
    "analysis.luck": "analysis.review.luck",
    "analysis.mixed": "analysis.simulation.python_seats",
    "analysis.ranking": "analysis.simulation.ranking",
    "analysis.risk": "analysis.odds.risk",
    "analysis.savings": "analysis.lab.tip_results",
    "analysis.scripted": "analysis.strategies.simple",
    "analysis.simulation": "analysis.simulation.deals",
    "analysis.strategies": "analysis.strategies.built_in",
    "analysis.study": "analysis.statistics analysis.hands",
    "analysis.styles": "analysis.coach.opponents analysis.kernel.styles analysis.strategies.bots",
    "analysis.tips": "analysis.strategies.tips analysis.kernel.styles",
    "analysis.trial": "analysis.lab.tip_experiment",
    "analysis.turns": "analysis.simulation.turns",
    "analysis.warm_up": "analysis.kernel.warm_up",
    "analysis.whims": "analysis.coach.skilled analysis.coach.released",
    "analysis.winning": "analysis.simulation.winning",
}
RENAMED = {
    "analysis.contrast.Cost": "ExpectedHeads",
    "analysis.experiment.most_deals": "largest_run",
    "analysis.futures.Futures": "Playouts",
    "analysis.futures.futures": "playouts",
    "analysis.inference.weigh_stories": "weigh_cases",
    "analysis.lab.Outcome": "Results",
    "analysis.luck.Outcome": "CardLuck",
    "analysis.styles.WHIMSICAL": "SKILLED",
    "analysis.trial.Trial": "TipExperiment",
    "analysis.whims.STORIES": "CASES",
    "analysis.whims.weigh_whims": "weigh_plays",
}


def forward(module: str) -> Callable[[str], Any]:
    """The `__getattr__` of an old module, or of the package that has taken its name."""
    old = module.removeprefix("take5.")
    renamed = {name.rpartition(".")[2]: new for name, new in RENAMED.items() if f"{old}." in name}
    is_package = MOVED[old].startswith(f"{old}.")

    def find(name: str) -> Any:
        # Python itself asks for a package's modules in this way, before it imports them.
        is_lookup = name.startswith("__") or (is_package and find_spec(f"{module}.{name}"))
        if name == "__all__" or not is_lookup:
            homes = [vars(import_module(f"take5.{home}")) for home in MOVED[old].split()]
            names = {key: value for home in reversed(homes) for key, value in home.items()}
            names |= {before: names[now] for before, now in renamed.items()}
            names["__all__"] = [key for key in names if not key.startswith("_")]
            if name in names:
                return names[name]
        raise AttributeError(f"module {module!r} has no attribute {name!r}")

    return find


class OldModules:
    """The last finder on `sys.meta_path`, so it is asked only for modules that have no file."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        is_ours = name.startswith("take5.") and name.removeprefix("take5.") in MOVED
        return ModuleSpec(name, self) if is_ours else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = forward(module.__name__)
