"""A `Game` in which agents move one after the other, as PettingZoo's AEC interface wants."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import zip_longest
from random import SystemRandom
from typing import Any

from gymnasium.spaces import Dict, Discrete
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from take5.analysis.strategies.bots import bot_rng
from take5.analysis.strategies.seating import Seating, named_strategies
from take5.core.chance import derive_seed
from take5.core.errors import Take5Error, quote, whole_number
from take5.core.game import Game
from take5.core.limits import MAX_SEED
from take5.core.rules import BASE_RULES, Rules, check_game
from take5.core.view import View
from take5.env import observation
from take5.env.observation import Observation

RENDER_MODES = ("ansi", "human")


class Take5Env(AECEnv):  # type: ignore[misc]
    """An episode is a game. The agents have the first seats, and the `opponents` the last."""

    metadata = {  # noqa: RUF012 (PettingZoo's convention)
        "name": "take5_v0",
        "render_modes": list(RENDER_MODES),
        "is_parallelizable": False,  # one player alone picks a row
    }

    def __init__(
        self,
        players: int = 4,
        rules: Rules = BASE_RULES,
        *,
        opponents: Seating = (),
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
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
        self._next_seed = SystemRandom().randint(0, MAX_SEED)

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "Discrete[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal as `Game.new` does. Without a seed, the next one follows from the last."""
        self._game = Game.new(self.players, self._next_seed if seed is None else seed, self.rules)
        self._next_seed = derive_seed(self._game.seed, "next episode") % (MAX_SEED + 1)
        # Cards lie face down here until all agents have chosen. Nothing that is shown reads them.
        self._chosen: tuple[int, ...] = ()
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._show()

    def view(self, agent: str) -> View:
        """What the agent knows, in the form that strategies, `odds` and `advise` take."""
        if agent not in self.possible_agents:
            raise Take5Error("agent", text=quote(agent), names=", ".join(self.possible_agents))
        return self._game.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> Observation:
        seen = observation.observe(self.view(agent))
        if agent != self.agent_selection:
            seen["action_mask"][:] = 0
        return seen

    def step(self, action: int | None) -> None:
        """An action that the mask forbids is refused, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        before = self._game
        self._game, self._chosen = game, chosen = self._after(self._checked(action))
        self._cumulative_rewards[agent] = 0
        for name, was, now in zip(self.agents, before.scores, game.scores, strict=False):
            self.rewards[name] = was - now
        self._accumulate_rewards()
        if game.is_over:
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {a: {"won": seat in game.winners} for seat, a in enumerate(self.agents)}
        self.agent_selection = self.agents[game.pending.seat if game.pending else len(chosen)]
        if game is not before:
            self._show()

    def render(self) -> str | None:
        """What an onlooker sees: the rows, the scores and the cards revealed last."""
        names = [*self.possible_agents, *(bot.name for bot in self._bots.values())]
        text = _table_text(self._game, names)
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()

    def _checked(self, action: object) -> int:
        allowed = observation.allowed_actions(self.view(self.agent_selection))
        with suppress(Take5Error):
            if (number := whole_number(action, 0, max(allowed), "not_a_card")) in allowed:
                return number
        agent, listed = self.agent_selection, ", ".join(map(str, allowed))
        raise Take5Error("illegal_action", agent=agent, text=quote(repr(action)), allowed=listed)

    def _after(self, action: int) -> tuple[Game, tuple[int, ...]]:
        """The game and the face-down cards, once it is an agent's move again."""
        game, chosen = self._game, (*self._chosen, action + 1)
        if game.pending:
            game = game.choose(action - self.rules.highest_card)
        elif len(chosen) < len(self.possible_agents):
            return game, chosen
        else:
            others = (bot(game.view(s), bot_rng(game, "card", s)) for s, bot in self._bots.items())
            game = game.play([*chosen, *others])
        while game.pending and (seat := game.pending.seat) in self._bots:
            row = self._bots[seat].pick_row(game.view(seat), bot_rng(game, "row", seat))
            game = game.choose(row)
        return game, ()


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


raw_env = Take5Env


def env(
    players: int = 4,
    rules: Rules = BASE_RULES,
    *,
    opponents: Seating = (),
    render_mode: str | None = None,
) -> AECEnv:
    """A table of `players`, whose last seats go to the strategies in `opponents`."""
    table = Take5Env(players, rules, opponents=opponents, render_mode=render_mode)
    return OrderEnforcingWrapper(table)
