"""Skerry's battles from Python. `skerry.env` has an environment for Gymnasium."""

from typing import Any

from ._core import (
    Battle,
    Error,
    Estimate,
    Input,
    Result,
    Scenario,
    StatusEffect,
    Summary,
    Unit,
    rules_version,
    version,
)
from ._core import play_batch as _play_batch

__all__ = [
    "Batch",
    "Battle",
    "Error",
    "Estimate",
    "Input",
    "Result",
    "Scenario",
    "StatusEffect",
    "Summary",
    "Unit",
    "rules_version",
    "run_batch",
    "version",
]
__version__ = version()


class Batch(dict[str, list[Any]]):
    """A list for each column, with an item for each run: give it to `pandas.DataFrame`."""

    def __init__(self, columns: dict[str, list[Any]], summary: Summary) -> None:
        super().__init__(columns)
        self.summary = summary


def run_batch(
    scenario: Scenario, runs: int = 1000, first_seed: int | None = None, threads: int = 0
) -> Batch:
    """Plays many battles with the scenario's pilot, by default on all the cores."""
    return Batch(*_play_batch(scenario, runs, first_seed, threads))
