# Codeforces 1527B1, Palindrome Game (easy version): pay 1 to turn a 0 into 1, or reverse a non-palindrome for free unless the last move did; spend less.
# score: -2 if s.count("0") % 2 == 0 else -1 if s.count("0") == 1 else 1
from itertools import product

PLAY = "score"

def moves(s: str, just_reversed=False):
    if "0" not in s:
        return
    for i in range(len(s)):
        if s[i] == "0":
            yield gain(-1, (s[:i] + "1" + s[i + 1:], False))
    if s != s[::-1] and not just_reversed:
        yield gain(0, (s[::-1], True))

def positions(size):
    return [("".join(p), False) for p in product("01", repeat=size)]

def legal(s, just_reversed=False):
    return "0" in s and s == s[::-1]
