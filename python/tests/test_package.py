"""The installed package, against a brute force in CPython."""

import ast
import inspect
import re
import subprocess
import sys
import tempfile
import unittest
import warnings
from doctest import testfile as run_examples
from functools import lru_cache, reduce
from itertools import count, product
from math import gcd, isqrt
from operator import xor
from pathlib import Path

import surewin
from surewin import DRAW, LOSS, WIN, guess, solve, table

ROOT = Path(__file__).resolve().parents[2]
GAMES = ROOT / "games"


@lru_cache(maxsize=None)
def take(n, steps=(1, 3, 4)):
    seen = {take(n - k, steps) for k in steps if k <= n}
    return next(value for value in count() if value not in seen)


def value_of(expression, **position):
    return eval(expression, {"isqrt": isqrt, "gcd": gcd, "reduce": reduce, "xor": xor, **position})


class Package(unittest.TestCase):
    def setUp(self):
        warnings.simplefilter("error", surewin.Note)

    def rules(self, source):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        path = Path(folder.name) / "-取 石子.py"
        path.write_text(source, encoding="utf-8")
        return path

    def test_the_command_is_installed_and_runs_as_a_module(self):
        script = Path(surewin._command.binary())
        self.assertTrue(str(script).startswith(str(Path(sys.prefix).resolve())))
        for command in [script], [sys.executable, "-m", "surewin"]:
            words = [*command, "solve", "monks", "--format", "judge"]
            self.assertEqual(subprocess.check_output(words, input=b"1 5 9"), b"1 4\n")
            self.assertEqual(subprocess.call([*words, "x"], stderr=subprocess.DEVNULL), 2)

    def test_solve(self):
        self.assertEqual(solve("nim", 3, 6, 9), surewin.Solution(WIN, "3 4", 12, None))
        self.assertEqual(solve("nim", range(100_003)).grundy, reduce(xor, range(100_003)))
        self.assertEqual(solve("nim", [10**18, 1]).grundy, 10**18 + 1)
        self.assertFalse(solve("nim", map(int, ["1", "1"])))
        problem = (
            "def moves(a):\n    return [()] if len(a) == 50000 else []\ndef main():\n    input()"
        )
        self.assertTrue(solve(self.rules(problem), range(50_000)))
        self.assertTrue(solve("nim", [1, 1], misere=True))
        path = self.rules("STEPS = [1]\ndef moves(n):\n    return [n - k for k in STEPS if k <= n]")
        found = solve(path, 50, constants={"STEPS": [2, 5]})
        self.assertEqual(found.grundy, take(50, (2, 5)))
        self.assertEqual(solve(GAMES / "ends.py", [4, 5, 1, 3]).score, 3)

    def test_a_position_arrives_as_it_was_given(self):
        for position in [-5, "0110", "a 'b' #和", "", (7,), (), (1, (2, None)), frozenset({1, 2})]:
            shown = repr(set(position) if isinstance(position, frozenset) else position)
            path = self.rules(
                f"def moves(p, k):\n    return [(p, 0)] if k and p == {shown} else []\n"
                f"def positions(size):\n    yield {shown}, 1\n"
            )
            self.assertTrue(solve(path, position, 1), position)
            self.assertEqual(table(path, 1), {(position, 1): 1})

    def test_table(self):
        self.assertEqual(table(GAMES / "take.py", 99, start=5), {n: take(n) for n in range(5, 100)})
        losses = [pair for pair, it in table("wythoff", 5, answer="outcome").items() if not it]
        self.assertEqual(losses, [(0, 0), (1, 2), (2, 1), (3, 5), (5, 3)])
        text = self.rules("def moves(s: str, k):\n    return [(s, k - 1)] if k else []")
        self.assertEqual(table(text, 1, fix={"s": "01"}), {("01", 0): 0, ("01", 1): 1})
        loop = self.rules("def moves(n):\n    return [[], [0], [2]][n]")
        self.assertEqual(table(loop, 2), {0: LOSS, 1: WIN, 2: DRAW})

    def test_guess_a_game(self):
        self.assertEqual(
            guess("subtraction:1-3").formulas[0], surewin.Formula("grundy", "n % 4", True)
        )
        found = guess(GAMES / "take.py", 300)
        self.assertEqual((found.positions, found.formulas[0].proved), (301, False))
        self.assertTrue(all(value_of(found.grundy, n=n) == take(n) for n in range(900)))

    def test_guess_a_list(self):
        values = [take(n) for n in range(200)]
        for found in [
            guess(values),
            guess(iter(values[7:]), start=7),
            guess([value > 0 for value in values]),
            guess([None, *values[1:]]),
            guess(dict(reversed(list(enumerate(values))))),
            guess(table(GAMES / "take.py", 200, answer="outcome")),
        ]:
            for n in range(7, 900):
                self.assertEqual(value_of(found.lose, n=n), take(n) == 0, found)
        self.assertFalse(guess([pow(7, n * n + n, 1009) % 3 for n in range(200)]))
        with self.assertWarnsRegex(surewin.Note, "too few"):
            self.assertFalse(guess([0, 1, 0]))

    def test_guess_scores_and_with_a_feature(self):
        self.assertEqual(guess([n % 2 - n for n in range(99)]).score, "n % 2 - n")
        self.assertEqual(guess([n % 2 for n in range(99)], scores=True).score, "n % 2")
        with self.assertRaisesRegex(surewin.Error, "nothing"):
            guess("wythoff", 12, using=["nothing(a)"])

    def test_guess_grids_rows_and_strings(self):
        found = guess([[n % (k + 1) for k in range(30)] for n in range(30)], names="n, k")
        self.assertEqual(value_of(found.grundy, n=1000, k=76), 1000 % 77)
        rows = [row for size in range(1, 6) for row in product(range(5), repeat=size)]
        found = guess({row: reduce(xor, row) for row in rows})
        self.assertEqual(value_of(found.grundy, row=(9, 20, 3, 3, 70, 1, 1)), 9 ^ 20 ^ 70)
        found = guess({row: reduce(xor, row) for row in product(range(5), repeat=5)})
        self.assertEqual(value_of(found.grundy, row=(9, 20, 3, 3, 70)), 9 ^ 20 ^ 70)
        texts = ["".join(it) for size in range(9) for it in product("xo", repeat=size)]
        found = guess({text: text.count("x") % 3 > 0 for text in texts})
        self.assertEqual([value_of(found.lose, s="ox" * n) for n in (20, 21)], [False, True])

    def test_bad_values_are_named(self):
        for values, words in [
            ([], "no values"),
            ([0, 1, 0.5], "at 2 is 0.5"),
            ([0, "W"], "at 1 is 'W'"),
            ([0, [1]], "one kind"),
            ({2**63: 0}, "64 bits"),
            ({0, 1}, "list or dict"),
            (take, "list or dict"),
            (enumerate([0, 1, 0]), "dict.pairs"),
            ({0: 0, 1: 1}.items(), "dict.pairs"),
        ]:
            with self.assertRaisesRegex((ValueError, TypeError), words):
                guess(values)
        with self.assertRaisesRegex(ValueError, "part for each"):
            guess([0, 1], names=["a", "b"])
        with self.assertRaisesRegex(TypeError, "for a game"):
            guess([0, 1], to=5)

    def test_errors_limits_and_notes(self):
        with self.assertRaisesRegex(surewin.Error, "// n"):
            solve(self.rules("def moves(n):\n    yield 1 // n"), 0)
        with self.assertRaisesRegex(surewin.Error, "--version"):
            solve("--version", 1)
        with self.assertRaises(surewin.LimitError):
            solve(self.rules("def moves(n):\n    yield n + 1"), 0, timeout=0.2)
        with self.assertWarnsRegex(surewin.Note, "hello"):
            solve(self.rules("print('hello')\ndef moves(n):\n    return []"), 0)
        with self.assertRaisesRegex(surewin.Error, "puzzle"):
            solve("league", 2, 6, 6)

    def test_a_rules_file_has_every_name_that_is_declared_for_it(self):
        ours = {name: getattr(surewin, name) for name in surewin.__all__}
        names = [n for n, it in ours.items() if not inspect.isclass(it)]
        names = [name for name in names if name not in ("solve", "table", "guess")]
        moves = "def moves(n):\n    return [split(k, n - 1 - k) for k in range(n)]\n"
        for imported in "*", ", ".join(names):
            self.assertEqual(
                solve(self.rules(f"from surewin import {imported}\n{moves}"), 4).grundy, 0
            )
        with self.assertRaisesRegex(surewin.Error, "surewin solve"):
            surewin.wins(3)

    def test_the_examples_use_no_name_that_an_editor_would_not_know(self):
        known = {*surewin.__all__, *dir(sys.modules["builtins"])}
        paths = [
            it for kind in ("games", "problems", "puzzles") for it in (ROOT / kind).glob("*.py")
        ]
        self.assertGreater(len(paths), 30)
        for path in paths:
            source = path.read_text(encoding="utf-8")
            nodes = list(ast.walk(ast.parse(source)))
            used = {it.id for it in nodes if isinstance(it, ast.Name)}
            bound = {
                it.id
                for it in nodes
                if isinstance(getattr(it, "ctx", 0), ast.Store) and hasattr(it, "id")
            }
            bound |= {getattr(it, field, 0) for it in nodes for field in ("name", "asname", "arg")}
            self.assertFalse(re.search(r"import \*", source), path)
            self.assertEqual(used - bound - known, set(), path)

    def test_the_manual(self):
        result = run_examples(str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8")
        self.assertEqual((result.failed, result.attempted > 5), (0, True))
