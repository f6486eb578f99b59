"""Bohnenspiel for reinforcement learning, with PettingZoo or Gymnasium.

It needs the extra `pettingzoo`, which brings both. An agent sees the board from its own side, so
that one policy can play either.
"""

from collections.abc import Callable
from numbers import Real
from typing import Any, ClassVar

try:
    import gymnasium
    import numpy as np
    from gymnasium import spaces
    from gymnasium.utils import seeding
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"bohnen.environment needs {error.name}: install bohnen with its extra [pettingzoo]",
        name=error.name,
    ) from error

from bohnen.arena.bots import Bot, BotMaker
from bohnen.arena.loading import as_bot, is_bot
from bohnen.arena.players import player_of
from bohnen.errors import BohnenError, IllegalMoveError
from bohnen.game import MAX_PLIES, Game
from bohnen.rules import TOTAL_BEANS, Outcome, Pit, Side, as_side, whole_number

__all__ = ["GymEnv", "PolicyBot", "env"]

_ACTIONS = 6
_OPPONENT_SECONDS = 1
_RENDER_MODES = ["ansi", "human"]

_Observation = NDArray[np.int8]


def env(
    opponent: float | str | Bot | None = None,
    side: Side | str = Side.SOUTH,
    render_mode: str | None = None,
) -> AECEnv:
    """Without an opponent, the agents are "south" and "north". With one, `side` is the only agent.

    An opponent is a Power, a bot, or one of "random", "greedy", "minimax=DEPTH" and "power=N".
    """
    return OrderEnforcingWrapper(_PettingZooEnv(opponent, side, render_mode))


class GymEnv(gymnasium.Env[_Observation, int | np.integer[Any]]):
    """One agent against an opponent as in `env`. Without a `side`, each game draws one.

    An action that `action_masks()` forbids loses the game, as it would in a match.
    """

    metadata = {"render_modes": _RENDER_MODES, "render_fps": 1}  # noqa: RUF012 (Gymnasium's type)

    def __init__(
        self,
        opponent: float | str | Bot = "random",
        side: Side | str | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.render_mode = _checked_mode(render_mode)
        self.action_space = spaces.Discrete(_ACTIONS)
        self.observation_space = _observation_space()
        self.game = Game()
        self._opponent = _Sparring(opponent)
        self._sides = list(Side) if side is None else [as_side(side)]
        self._side = self._sides[0]
        self._is_running = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._side = self._sides[self.np_random.integers(len(self._sides))]
        self._opponent.reset(self.np_random)
        self.game, self._is_running = Game(), True
        self._pass_turn()
        return _observation(self.game, self._side), self._info()

    def step(
        self, action: int | np.integer[Any]
    ) -> tuple[_Observation, float, bool, bool, dict[str, Any]]:
        if not self._is_running:
            raise gymnasium.error.ResetNeeded("no game is running: call reset() first")
        pit = _pit_of(action, self._side)
        if is_legal := pit in self.game.legal_moves():
            self.game.play(pit)
            self._pass_turn()
        outcome = self.game.outcome
        self._is_running = is_legal and not outcome
        reward = _reward(outcome, self._side) if is_legal else -1.0
        info = self._info() | {"forfeit": not is_legal}
        return _observation(self.game, self._side), reward, not self._is_running, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which of the six actions are legal."""
        return _mask(self.game, self._side).astype(bool)

    def render(self) -> Any:
        return _rendered(self.game, self.render_mode)

    def _info(self) -> dict[str, Any]:
        return {"action_mask": _mask(self.game, self._side)}

    def _pass_turn(self) -> None:
        if self.game.turn is not self._side and not self.game.outcome:
            self._opponent.move_in(self.game)
        if self.render_mode == "human":
            self.render()


class PolicyBot:
    """A bot that asks `policy(observation, action_mask)` for one of the environments' actions."""

    def __init__(self, policy: Callable[[_Observation, NDArray[np.bool_]], Any]) -> None:
        if not callable(policy):
            raise TypeError(
                "policy must be a function of an observation and an action mask, not"
                f" {type(policy).__name__}"
            )
        self._policy = policy

    def __call__(self, game: Game) -> Pit:
        side = game.turn
        return _pit_of(self._policy(_observation(game, side), _mask(game, side).astype(bool)), side)


class _PettingZooEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "bohnenspiel_v0",
        "render_modes": _RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(
        self, opponent: float | str | Bot | None, side: Side | str, render_mode: str | None
    ) -> None:
        super().__init__()
        self.render_mode = _checked_mode(render_mode)
        self._opponent = None if opponent is None else _Sparring(opponent)
        own = as_side(side)
        self.possible_agents = [s.value for s in Side if opponent is None or s is own]
        self.action_spaces = {agent: spaces.Discrete(_ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=_observation_space(), action_mask=spaces.Box(0, 1, (_ACTIONS,), np.int8)
            )
            for agent in self.possible_agents
        }
        self._rng, _ = seeding.np_random()
        self.game = Game()

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng, _ = seeding.np_random(seed)
        if self._opponent:
            self._opponent.reset(self._rng)
        self.game = Game()
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._pass_turn()

    def observe(self, agent: str) -> dict[str, Any]:
        side = Side(agent)
        return {"observation": _observation(self.game, side), "action_mask": _mask(self.game, side)}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self.game.play(_pit_of(action, Side(agent)))
        self._pass_turn()

    def render(self) -> str | None:
        return _rendered(self.game, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _pass_turn(self) -> None:
        game = self.game
        if self._opponent and game.turn.value not in self.agents and not game.outcome:
            self._opponent.move_in(game)
        self.agent_selection = game.turn.value if len(self.agents) == 2 else self.agents[0]
        if outcome := game.outcome:
            for agent in self.agents:
                self.terminations[agent] = True
                self.rewards[agent] = _reward(outcome, Side(agent))
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()


class _Sparring:
    """The opponent. Of a built-in one it keeps only a seed, so that it can be copied or pickled."""

    def __init__(self, opponent: object) -> None:
        self._given, self._seed = opponent, 0
        self._bot: Bot | None = None
        self._make_bot: BotMaker | None = None
        if is_bot(opponent):
            return
        if not isinstance(opponent, str | Real):
            raise TypeError(f"opponent must be a Power, a name or a function, not {opponent!r}")
        player = player_of(opponent if isinstance(opponent, str) else f"power={opponent}")
        if not player.is_ours:
            raise BohnenError(
                "opponent cannot be a file, a folder or a program here: pass a function", "player"
            )
        self._make_bot = player.make_bot

    def reset(self, rng: np.random.Generator) -> None:
        self._seed = int(rng.integers(2**31)) * MAX_PLIES
        self._bot = None if self._make_bot else as_bot(self._given)

    def move_in(self, game: Game) -> None:
        self._seed += 1
        bot = self._make_bot(self._seed, _OPPONENT_SECONDS) if self._make_bot else self._bot
        assert bot is not None
        game.play(bot(game.copy()))


def _observation_space() -> spaces.Space[Any]:
    return spaces.Box(0, TOTAL_BEANS, (14,), np.int8)


def _observation(game: Game, side: Side) -> _Observation:
    position = game.position
    rows = (*position.row(side), *position.row(side.other))
    return np.array([*rows, position.store(side), position.store(side.other)], np.int8)


def _mask(game: Game, side: Side) -> NDArray[np.int8]:
    legal = game.legal_moves()
    return np.array([pit in legal for pit in side.pits], np.int8)


def _pit_of(action: object, side: Side) -> Pit:
    index = whole_number(action)
    if index is None or index not in range(_ACTIONS):
        raise IllegalMoveError(
            f"action must be from 0 to 5, not {action!r}", "no-such-pit", pit=str(action)
        )
    return side.pits[index]


def _reward(outcome: Outcome | None, side: Side) -> float:
    if not (outcome and outcome.winner):
        return 0.0
    return 1.0 if outcome.winner is side else -1.0


def _checked_mode(mode: str | None) -> str | None:
    if mode not in (None, *_RENDER_MODES):
        raise BohnenError(f"render_mode must be 'ansi' or 'human', not {mode!r}", "render-mode")
    return mode


def _rendered(game: Game, mode: str | None) -> str | None:
    if mode == "human":
        print(f"{game}\n")
    return str(game) if mode == "ansi" else None
