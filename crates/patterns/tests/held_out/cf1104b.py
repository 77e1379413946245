# Codeforces 1104B, Game with string: delete two equal letters that stand side by side.
# lose: (len(s) - len(reduce(lambda t, c: t[:-1] if t.endswith(c) else t + c, s, ""))) % 4 == 0
from itertools import product

def moves(s: str):
    for i in range(len(s) - 1):
        if s[i] == s[i + 1]:
            yield s[:i] + s[i + 2:]

def positions(size):
    return ["".join(p) for p in product("abc", repeat=size)]

def legal(s):
    return len(s) >= 1
