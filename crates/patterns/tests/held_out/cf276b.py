# Codeforces 276B, Little Girl and Game: remove one letter; whoever can reorder the string into a palindrome before moving wins.
# lose: (lambda odd: odd > 0 and odd % 2 == 0)(sum(s.count(c) % 2 for c in set(s)))
from itertools import product

def outcome(s):
    if sum(s.count(c) % 2 for c in set(s)) <= 1:
        return WIN

def moves(s: str):
    for i in range(len(s)):
        yield s[:i] + s[i + 1:]

def positions(size):
    return ["".join(p) for p in product("abcd", repeat=size)]

def legal(s):
    return len(s) >= 1
