# AtCoder ABC048 D, An Ordinary Game: remove a letter other than the two ends, without making equal letters touch.
# lose: (s[0] == s[-1]) == (len(s) % 2 == 1)
from itertools import product

def moves(s: str):
    for i in range(1, len(s) - 1):
        if s[i - 1] != s[i + 1]:
            yield s[:i] + s[i + 1:]

def positions(size):
    return ["".join(p) for p in product("abc", repeat=size)]

def legal(s):
    return len(s) >= 3 and all(x != y for x, y in zip(s, s[1:]))
