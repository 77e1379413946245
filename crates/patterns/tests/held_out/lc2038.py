# LeetCode 2038, Remove Colored Pieces if Both Neighbors are the Same Color: Alice removes an A between two As, and Bob a B between two Bs.
# lose: sum(s[i:i + 3] == "AAA" for i in range(len(s))) <= sum(s[i:i + 3] == "BBB" for i in range(len(s)))
from itertools import product

PLAY = "partisan"

def moves(s: str, me="A"):
    for i in range(1, len(s) - 1):
        if s[i - 1] == s[i] == s[i + 1] == me:
            yield s[:i] + s[i + 1:], "B" if me == "A" else "A"

def positions(size):
    return [("".join(p), "A") for p in product("AB", repeat=size)]

def legal(s, me="A"):
    return len(s) >= 1
