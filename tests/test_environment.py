import copy
import pickle

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from bohnen import BohnenError, Game, IllegalMoveError, Side, play_match
from bohnen.environment import GymEnv, PolicyBot, env

# Advice that PettingZoo's own board games are excused from by name.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo.test")
SETTINGS = [{}, {"opponent": 3}, {"opponent": "random", "side": "north"}]


@pytest.mark.parametrize("settings", SETTINGS, ids=str)
def test_it_passes_pettingzoos_own_tests(settings):
    api_test(env(**settings), num_cycles=100)
    seed_test(lambda: env(**settings), num_cycles=100)


def test_each_agent_sees_the_board_from_its_own_side():
    table = env(render_mode="ansi")
    table.reset()
    for action in (0, 0, 5):
        table.step(action)
    south, north = [0, 8, 7, 7, 7, 0], [1, 8, 8, 8, 8, 8]
    assert table.observe("south")["observation"].tolist() == [*south, *north, 2, 0]
    assert table.observe("north")["observation"].tolist() == [*north, *south, 0, 2]
    assert [table.observe(agent)["action_mask"].sum() for agent in table.agents] == [0, 6]
    assert table.render().endswith("North to move, after pit 6")


@pytest.mark.parametrize(
    "settings", [*SETTINGS, {"opponent": 6.5}, {"opponent": lambda game: game.legal_moves()[-1]}]
)
def test_the_rewards_are_the_outcome(settings):
    table, rewards = env(**settings), {}
    table.reset(seed=1)
    for agent in table.agent_iter():
        seen, reward, over, *_ = table.last()
        rewards[agent] = rewards.get(agent, 0) + reward
        table.step(None if over else np.argmax(seen["action_mask"]))
    winner = table.unwrapped.game.outcome.winner
    assert rewards == {a: 1 if Side(a) is winner else -1 for a in table.possible_agents}


@pytest.mark.parametrize("action", [-1, 6, None, 0.0, 0])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    table = env()
    table.reset()
    for opening in (0, 0, 5, 0):
        table.step(opening)
    moves = table.unwrapped.game.moves
    with pytest.raises(IllegalMoveError):
        table.step(action)
    assert table.unwrapped.game.moves == moves


@pytest.mark.parametrize(
    ("settings", "cause"),
    [({"opponent": 9}, "1 to 8"), ({"side": 0}, "side"), ({"render_mode": "rgb"}, "render_mode")],
)
def test_a_wrong_setting_is_named(settings, cause):
    with pytest.raises(BohnenError, match=cause):
        env(**settings)


def played_out(table):
    """The moves of an environment's game, after always taking the first legal action."""
    game = table.unwrapped.game
    while not game.outcome:
        table.step(game.turn.pits.index(game.legal_moves()[0]))
    return game.moves


@pytest.mark.parametrize("make", [env, GymEnv])
@pytest.mark.parametrize("opponent", ["random", "greedy", "minimax=2", 2])
def test_a_copy_plays_as_the_original_would_and_leaves_it_alone(make, opponent):
    table, untouched = make(opponent), make(opponent)
    for each in table, untouched:
        each.reset(seed=1)
        each.step(2)
    twins = [copy.deepcopy(table), pickle.loads(pickle.dumps(table))]
    assert len(set(map(played_out, [*twins, table, untouched]))) == 1


def test_a_truncated_agent_steps_out():
    table = env()
    table.reset()
    table.unwrapped.truncations = dict.fromkeys(table.agents, True)
    for _ in table.agent_iter():
        table.step(None)
    assert table.agents == []


@pytest.mark.filterwarnings("error", "ignore:.*not having a spec")
@pytest.mark.parametrize("settings", [*SETTINGS, {"render_mode": "ansi"}], ids=str)
def test_it_passes_gymnasiums_own_check(settings):
    check_env(GymEnv(**settings))


def test_gymnasium_draws_the_side_and_rewards_the_outcome():
    table, sides = GymEnv(), set()
    for seed in range(8):
        table.reset(seed=seed)
        sides.add(side := table.game.turn)
        rewards, is_over = [], False
        while not is_over:
            _, reward, is_over, _, info = table.step(np.argmax(table.action_masks()))
            assert info["action_mask"].tolist() == table.action_masks().tolist()
            rewards.append(reward)
        assert rewards.pop() == {side: 1, None: 0, side.other: -1}[table.game.outcome.winner]
        assert not any(rewards)
    assert sides == set(Side)


def test_in_gymnasium_a_masked_action_loses_the_game():
    table = GymEnv(lambda game: 7, side="south")
    table.reset()
    table.step(5)
    assert table.action_masks().tolist() == [True] * 5 + [False]
    _, reward, is_over, _, info = table.step(5)
    assert (reward, is_over, info["forfeit"]) == (-1, True, True)
    with pytest.raises(ResetNeeded):
        table.step(0)


def test_a_policy_sees_in_a_match_what_it_saw_in_training():
    table, seen = GymEnv(side="north"), []
    observation, _ = table.reset(seed=1)
    bot = PolicyBot(lambda *given: seen.extend(given) or np.array(2))
    assert bot(Game(table.game.moves)) == 9
    assert np.array_equal(seen[0], observation)
    assert np.array_equal(seen[1], table.action_masks())
    match = play_match(PolicyBot(lambda _, mask: mask.argmax()), "random", games=1, seconds=30)
    assert match.records[0].game.outcome
