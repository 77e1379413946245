"""Prints seeded partisan games, each with its options and what cgt says of it and of a sum."""

import json
import random

from cgt_py import CanonicalForm

random.seed(0)
NAMED = ["0", "1", "-1", "2", "1/2", "-3/4", "*", "*2", "*3", "^", "v", "^*", "v2*", "1*"]


def text(form):
    return repr(form).split("'")[1]


def facts(form):
    return [text(form), text(form.cool(1000)), text(form.temperature)]


def add(options):
    sides = [", ".join(text(forms[it]) for it in side) for side in options]
    forms.append(CanonicalForm("{" + "|".join(sides) + "}"))
    games.append({"options": options, "facts": facts(forms[-1])})
    return len(forms) - 1


def spell_out(form):
    return add([list(map(spell_out, side)) for side in (form.left_options, form.right_options)])


forms, games = [], []
named = [spell_out(CanonicalForm(it)) for it in NAMED]
while len(games) < 6000:
    # Hot games, games with no numbers but 0, and any.
    pool = random.choice([[named[0]], named[:6], [named[0], *named[6:13]], named])[:]
    is_all_small = named[1] not in pool and random.random() < 0.7
    for _ in range(12):
        sizes = [random.choice([1, 1, 2, 2, 3, 4] + [0] * (not is_all_small)) for _ in "LR"]
        new = add([[random.choice(pool) for _ in range(size)] for size in sizes])
        other = random.choice(pool)
        games[new]["sum"] = [other, facts(forms[new] + forms[other])]
        if len(text(forms[new])) < 60:
            pool.append(new)
print(json.dumps(games))
