"""Solves, tabulates and finds the pattern of a game.

In a rules file, `from surewin import *` tells an editor of `split`, `wins` and the rest.
"""

from random import choice, choices, randint, randrange, sample, shuffle

from ._command import Error, LimitError, Note
from ._games import Findings, Formula, Solution, guess, solve, table
from ._rules import (
    DRAW,
    LOSS,
    WIN,
    Outcome,
    ask,
    canonical,
    gain,
    grundy,
    named,
    parts,
    print_any,
    random_dag,
    random_graph,
    random_parts,
    random_tree,
    score,
    split,
    verdict,
    winning_moves,
    wins,
)

__all__ = [
    "DRAW",
    "LOSS",
    "WIN",
    "Error",
    "Findings",
    "Formula",
    "LimitError",
    "Note",
    "Outcome",
    "Solution",
    "ask",
    "canonical",
    "choice",
    "choices",
    "gain",
    "grundy",
    "guess",
    "named",
    "parts",
    "print_any",
    "randint",
    "random_dag",
    "random_graph",
    "random_parts",
    "random_tree",
    "randrange",
    "sample",
    "score",
    "shuffle",
    "solve",
    "split",
    "table",
    "verdict",
    "winning_moves",
    "wins",
]
