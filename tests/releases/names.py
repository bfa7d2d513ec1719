"""The Python names that this checkout offers: what each module defines, or lists in `__all__`."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[2]


def public_names():
    """One line each: `module.name`, with its parameters' names if it is a function."""
    files = [*ROOT.glob("asylum/**/*.py"), *ROOT.glob("companion/**/*.py")]
    return sorted({line for file in files if "migrations" not in file.parts for line in _lines(file)})


def _lines(file):
    module = ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    names = (name for statement in ast.parse(file.read_bytes()).body for name in _names_in(statement))
    public = [name for name in names if not name.startswith("_")]
    # A module with no name of its own could still be imported.
    return [f"{module}.{name}" for name in public or ["__name__"]]


def _names_in(statement):
    match statement:
        case ast.FunctionDef(name=name, args=given) | ast.AsyncFunctionDef(name=name, args=given):
            parameters = [*given.posonlyargs, *given.args, *given.kwonlyargs]
            return [f"{name}({', '.join(each.arg for each in parameters)})"]
        case ast.ClassDef(name=name) | ast.AnnAssign(target=ast.Name(id=name)):
            return [name]
        case ast.Assign(targets=[ast.Name(id="__all__")]):
            return ast.literal_eval(statement.value)
        case ast.Assign(targets=targets):
            return [each.id for target in targets for each in ast.walk(target) if isinstance(each, ast.Name)]
    return []
