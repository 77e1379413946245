"""The names that a rules file has without an import, declared for editors and type checkers."""

from __future__ import annotations

from enum import Enum
from typing import Any, Hashable, Iterable, TypeVar

from ._command import Error

Answer = TypeVar("Answer")


class Outcome(str, Enum):
    """How play ends for the player to move."""

    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"

    def __str__(self) -> str:
        return self.name.lower()

    def __repr__(self) -> str:
        return self.name

    def __bool__(self) -> bool:
        return self is Outcome.WIN


WIN, LOSS, DRAW = Outcome.WIN, Outcome.LOSS, Outcome.DRAW


def outside_rules(name: str) -> Error:
    return Error(f"{name}() works only in a file that surewin runs: surewin solve FILE")


def split(*parts: object) -> Any:
    """A move that leaves independent parts."""
    raise outside_rules("split")


def gain(points: int, position: object, /) -> Any:
    """A move that scores `points` and leaves `position`."""
    raise outside_rules("gain")


def named(label: object, move: object, /) -> Any:
    """A move that is printed and typed as `label`."""
    raise outside_rules("named")


def parts(grid: str) -> list[str]:
    """The regions of `.` that touch by a side in a grid such as `..#/...`, each cropped."""
    raise outside_rules("parts")


def canonical(grid: str, turn: bool = True) -> str:
    """The least of a grid's mirror images and, unless `turn` is false, of its quarter turns."""
    raise outside_rules("canonical")


def nim_product(a: int, b: int, /) -> int:
    """The product of two nimbers below 2**64."""
    raise outside_rules("nim_product")


def mock_turtles(n: int, /) -> int:
    """The Grundy value of coin `n`, from 0, in Mock Turtles."""
    raise outside_rules("mock_turtles")


def moore_wins(heaps: Iterable[int], k: int, /) -> bool:
    """Whether the mover wins, if a move takes from up to `k` heaps."""
    raise outside_rules("moore_wins")


def fibonacci_terms(n: int, k: int = 2) -> list[int]:
    """The terms of a heap from the least, if a move takes at most `k` times the last."""
    raise outside_rules("fibonacci_terms")


def hackenbush(edges: Iterable[Iterable[int]], /) -> int:
    """The Grundy value of green Hackenbush, with vertex 1 as the ground."""
    raise outside_rules("hackenbush")


def geography_starts(edges: Iterable[Iterable[Hashable]], /) -> set[Hashable]:
    """The vertices at which the mover wins, with a token that may never return to one."""
    raise outside_rules("geography_starts")


def wins(*position: object) -> bool:
    """Whether the player to move wins. It takes the arguments of `moves`, or one `split`."""
    raise outside_rules("wins")


def grundy(*position: object) -> int:
    """The Grundy value."""
    raise outside_rules("grundy")


def score(*position: object) -> int:
    """The mover's points less the other's, or in minimax play the payoff."""
    raise outside_rules("score")


def value(*position: object) -> Any:
    """The value in a game with `left` and `right`. It adds to and compares with others."""
    raise outside_rules("value")


def length(*position: object) -> int:
    """The number of moves if the winner hurries and the loser delays, or -1 for a draw."""
    raise outside_rules("length")


def verdict(*position: object) -> Outcome:
    """`WIN`, `LOSS` or `DRAW` for the player to move."""
    raise outside_rules("verdict")


def winning_moves(*position: object) -> list[Any]:
    """Each winning move's label, or else the position that it leaves."""
    raise outside_rules("winning_moves")


def print_any(options: Iterable[object], /) -> None:
    """Prints a line where any of `options` is right."""
    raise outside_rules("print_any")


def ask(role: object, *view: object, among: Iterable[Answer]) -> Answer:
    """In a puzzle file, what a partner answers who sees only `view`."""
    raise outside_rules("ask")


def random_tree(n: int, /) -> list[tuple[int, int]]:
    """The edges of a tree over 1..n."""
    raise outside_rules("random_tree")


def random_graph(n: int, m: int, /) -> list[tuple[int, int]]:
    """`m` edges of a simple graph over 1..n."""
    raise outside_rules("random_graph")


def random_dag(n: int, m: int, /) -> list[tuple[int, int]]:
    """`m` edges of a directed graph over 1..n that has no cycle."""
    raise outside_rules("random_dag")


def random_parts(total: int, k: int, /) -> list[int]:
    """`k` positive numbers whose sum is `total`."""
    raise outside_rules("random_parts")
