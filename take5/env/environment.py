"""The table of `parallel.py` with agents that move in turn, as PettingZoo's AEC interface wants."""

from collections import Counter
from typing import Any

from gymnasium.spaces import Dict, Discrete
from pettingzoo import AECEnv
from pettingzoo.utils.conversions import parallel_to_aec_wrapper
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from take5.analysis.players import Seating
from take5.core.rules import BASE_RULES, Rules
from take5.core.view import View
from take5.env import observation
from take5.env.observation import Observation
from take5.env.parallel import Take5ParallelEnv


class Take5Env(AECEnv):  # type: ignore[misc]
    """It collects an action from each agent that must move, and then moves the `table`."""

    def __init__(
        self,
        players: int = 4,
        rules: Rules = BASE_RULES,
        *,
        opponents: Seating = (),
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        table = Take5ParallelEnv(players, rules, opponents=opponents, render_mode=render_mode)
        self.table, self.players, self.rules = table, table.players, rules
        self.render_mode, self.possible_agents = render_mode, table.possible_agents
        self.observation_spaces, self.action_spaces = table.observation_spaces, table.action_spaces
        # Among several agents, one that picks a row moves out of turn.
        self.metadata = table.metadata | {"is_parallelizable": len(self.possible_agents) == 1}

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "Discrete[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        _, self.infos = self.table.reset(seed, options)
        # Cards lie face down here until all agents have chosen. Nothing that is shown reads them.
        self._chosen: list[int] = []
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)

    def view(self, agent: str) -> View:
        """What the agent knows, in the form that strategies, `odds` and `advise` take."""
        return self.table.view(agent)

    def observe(self, agent: str) -> Observation:
        seen = observation.observe(self.view(agent))
        if agent != self.agent_selection:
            seen["action_mask"][:] = 0
        return seen

    def step(self, action: object) -> None:
        """An action that the mask forbids is refused, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        chosen = [*self._chosen, self.table.checked(agent, action)]
        if len(chosen) < len(self.table.movers):
            self.rewards, self._chosen = dict.fromkeys(self.agents, 0), chosen
        else:
            self.rewards, self._chosen = self.table.move(chosen), []
        self._cumulative_rewards[agent] = 0
        self._accumulate_rewards()
        if not self.table.agents:
            self.terminations, self.infos = dict.fromkeys(self.agents, True), self.table.infos()
        self.agent_selection = self.table.movers[len(self._chosen)]

    def render(self) -> str | None:
        return self.table.render()

    def close(self) -> None:
        """There is nothing to release."""


class _Adapter(parallel_to_aec_wrapper):  # type: ignore[misc]
    """Passes all on to a `Take5Env`, in the shape that two of PettingZoo's tools need.

    `aec_to_parallel` refuses agents that move out of turn, but hands out this base class's `env`.

    The recipe for masked self-play reads `_cumulative_rewards[mover]` right after a step, when the
    card is still face down. So until the next step, that entry holds what the mover has not yet
    been told this way. `last()` reads the selected agent's entry, which is left as it is.
    """

    def __init__(self, in_turns: Take5Env) -> None:
        self.in_turns, self.env = in_turns, in_turns.table

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):  # a copy asks for such names before it has `in_turns`
            raise AttributeError(name)
        return getattr(self.in_turns, name)

    @property
    def unwrapped(self) -> Take5Env:
        return self.in_turns

    def observe(self, agent: str) -> Observation:
        return self.in_turns.observe(agent)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self.in_turns.reset(seed, options)
        self._untold: Counter[str] = Counter()
        self._told: dict[str, int] = {}

    def step(self, action: object) -> None:
        mover = self.agent_selection
        self.in_turns.step(action)
        self._untold.update(self.rewards)
        self._told = {}
        if mover in self.agents:
            moves_again = mover == self.agent_selection
            self._told[mover] = self.rewards[mover] if moves_again else self._untold[mover]
            self._untold[mover] -= self._told[mover]

    @property
    def _cumulative_rewards(self) -> dict[str, int]:
        rewards = self.in_turns._cumulative_rewards
        return rewards if self.agent_selection in self._told else rewards | self._told


raw_env = Take5Env


def env(
    players: int = 4,
    rules: Rules = BASE_RULES,
    *,
    opponents: Seating = (),
    render_mode: str | None = None,
) -> AECEnv:
    """A table of `players`, whose last seats go to the strategies in `opponents`."""
    in_turns = Take5Env(players, rules, opponents=opponents, render_mode=render_mode)
    return OrderEnforcingWrapper(_Adapter(in_turns))
