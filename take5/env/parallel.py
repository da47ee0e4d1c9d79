"""A `Game` in which all agents move at once, as PettingZoo's parallel interface wants."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import zip_longest
from random import SystemRandom
from typing import Any

import numpy as np
from gymnasium.spaces import Dict, Discrete
from pettingzoo import ParallelEnv

from take5.analysis.players import Seating, bot_rng, named_strategies
from take5.core.chance import derive_seed
from take5.core.errors import Take5Error, quote, whole_number
from take5.core.game import Game
from take5.core.limits import MAX_SEED
from take5.core.rules import BASE_RULES, Rules, check_game
from take5.core.view import View
from take5.env import observation
from take5.env.observation import Observation

RENDER_MODES = ("ansi", "human")
Infos = dict[str, dict[str, Any]]
Step = tuple[dict[str, Observation], dict[str, int], dict[str, bool], dict[str, bool], Infos]


class Take5ParallelEnv(ParallelEnv):  # type: ignore[misc]
    """An episode is a game. The agents have the first seats, and the `opponents` the last.

    A step is a card from every agent, or a row from one agent while the others wait.
    """

    metadata = {  # noqa: RUF012 (PettingZoo's convention)
        "name": "take5_v0",
        "render_modes": list(RENDER_MODES),
    }

    def __init__(
        self,
        players: int = 4,
        rules: Rules = BASE_RULES,
        *,
        opponents: Seating = (),
        render_mode: str | None = None,
    ) -> None:
        self.players, self.rules = check_game(players, rules), rules
        bots = named_strategies(opponents)
        if (free_seats := self.players - len(bots)) < 1:
            raise Take5Error("no_seat_for_agent", players=self.players, opponents=len(bots))
        if render_mode not in (None, *RENDER_MODES):
            raise Take5Error("render_mode", text=quote(render_mode), names=", ".join(RENDER_MODES))
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(free_seats)]
        self.observation_spaces = {
            agent: observation.observation_space(self.players, rules)
            for agent in self.possible_agents
        }
        actions = observation.action_count(rules)
        self.action_spaces = {agent: Discrete(actions) for agent in self.possible_agents}
        self._bots = dict(enumerate(bots, start=free_seats))
        self._next_seed: int | None = None

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "Discrete[Any]":
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        """Deal as `Game.new` does. Once a seed was given, the next one follows from the last."""
        seed = self._next_seed if seed is None else seed
        if seed is None:  # drawn anew each time, so that copies of this table deal other cards
            self._game = Game.new(self.players, SystemRandom().randint(0, MAX_SEED), self.rules)
        else:
            self._game = Game.new(self.players, seed, self.rules)
            self._next_seed = derive_seed(self._game.seed, "next episode") % (MAX_SEED + 1)
        self.agents = list(self.possible_agents)
        self._show()
        return self._observations(), self.infos()

    def step(self, actions: Mapping[str, object]) -> Step:
        """A forbidden action is refused, and changes nothing. A waiting agent's is ignored."""
        if not self.agents:
            return {}, {}, {}, {}, {}
        rewards = self.move([self.checked(agent, actions.get(agent)) for agent in self.movers])
        ends = dict.fromkeys(self.possible_agents, not self.agents)
        return self._observations(), rewards, ends, dict.fromkeys(ends, False), self.infos()

    def render(self) -> str | None:
        """What an onlooker sees: the rows, the scores and the cards revealed last."""
        names = [*self.possible_agents, *(bot.name for bot in self._bots.values())]
        text = _table_text(self._game, names)
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def view(self, agent: str) -> View:
        """What the agent knows, in the form that strategies, `odds` and `advise` take."""
        if agent not in self.possible_agents:
            raise Take5Error("agent", text=quote(agent), names=", ".join(self.possible_agents))
        return self._game.view(self.possible_agents.index(agent))

    @property
    def movers(self) -> list[str]:
        """The agent that must pick a row, or else all of them."""
        pending = self._game.pending
        return [self.possible_agents[pending.seat]] if pending else self.possible_agents

    def checked(self, agent: str, action: object) -> int:
        """The action as a plain number, if the agent may take it."""
        allowed = observation.allowed_actions(self.view(agent))
        # A policy that is asked about one observation often answers with a batch of one.
        given = action.item() if isinstance(action, np.ndarray) and action.size == 1 else action
        with suppress(Take5Error):
            if (number := whole_number(given, 0, max(allowed), "not_a_card")) in allowed:
                return number
        listed = ", ".join(map(str, allowed))
        raise Take5Error("illegal_action", agent=agent, text=quote(repr(action)), allowed=listed)

    def move(self, actions: list[int]) -> dict[str, int]:
        """Play the movers' checked actions, and on until an agent must move. Gives the rewards."""
        before = game = self._game
        if game.pending:
            game = game.choose(actions[0] - self.rules.highest_card)
        else:
            others = (bot(game.view(s), bot_rng(game, "card", s)) for s, bot in self._bots.items())
            game = game.play([*(action + 1 for action in actions), *others])
        while game.pending and (seat := game.pending.seat) in self._bots:
            row = self._bots[seat].pick_row(game.view(seat), bot_rng(game, "row", seat))
            game = game.choose(row)
        self._game = game
        if game.is_over:
            self.agents = []
        self._show()
        scores = zip(self.possible_agents, before.scores, game.scores, strict=False)
        return {agent: was - now for agent, was, now in scores}

    def infos(self) -> Infos:
        return {
            agent: {"won": seat in self._game.winners} if self._game.is_over else {}
            for seat, agent in enumerate(self.possible_agents)
        }

    def _observations(self) -> dict[str, Observation]:
        seen = {agent: observation.observe(self.view(agent)) for agent in self.possible_agents}
        for agent in seen.keys() - self.movers:
            seen[agent]["action_mask"][0] = 1  # a policy cannot sample from an empty mask
        return seen

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()


def _table_text(game: Game, names: Iterable[str]) -> str:
    width = 4 * game.rules.row_length
    lines = [
        f"{''.join(f'{card:4}' for card in row):{width}}  heads {game.rules.heads_in(row)}"
        for row in game.rows
    ]
    revealed = [f", played {card}" for turn in game.deal.turns[-1:] for card in turn.cards]
    for name, score, card in zip_longest(names, game.scores, revealed, fillvalue=""):
        lines.append(f"{name}: heads {score}{card}")
    return "\n".join(lines)


parallel_env = Take5ParallelEnv
