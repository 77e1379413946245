# Codeforces 594A, Warrior and Archer: ban points in turn until two are left; the first player wants them close, the second far apart (the payoff is minus the distance).
# score: -min(b - a for a, b in zip(sorted(x), sorted(x)[len(x) // 2:]))
PLAY = "minimax"

def moves(x: tuple[int, ...]):
    if len(x) > 2:
        for i in range(len(x)):
            yield x[:i] + x[i + 1:]

def payoff(x):
    return -abs(x[0] - x[1])

def legal(x):
    return len(x) >= 2 and len(x) % 2 == 0 and len(set(x)) == len(x)
