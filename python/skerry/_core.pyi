from collections.abc import Sequence
from os import PathLike
from typing import Any, Final, Literal

class Error(ValueError): ...

class Scenario:
    def __init__(self) -> None: ...
    @staticmethod
    def from_file(file: str | PathLike[str]) -> Scenario: ...
    @staticmethod
    def from_text(yaml: str) -> Scenario: ...
    def set(self, path: str, value: object) -> None: ...
    def update(self, changes: dict[str, Any]) -> None: ...
    def name(self) -> str: ...
    def seed(self) -> int: ...
    def to_yaml(self) -> str: ...

class StatusEffect:
    name: Final[str]
    stacks: Final[int]
    ends_in: Final[float | None]
    source: Final[int]

class Unit:
    id: Final[int]
    role: Final[str]
    group: Final[str]
    team: Final[Literal["squad", "enemy"]]
    state: Final[str]
    alive: Final[bool]
    awake: Final[bool]
    hidden: Final[bool]
    seen: Final[bool]
    position: Final[tuple[float, float]]
    velocity: Final[tuple[float, float]]
    radius: Final[float]
    range: Final[float]
    vision: Final[float]
    hp: Final[float]
    full_hp: Final[float]
    shield: Final[float]
    mana: Final[float]
    full_mana: Final[float]
    statuses: Final[list[StatusEffect]]
    target: Final[int | None]
    attack_in: Final[float]
    kills: Final[int]
    damage_dealt: Final[float]
    damage_taken: Final[float]
    healing: Final[float]

class Input:
    def __init__(
        self,
        move: Sequence[float] = ...,
        move_to: Sequence[float] | None = None,
        ability: bool = False,
        command: str = "",
        focus: int | None = None,
    ) -> None: ...

class Result:
    seed: Final[int]
    outcome: Final[Literal["win", "loss", "draw", "timeout"]]
    reason: Final[str]
    ticks: Final[int]
    hash: Final[str]
    metrics: Final[dict[str, float]]

class Battle:
    def __init__(self, scenario: Scenario, seed: int | None = None) -> None: ...
    def step(self, input: Input | None = None, ticks: int = 1) -> None: ...
    def finish(self) -> Result: ...
    def is_over(self) -> bool: ...
    def tick(self) -> int: ...
    def time(self) -> float: ...
    def units(self) -> list[Unit]: ...
    def unit(self, id: int) -> Unit: ...
    def player(self) -> Unit | None: ...
    def ability_in(self) -> float: ...
    def commands(self) -> list[str]: ...
    def result(self) -> Result: ...
    def fork(self) -> Battle: ...

class Estimate:
    mean: Final[float]
    low: Final[float | None]
    high: Final[float | None]

class Summary:
    runs: Final[int]
    hash: Final[str]
    metrics: Final[dict[str, Estimate]]
    best_seed: Final[int]
    median_seed: Final[int]
    worst_seed: Final[int]
    skipped_seeds: Final[list[int]]
    warnings: Final[list[str]]

def play_batch(
    scenario: Scenario, runs: int, first_seed: int | None, threads: int
) -> tuple[dict[str, list[Any]], Summary]: ...
def version() -> str: ...
def rules_version() -> int: ...
