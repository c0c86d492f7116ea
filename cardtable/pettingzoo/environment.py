"""A match behind PettingZoo's agent-environment cycle."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from cardtable.pettingzoo.memories import Memory
from cardtable.pettingzoo.observations import Codec, Observation, Policy, PolicyBot
from cardtable.text import describe
from engine import GameOver, InvalidInput, Match, Outcome
from engine.chance import Chance
from engine.errors import unknown
from engine.fields import Seat
from engine.match import MOVE_LIMIT, random_seed
from engine.setup import undealt_game

RENDER_MODES = ["ansi", "human"]


class Environment(AECEnv):  # type: ignore[misc]
    """Action `n` is `moves[n]`, and number `n` of an observation is `features[n]`."""

    def __init__(
        self,
        game: str,
        seats: int,
        options: Mapping[str, Any] | None = None,
        *,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise InvalidInput("render_mode", unknown("mode", str(render_mode), RENDER_MODES))
        self.render_mode = "ansi"  # until the first deal is made, which nobody is to see
        self._codec = Codec(undealt_game(game, seats, options or {}))
        self._options = dict(options or {})
        self.moves, self.features = self._codec.moves, self._codec.features
        self.metadata = {
            "name": f"{game}_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        self.action_spaces = {a: spaces.Discrete(len(self.moves)) for a in self.possible_agents}
        self.observation_spaces = {agent: self._space() for agent in self.possible_agents}
        self._seed, self._deals = random_seed(), 0
        self.reset()
        self.render_mode = render_mode or "ansi"

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal again. A seed also decides all later deals. The table keeps its own options."""
        if seed is not None:
            self._seed, self._deals = str(seed), 0
        deal = f"{self._seed}/{self._deals}" if self._deals else self._seed
        self._deals += 1
        self._lots = Chance(deal, "order")
        game = self._codec.game
        self._begin(Match(game.id, game.seat_count, seed=deal, options=self._options))

    def step(self, action: Any) -> None:
        if not self.agents:
            raise GameOver("The game is over. Call `reset`.")
        if self._match.outcome:
            self._was_dead_step(action)
        else:
            self._match.play(self._seat_of(self.agent_selection), self._codec.move(action))
            self._follow_change()

    def observe(self, agent: str) -> Observation:
        seat = self._seat_of(agent)
        view = self._match.view(seat)
        moves = view.legal_moves if agent == self.agent_selection else []
        return self._codec.observation(view, self._memories[seat], moves)

    def render(self) -> str | None:
        """What a spectator saw of the last change, and sees now. The mode `human` prints it."""
        text = describe(self._match.game, self._match.view(), self._match.events())
        if self.render_mode == "human":
            print(text)
            return None
        return text

    def close(self) -> None:
        """There is nothing to release."""

    def player(self, policy: Policy) -> Callable[[Seat], PolicyBot]:
        """A player for `arena` or `Client`, from a function of an observation to an action."""

        def learned(seat: Seat) -> PolicyBot:
            return PolicyBot(self._codec, policy)

        return learned

    def _begin(self, match: Match) -> None:
        self._match = match
        self._memories = [Memory(self._codec.facts) for _ in match.seats]
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._follow_change()

    def _follow_change(self) -> None:
        for seat, memory in enumerate(self._memories):
            memory.observe(self._match.events(seat))
        if outcome := self._match.outcome:
            self._end(outcome)
        else:
            self.agent_selection = self.possible_agents[self._lots.pick(self._candidates())]
        if self.render_mode == "human":
            self.render()

    def _candidates(self) -> list[Seat]:
        # Only seats that everyone knows can move, or being asked would give a hand away.
        return self._match.waiting_for

    def _end(self, outcome: Outcome) -> None:
        ended = self.truncations if outcome.reason == MOVE_LIMIT else self.terminations
        for agent, place in zip(self.agents, outcome.places, strict=True):
            lead = sum((place < other) - (place > other) for other in outcome.places)
            self.rewards[agent] = lead / (len(self.agents) - 1)
            self.infos[agent] = {"outcome": outcome}
            ended[agent] = True
        self._accumulate_rewards()

    def _seat_of(self, agent: str) -> Seat:
        if agent not in self.possible_agents:
            raise InvalidInput("agent", unknown("agent", str(agent), self.possible_agents))
        return self.possible_agents.index(agent)

    def _space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(-1, 1, (len(self.features),), np.float32),
            action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
        )
