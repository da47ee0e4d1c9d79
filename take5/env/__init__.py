"""The game as a PettingZoo environment, for learning agents. It needs the extra `rl`."""

from importlib.util import find_spec

from take5.locales import Translator

if find_spec("pettingzoo") is None:
    raise ModuleNotFoundError(Translator()("error.needs_rl"), name="pettingzoo")

from take5.env.environment import env, raw_env
from take5.env.observation import layout, observe
from take5.env.parallel import parallel_env

__all__ = ["env", "layout", "observe", "parallel_env", "raw_env"]
