"""Build api.md from the docstrings. Run `python docs/build_api.py` after changing one."""

import inspect
import re
from functools import cached_property
from importlib import import_module
from pathlib import Path

import catan_lab as cl
from catan_lab import analysis, bots, course, probability
from catan_lab.engine import Option, notation
from catan_lab.experiments import Comparison, Fault, Results, Tournament
from catan_lab.model import Player
from catan_lab.widgets.table.table import Table

PAGE = Path(__file__).with_name("api.md")

INTRODUCTION = """\
# API reference

What is listed here or shown in the manual is public: a program that uses it keeps working in later versions.
The rest of the package is there to be read, and may change. `docs/build_api.py` builds this page from the
docstrings.

```python
import catan_lab as cl
from catan_lab import analysis, bots, course, kit, probability as p
```
"""

RETURNED = {"player": Player, "table": Table, "results": Results, "comparison": Comparison}
RETURNED |= {"event": Tournament, "fault": Fault}
BOTS = ["random", "greedy", "lookahead", "mcts", "advise"]
ANALYSIS = [name for name in analysis.__all__ if name not in cl.__all__]
OF_ANY_SLOT = {"start", "values", "face_down", "cards", "dealt"}
# What a variant may import beyond the top level and the kit. Our own import nothing else.
FOR_VARIANTS = {
    "engine": """FrozenMap Objection Option Record Set Spelling Steps arranges cached changed clashes hides
        optional reads replaced shortcut unknown""",
    "model": """ANY CHOICE COMMODITIES NOTHING RESOURCE_OF BuildRoute Good Grid Hex Marker Piece PieceKind
        Place Terrain bank_stock card_stock card_texts markers piece_stock player_counts things_of
        by_seat edge grid put_in_order read_count read_number read_path several some write_edge""",
    "shapes": """INK OWNER OWNER_INK PAPER Disc Polygon Symbol Text
        box mirrored moved outline owner_mark regular standing turned""",
}
# Type aliases, which have no docstring of their own.
ALIASES = {
    "engine.Steps": "The type of what a rule yields.",
    "kit.Layout": "The type of a function `(state, rng)` that lays out a board.",
    "model.NOTHING": "No cards.",
    "model.RESOURCE_OF": "The resource of each of the five usual terrains.",
    "shapes.Symbol": "The type of a small drawing round the origin: a tuple of shapes.",
}
# Members that other parts of the package need, and users do not.
FOR_THE_PACKAGE = {
    "Cards": {"having", "clear", "pop", "popitem", "setdefault", "update"},
    "Comparison": {"titles", "warnings"},
    "Tournament": {"ranking"},
    "FrozenMap": {"clear", "pop", "popitem", "setdefault", "update"},
    "Option": {"accept"},
    "PieceKind": {"field"},
    "Exercise": {"check"},
    "BugHunt": {"check"},
    "Gain": {"available"},
    "Game": {"moments", "watch"},
    "Player": {"state"},
    "Results": {"observed"},
    "Review": {"splits"},
    "WinChances": {"figure"},
    "Rule": {"of", "line", "with_parts"},
    "Ruleset": {"by_name", "is_built_in", "hooks", "classes", "rival_of", "with_changes", "borrowing_from"},
    "SeatSlot": OF_ANY_SLOT,
    "Slot": OF_ANY_SLOT,
    "Action": {"face_down"},
    "Question": {"is_answered_by"},
    "State": {"empty", "of", "uncached", "asking", "supposing"},
    "Board": {"grid"},
    "Table": {"reader", "seen", "borrow_board", "guard"},
}


def listed(module, prefix):
    """The names of a module's `__all__`, under the comments that head them there."""
    listing = inspect.getsource(module).partition("__all__ = [")[2].partition("\n]")[0]
    for heading, names in re.findall(r"^    # (.*)\n((?:    \".*\n?)+)", listing, re.MULTILINE):
        yield heading, {f"{prefix}.{name}": getattr(module, name) for name in re.findall(r'"(\w+)"', names)}


def groups():
    yield from listed(cl, "cl")
    for heading, things in listed(cl.kit, "kit"):
        if not heading.startswith("Also at the top level"):
            yield f"Kit: {heading[0].lower()}{heading[1:]}", things
    for module, names in FOR_VARIANTS.items():
        found = {
            f"{module}.{name}": getattr(import_module(f"catan_lab.{module}"), name) for name in names.split()
        }
        yield f"For variants: from catan_lab.{module}", found
    yield "Built-in bots", {f"bots.{name}": getattr(bots, name) for name in BOTS}
    yield "Win chances", {f"analysis.{name}": getattr(analysis, name) for name in ANALYSIS}
    yield "Probability", {f"p.{name}": getattr(probability, name) for name in probability.__all__}
    yield "Checked exercises", {f"course.{name}": getattr(course, name) for name in course.__all__}
    yield "What other calls return", RETURNED


def arguments(function, skip=0):
    """A signature without its annotations, which would bury the names."""
    signature = inspect.signature(function)
    kept = [part.replace(annotation=part.empty) for part in signature.parameters.values()][skip:]
    text = str(signature.replace(parameters=kept, return_annotation=signature.empty))
    return re.sub(r"<(?:function |class ')?([\w.]+)[^<>]*>", r"\1", text)


def prose(thing):
    """The paragraphs of a docstring that are running text, each on one line."""
    paragraphs = inspect.cleandoc(thing.__doc__ or "").split("\n\n")
    return [" ".join(text.split()) for text in paragraphs if text and not text.startswith((">>>", " ", "@"))]


def fields(kind):
    """The attributes that a class declares. Those of a step are in its heading."""
    declared = {name: hint for owner in kind.__mro__ for name, hint in inspect.get_annotations(owner).items()}
    hidden = FOR_THE_PACKAGE.get(kind.__name__, ())
    names = [name for name, hint in declared.items() if name[0] != "_" and "ClassVar" not in str(hint)]
    shown = [f"`.{name}`" for name in names if name not in hidden]
    return [f"- {', '.join(shown)}"] if shown and not issubclass(kind, cl.Step) else []


def members(kind):
    """A line for each public method and property that a class has from this package."""
    seen = set(FOR_THE_PACKAGE.get(kind.__name__, ()))
    is_step = issubclass(kind, cl.Step)
    for owner in kind.__mro__:
        inherited = owner is not kind and (is_step or owner is cl.Rule)
        if inherited or not owner.__module__.startswith("catan_lab"):
            continue
        for name, member in vars(owner).items():
            overrides = is_step and any(hasattr(base, name) for base in kind.__bases__)
            if name.startswith("_") or name in seen or overrides:
                continue
            seen.add(name)
            member = getattr(member, "__func__", member)
            if isinstance(member, property | cached_property):
                yield f"- `.{name}` {' '.join(prose(member))}".rstrip()
            elif inspect.isfunction(member):
                yield f"- `.{name}{arguments(member, skip=1)}` {' '.join(prose(member))}".rstrip()


def call(name, thing):
    """How a thing is written in a program."""
    if (
        name in RETURNED
        or thing in (cl.State, cl.Rule, cl.Ruleset)
        or not callable(thing)
        or isinstance(thing, cl.Rule)
    ):
        takes = "state, seat" if thing is cl.hand_limit else "state"
        return f"{name}({takes})" if isinstance(thing, Option) else name
    if isinstance(thing, type) and issubclass(thing, cl.Step):
        return name + arguments(thing)
    if isinstance(thing, type):
        return name + (arguments(thing.__init__, skip=1) if inspect.isfunction(thing.__init__) else "")
    return name + arguments(thing) if inspect.isfunction(thing) else name


def entry(name, thing):
    thing = thing.__wrapped__ if hasattr(thing, "cache_info") else thing
    if name in ALIASES:
        return f"**`{name}`** {ALIASES[name]}"
    if isinstance(thing, cl.Rule):
        text = [thing.doc]
    elif isinstance(thing, type) or inspect.isfunction(thing) or inspect.ismodule(thing):
        text = prose(thing)
    elif spelling := getattr(thing, "__metadata__", None):
        text = [f"The type of a field that holds one {spelling[0].name}."]
    else:
        text = [f"`{thing!r}`"] if isinstance(thing, tuple | str) else []
    if isinstance(thing, type) and issubclass(thing, cl.Action) and not is_family(thing):
        text.append(f"Notation: `{notation.template(thing)}`.")
    lines = [*fields(thing), *members(thing)] if isinstance(thing, type) else []
    return "\n".join([f"**`{call(name, thing)}`** {' '.join(text)}".rstrip(), *lines])


def is_family(kind):
    return kind in (cl.Action, cl.Outcome) or "family of" in (kind.__doc__ or "")


def page():
    parts = [INTRODUCTION.rstrip()]
    for heading, things in groups():
        parts += [f"## {heading}", *(entry(name, thing) for name, thing in things.items())]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
