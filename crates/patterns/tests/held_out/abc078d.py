# AtCoder ABC078 D, ABS: draw cards from the top and keep only the last; the first player raises the final difference of the two hands, the second lowers it.
# score: abs(a[-1] - w) if len(a) == 1 else max(abs(a[-1] - w), abs(a[-1] - a[-2]))
PLAY = "minimax"

def moves(z, w, a: tuple[int, ...]):  # z is the mover's card, and w the other's
    for i in range(len(a)):
        yield w, a[i], a[i + 1:]

def payoff(z, w, a):
    return abs(z - w)

def legal(z, w, a):
    return len(a) >= 1 and min(z, w, *a) >= 1
