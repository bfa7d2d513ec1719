"""Makes Python's `import` follow the table in `moved.py`."""

import sys
from collections.abc import Mapping, Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from pkgutil import resolve_name
from types import ModuleType

from companion.moved import MOVED


def keep_old_paths_working() -> None:
    sys.meta_path.insert(0, _OldPathFinder())


class _OldPathFinder(MetaPathFinder):
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in MOVED:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        spec.loader = _OldPathLoader(spec.loader)
        return spec


class _OldPathLoader(Loader):
    def __init__(self, what_stayed: Loader | None) -> None:
        self.what_stayed = what_stayed

    def exec_module(self, module: ModuleType) -> None:
        moved = MOVED[module.__name__]
        if isinstance(moved, str):
            sys.modules[module.__name__] = import_module(moved)
            return
        if self.what_stayed:
            self.what_stayed.exec_module(module)
        # Looked up only when asked for: a name's new home may import its old one.
        vars(module)["__getattr__"] = partial(_moved_name, module, moved)


def _moved_name(module: ModuleType, moved: Mapping[str, str], name: str) -> object:
    if name == "__all__":
        return [each for each in (*vars(module), *moved) if not each.startswith("_")]
    if name not in moved:
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
    return resolve_name(moved[name])
