"""Makes Python's `import` follow the table in `moved.py`."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from pkgutil import resolve_name
from types import ModuleType

from companion.moved import MOVED

_PARENTS = {path.rpartition(".")[0] for path in MOVED}


def keep_old_paths_working() -> None:
    sys.meta_path.insert(0, _OldPathFinder())


class _OldPathFinder(MetaPathFinder):
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in MOVED and name not in _PARENTS:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        spec.loader = _OldPathLoader(spec)
        return spec


class _OldPathLoader(Loader):
    def __init__(self, spec: ModuleSpec) -> None:
        self.spec, self.what_stayed = spec, spec.loader

    def exec_module(self, module: ModuleType) -> None:
        moved = MOVED.get(module.__name__, {})
        if isinstance(moved, str):
            sys.modules[module.__name__] = import_module(moved)
            return
        if self.what_stayed:
            module.__loader__ = self.spec.loader = self.what_stayed
            self.what_stayed.exec_module(module)
        # Looked up only when asked for: a name's new home may import its old one.
        vars(module)["__getattr__"] = partial(_moved_name, module, moved)


def _moved_name(module: ModuleType, moved: dict[str, str], name: str) -> object:
    if name in moved:
        return resolve_name(moved[name])
    if (path := f"{module.__name__}.{name}") in MOVED:
        return import_module(path)
    if name == "__all__":
        return [each for each in (*vars(module), *moved) if not each.startswith("_")]
    raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
