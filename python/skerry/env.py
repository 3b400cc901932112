"""A battle as a Gymnasium environment, in which the agent is the player."""

import copy
import math
from os import PathLike
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import Battle, Error, Input, Scenario, Unit

Observation = NDArray[np.float32]
Action = NDArray[np.int64]

STAND, ADVANCE, FIRST_DIRECTION = 0, 1, 2
DIRECTIONS = [(math.cos(i * math.pi / 4), math.sin(i * math.pi / 4)) for i in range(8)]
PLAYER_VALUES = 6
UNIT_VALUES = 8


class SkerryEnv(gymnasium.Env[Observation, Action]):
    """docs/python.md describes the observations, the actions and the reward."""

    metadata = {"render_modes": []}

    def __init__(
        self,
        scenario: Scenario | str | PathLike[str] | None = None,
        ticks_per_step: int = 12,
        enemies: int = 8,
        allies: int = 4,
    ) -> None:
        if not isinstance(scenario, Scenario):
            scenario = Scenario() if scenario is None else Scenario.from_file(scenario)
        self.battle = self._start_any(scenario)
        if self.battle.player() is None:
            raise Error("the scenario has `player: none`, so there is nobody to play")
        self.scenario = copy.copy(scenario)
        self.scenario.set("player.pilot", "external")
        self.commands = ["", *self.battle.commands()]
        self.ticks_per_step = ticks_per_step
        self._rows = {"enemy": enemies, "squad": allies}
        self._units = self.battle.units()

        size = PLAYER_VALUES + UNIT_VALUES * (enemies + allies)
        self.observation_space = gymnasium.spaces.Box(-1, 1, (size,), np.float32)
        moves = FIRST_DIRECTION + len(DIRECTIONS)
        actions: Any = gymnasium.spaces.MultiDiscrete([moves, 2, len(self.commands)])
        self.action_space = actions

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        scenario = self.scenario
        self.battle = self._start_any(scenario) if seed is None else Battle(scenario, seed)
        self._units = self.battle.units()
        return self._observe(), {}

    def step(self, action: Action) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        move, ability, command = (int(choice) for choice in action)
        goal = self._nearest_enemy() if move == ADVANCE else None
        self.battle.step(
            Input(
                move=DIRECTIONS[move - FIRST_DIRECTION] if move >= FIRST_DIRECTION else (0, 0),
                move_to=goal.position if goal else None,
                ability=bool(ability),
                command=self.commands[command],
            ),
            self.ticks_per_step,
        )
        before, self._units = self._units, self.battle.units()
        reward = sum(
            self._share_lost(before, team) * sign for team, sign in (("enemy", 1), ("squad", -1))
        )
        if not self.battle.is_over():
            return self._observe(), reward, False, False, {}
        result = self.battle.result()
        reward += {"win": 1, "loss": -1}.get(result.outcome, 0)
        info = {"seed": result.seed, "outcome": result.outcome, "hash": result.hash}
        timed_out = result.outcome == "timeout"
        return self._observe(), reward, not timed_out, timed_out, info | result.metrics

    def _start_any(self, scenario: Scenario) -> Battle:
        """Some seeds' islands have no room for an enemy, so it tries several."""
        *first, last = (int(seed) for seed in self.np_random.integers(2**63, size=20))
        for seed in first:
            try:
                return Battle(scenario, seed)
            except Error:
                continue
        return Battle(scenario, last)

    def _share_lost(self, before: list[Unit], team: str) -> float:
        lost = sum(old.hp - new.hp for old, new in zip(before, self._units) if old.team == team)
        return lost / (sum(unit.full_hp for unit in self._units if unit.team == team) or 1)

    def _distance(self, unit: Unit) -> float:
        return math.dist(unit.position, self._units[0].position)

    def _nearest_enemy(self) -> Unit | None:
        """Seen or not, as the autopilots know where each group is. An ambush comes last."""
        enemies = (unit for unit in self._units if unit.alive and unit.team == "enemy")
        return min(enemies, key=lambda unit: (unit.hidden, self._distance(unit)), default=None)

    def _observe(self) -> Observation:
        player = self._units[0]
        x, y = player.position
        scale = 2 * player.vision
        goal = self._nearest_enemy() or player
        gap = self._distance(goal) or 1
        values = [
            player.hp / player.full_hp,
            player.shield / player.full_hp,
            float(player.attack_in == 0),
            float(self.battle.ability_in() == 0),
            (goal.position[0] - x) / gap,
            (goal.position[1] - y) / gap,
        ]
        for team, rows in self._rows.items():
            seen = (unit for unit in self._units[1:] if unit.seen and unit.team == team)
            nearest = sorted(seen, key=self._distance)[:rows]
            for unit in nearest:
                values += [
                    1,
                    (unit.position[0] - x) / scale,
                    (unit.position[1] - y) / scale,
                    unit.velocity[0] / scale,
                    unit.velocity[1] / scale,
                    unit.hp / unit.full_hp,
                    unit.range / scale,
                    float(unit.target == player.id),
                ]
            values += [0] * (UNIT_VALUES * (rows - len(nearest)))
        observation: Observation = np.array(values, np.float32).clip(-1, 1)
        return observation


gymnasium.register("Skerry-v0", "skerry.env:SkerryEnv")
