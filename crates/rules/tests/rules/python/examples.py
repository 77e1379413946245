"""Solves small positions of every example by the definitions, sharing nothing with the engine."""

from collections import namedtuple
from functools import cache, reduce
from itertools import compress, count, product
from operator import xor
from pathlib import Path

from oracle import emit

Split = namedtuple("Split", "parts")
Gain = namedtuple("Gain", "points position")
Named = namedtuple("Named", "label move")


def parts(grid):
    free = {(r, c) for r, row in enumerate(grid.split("/")) for c, cell in enumerate(row) if cell == "."}
    while free:
        region, grown = set(), {min(free)}
        while grown != region:
            region = grown
            grown = {(r, c) for r, c in free if any(abs(r - a) + abs(c - b) <= 1 for a, b in region)}
        free -= region
        rows, columns = (range(min(it), max(it) + 1) for it in zip(*region))
        yield "/".join("".join("." if (r, c) in region else "#" for c in columns) for r in rows)


def canonical(grid, turn=True):
    rows, images = grid.split("/"), []
    for quarter in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows))]
        images += [rows, rows[::-1]] if turn or quarter % 2 else []
    return min(map("/".join, images))


NAMES = {"split": lambda *parts: Split(parts), "gain": Gain, "WIN": "win", "LOSS": "loss", "DRAW": "draw"}
NAMES |= {"named": Named, "parts": parts, "canonical": canonical}


def frozen(value):
    return tuple(map(frozen, value)) if isinstance(value, (list, tuple)) else value


class Game:
    """A position is a tuple of parts, and a part is a tuple of arguments."""

    def __init__(self, source):
        self.names = dict(NAMES)
        exec(source, self.names)
        self.play = self.names.get("PLAY", "normal" if "moves" in self.names else "conway")
        self.names.setdefault("moves", self.names.get("left"))
        self.arity = self.names["moves"].__code__.co_argcount
        self.annotation = next(iter(self.names["moves"].__annotations__.values()), None)
        self.is_row = self.annotation == tuple[int, ...]
        self.outcomes, self.written = {}, {}

    def part(self, value):
        return (frozen(value),) if self.arity == 1 else frozen(value)

    def ending(self, position):
        return self.names["outcome"](*position[0]) if "outcome" in self.names else None

    @cache
    def options(self, position, side):
        """Each move's points, and the position that it leaves."""
        options = []
        for index, part in enumerate(() if self.ending(position) else position):
            for move in self.names[side](*part):
                label, move = move if isinstance(move, Named) else (None, move)
                points, move = move if isinstance(move, Gain) else (0, move)
                parts = tuple(map(self.part, move.parts if isinstance(move, Split) else [move]))
                options.append((points, position[:index] + parts + position[index + 1 :]))
                written = label or self.text(options[-1][1])
                self.written.setdefault((position, side), []).append(written)
        return options

    def starts(self):
        if "positions" in self.names:
            parts = [self.part(it) for size in range(6) for it in self.names["positions"](size)]
            parts = parts[:: len(parts) // 600 + 1]
        elif self.is_row:
            parts = [(row,) for length in range(1, 5) for row in product(range(5), repeat=length)]
        else:
            parts = product(range(60 if self.arity == 1 else 6 if self.play == "conway" else 14), repeat=self.arity)
        return [part for part in parts if self.names.get("legal", lambda *_: True)(*part)]

    def text(self, position):
        arguments = [argument for part in position for argument in part]
        if self.is_row and arguments[0]:
            return " ".join(map(str, arguments[0]))
        return " ".join(it if self.annotation is str and it else repr(it) for it in arguments) or "split()"

    def can_repeat(self, position, path=(), finite=set()):
        if (self, position) not in finite:
            if position in path or any(
                self.can_repeat((part,), (*path, position))
                for _, after in self.options(position, "moves")
                for part in after
            ):
                return True
            finite.add((self, position))
        return False

    @cache
    def grundy(self, position):
        if len(position) != 1:
            return reduce(xor, (self.grundy((part,)) for part in position), 0)
        seen = {self.grundy(after) for _, after in self.options(position, "moves")}
        return next(value for value in count() if value not in seen)

    @cache
    def score(self, position):
        return max((points - self.score(after) for points, after in self.options(position, "moves")), default=0)

    @cache
    def wins(self, position, side):
        other = "right" if side == "moves" else "moves"
        return any(not self.wins(tuple(sorted(after)), other) for _, after in self.options(position, side))

    def outcome(self, start):
        """Labels whatever is reachable until nothing changes. The rest is drawn."""
        known, fresh, stack = self.outcomes, {}, [start]
        while stack:
            position = stack.pop()
            if position not in known and position not in fresh:
                fresh[position] = None
                stack += [after for _, after in self.options(position, "moves")]
        before = None
        while before != len(known):
            before = len(known)
            for position in [it for it in reversed(fresh) if it not in known]:
                after = [known.get(it) for _, it in self.options(position, "moves")]
                if self.ending(position):
                    known[position] = self.ending(position)
                elif "loss" in after or not after and self.play == "misere":
                    known[position] = "win"
                elif all(it == "win" for it in after):
                    known[position] = "loss"
        known.update({it: "draw" for it in fresh if it not in known})
        return known[start]

    def facts(self, position):
        grundy = score = "None"
        options = self.options(position, "moves")
        if self.play == "conway":
            winning = [not self.wins(after, "right") for _, after in options]
            outcome = "win" if any(winning) else "loss"
        elif self.play == "score":
            best = self.score(position)
            outcome, score = "win" if best > 0 else "loss" if best else "draw", f"Some({best})"
            winning = [points - self.score(after) == best for points, after in options]
        elif self.play == "normal" and "outcome" not in self.names and not self.can_repeat(position):
            value = self.grundy(position)
            outcome, grundy = "win" if value else "loss", f"Some({value})"
            winning = [self.grundy(after) == 0 for _, after in options]
        else:
            outcome = self.outcome(position)
            winning = [self.outcome(after) == "loss" for _, after in options]
        return f"{outcome} {grundy} {score} {' | '.join(compress(self.written.get((position, 'moves'), []), winning))}"


def compare(name, source, choose):
    game = Game(source)
    positions = choose(game, game.starts())
    assert positions, name
    for position in positions:
        emit(name, source, game.text(position), game.facts(position))


def alone_and_in_pairs(game, parts):
    has_sums = game.annotation is None and game.play in ("normal", "misere", "conway")
    pairs = list(product(parts[2:12:2], repeat=2)) if has_sums else []
    return [(part,) for part in parts] + pairs


for file in sorted((Path(__file__).parents[5] / "games").glob("*.py")):
    source = file.read_text(encoding="utf-8")
    compare(file.name, source, alone_and_in_pairs)
    if "PLAY" not in source and "def left" not in source:
        misere = source + "PLAY = 'misere'\n"
        compare(f"misère {file.name}", misere, lambda game, parts: alone_and_in_pairs(game, parts[:5]))
