"""Seeds the generators that a bot finds ready-made: `random` and `numpy.random`."""

import random
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

_NUMPY = "numpy.random"


class _NumpySeeder:
    """Seeds NumPy as soon as it is imported. Importing it for every bot would slow each game."""

    seed = 0

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == _NUMPY else None
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_and_seed(module: ModuleType) -> None:
                execute(module)
                module.seed(self.seed)

            spec.loader.exec_module = execute_and_seed  # type: ignore[method-assign]
        return spec


_SEEDER = _NumpySeeder()


def seed_generators(seed: int) -> None:
    random.seed(seed)
    _SEEDER.seed = seed
    if _NUMPY in sys.modules:
        sys.modules[_NUMPY].seed(seed)
    elif _SEEDER not in sys.meta_path:
        sys.meta_path.insert(0, _SEEDER)
