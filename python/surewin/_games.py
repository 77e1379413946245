"""`solve`, `table` and `guess`."""

from __future__ import annotations

import ast
import os
from dataclasses import dataclass, field
from typing import Any, Iterable, Iterator, Literal, Mapping, Sequence, Union, overload

from . import _values
from ._command import Error, run
from ._rules import Outcome

#: A built-in name such as "subtraction:1,3,4", or the path of a rules file.
Game = Union[str, "os.PathLike[str]"]
Settings = Union[Mapping[str, object], None]


@dataclass(frozen=True)
class Solution:
    """A position's value for the player to move. It is true where that player wins."""

    outcome: Outcome
    #: The first winning move, as the command prints it.
    move: str | None
    grundy: int | None
    #: In scoring and minimax play.
    score: int | None
    #: With `left` and `right`, the canonical form, such as "1/2" or "{2|-1}". Left is the mover.
    value: str | None = field(default=None, repr=False)

    def __bool__(self) -> bool:
        return bool(self.outcome)


@dataclass(frozen=True)
class Formula:
    """A Python expression over the position. It may use `isqrt`, `gcd`, `reduce` and `xor`."""

    #: "grundy", "score", "value", or "lose" for one that is true just where the mover loses.
    kind: str
    expr: str
    #: Otherwise it was only checked.
    proved: bool
    #: The same as a whole function, where that takes helpers or several lines.
    code: str | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Findings:
    """What held on all the positions checked. It is false where nothing did."""

    #: The best first.
    formulas: list[Formula]
    #: The equations of each, where `G(n)` is a Grundy value and `L(k)` the k-th losing position.
    recurrences: list[list[str]]
    positions: int
    largest: int
    #: The parameters that were held at one value, such as their default.
    fixed: dict[str, str] = field(default_factory=dict)

    @property
    def grundy(self) -> str | None:
        """The best expression for the Grundy value."""
        return next((it.expr for it in self.formulas if it.kind == "grundy"), None)

    @property
    def score(self) -> str | None:
        """The best expression for the score."""
        return next((it.expr for it in self.formulas if it.kind == "score"), None)

    @property
    def value(self) -> str | None:
        """The best expression for a partisan value."""
        return next((it.expr for it in self.formulas if it.kind == "value"), None)

    @property
    def lose(self) -> str | None:
        """The best expression that is true just where the mover loses."""
        return next((it.expr for it in self.formulas if it.kind == "lose"), None)

    def __bool__(self) -> bool:
        return bool(self.formulas or self.recurrences)


def solve(
    game: Game,
    *position: object,
    constants: Settings = None,
    misere: bool = False,
    timeout: float | None = None,
) -> Solution:
    """Solves one position: `solve("nim", [3, 6, 9])`, or for a file the arguments of `moves`."""
    if not position:
        raise TypeError("solve needs a position")
    shared = flags(set=constants, misere=bool(misere), timeout=timeout)
    command = ["solve", "--for-python", "--cases=one", *shared, "--", name_of(game)]
    found = run(command, " ".join(map(written, position)))
    facts = of_game(found[0], "outcome")
    move = facts.get("label") or facts["move"]
    grundy, score = whole(facts, "grundy"), whole(facts, "score")
    return Solution(Outcome(facts["outcome"]), move, grundy, score, facts.get("value"))


def table(
    game: Game,
    to: int,
    *,
    start: int = 0,
    length: int | None = None,
    fix: Settings = None,
    answer: Literal["grundy", "outcome", "score", "count", "length", "value", "class"]
    | None = None,
    constants: Settings = None,
    misere: bool = False,
    timeout: float | None = None,
) -> dict[Any, Any]:
    """Each legal position's Grundy value, or its score or outcome in a game that has none.

    A key is the argument of `moves`, or a tuple if there are several. Partisan values and classes
    are strings, and the length of a draw is -1.
    """
    ranged = flags(to=to, length=length, fix=fix, answer=answer, **{"from": start})
    shared = flags(set=constants, misere=bool(misere), timeout=timeout)
    values: dict[Any, Any] = {}
    for facts in run(["table", "--for-python", *ranged, *shared, "--", name_of(game)]):
        arguments = literal(ast.parse(of_game(facts, "arguments")["arguments"], mode="eval").body)
        counted = [name for name in ("grundy", "score", "count", "length") if name in facts]
        named = facts.get("value") or facts.get("class")
        value = int(facts[counted[0]] or -1) if counted else named or Outcome(facts["outcome"])
        values[arguments[0] if len(arguments) == 1 else arguments] = value
    return values


@overload
def guess(
    game: Game,
    /,
    to: int | None = None,
    *,
    start: int = 0,
    length: int | None = None,
    fix: Settings = None,
    constants: Settings = None,
    misere: bool = False,
    using: Sequence[str] = (),
    timeout: float | None = None,
) -> Findings: ...


@overload
def guess(
    values: Iterable[Any],
    /,
    *,
    start: int = 0,
    names: Sequence[str] | None = None,
    scores: bool = False,
    timeout: float | None = None,
) -> Findings: ...


def guess(
    subject: Game | Iterable[Any],
    /,
    to: int | None = None,
    *,
    start: int = 0,
    length: int | None = None,
    fix: Settings = None,
    constants: Settings = None,
    misere: bool = False,
    using: Sequence[str] = (),
    names: Sequence[str] | None = None,
    scores: bool = False,
    timeout: float | None = None,
) -> Findings:
    """Looks for formulas for a game, or for values of your own.

    Those are a list whose first is position `start`, a list of lists, or a dict by position. Each
    is a Grundy value, or `True` where the mover wins, or `None` to leave the position out.
    Numbers are scores if `scores` is true, or if one is negative.
    """
    of_games = flags(to=to, length=length, fix=fix, set=constants, misere=bool(misere))
    of_games += [f"--using={it}" for it in ([using] if isinstance(using, str) else using)]
    if isinstance(subject, (str, os.PathLike)):
        if names or scores:
            raise TypeError("names and scores are for values: a game says those itself")
        shared = flags(timeout=timeout, **{"from": start})
        found = run(["guess", *of_games, *shared, "--", os.fspath(subject)])
    elif of_games:
        raise TypeError(
            "to, length, fix, constants, misere and using are for a game, not for values"
        )
    else:
        sent = _values.encode(subject, start, names, scores)
        found = run(["guess", "--for-python", *flags(timeout=timeout), "-"], sent)
    facts = of_game(found[0], "formulas")
    return Findings(
        [
            Formula(it["kind"], it["expr"], it["status"] == "proved", it.get("code"))
            for it in facts["formulas"]
        ],
        [it["lines"] for it in facts["recurrences"]],
        facts["positions"],
        int(facts["largest"]),
        facts["fixed"],
    )


def flags(**options: object) -> list[str]:
    words = []
    for option, value in options.items():
        if isinstance(value, Mapping):
            words += [f"--{option}={name}={typed(option, it)}" for name, it in value.items()]
        elif value is not None and value is not False:
            words.append(f"--{option}" if value is True else f"--{option}={value}")
    return words


def name_of(game: Game) -> str:
    if not isinstance(game, (str, os.PathLike)):
        raise TypeError(
            "a game is a built-in name or the path of a rules file; "
            "for a function of your own, give its values to guess"
        )
    return os.fspath(game)


def typed(option: str, value: object) -> str:
    # There the quotes would be part of the string.
    return value if option == "fix" and isinstance(value, str) else written(value)


def written(value: Any) -> str:
    """As a Python literal."""
    value = _values.without_numpy(value)
    if isinstance(value, (set, frozenset)) and value:
        return "{" + ", ".join(map(written, value)) + "}"
    if isinstance(value, (list, range, Iterator)):
        return "[" + ", ".join(map(written, value)) + "]"
    if isinstance(value, tuple):
        return "(" + ", ".join(map(written, value)) + ",)"[len(value) != 1 :]
    return "set()" if isinstance(value, frozenset) else repr(value)


def of_game(facts: dict[str, Any], name: str) -> dict[str, Any]:
    if name not in facts:
        raise Error("this is a puzzle, not a game: use the surewin command")
    return facts


def whole(facts: dict[str, Any], name: str) -> int | None:
    return None if facts.get(name) is None else int(facts[name])


def literal(node: ast.expr) -> Any:
    """As `ast.literal_eval`, but its sets are frozen, so that they can be keys."""
    if isinstance(node, ast.Tuple):
        return tuple(map(literal, node.elts))
    if isinstance(node, (ast.Set, ast.Call)):
        return frozenset(map(literal, getattr(node, "elts", [])))
    return ast.literal_eval(node)
