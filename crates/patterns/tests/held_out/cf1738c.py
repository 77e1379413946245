# Codeforces 1738C, Even Number Addicts: take numbers in turn until none is left; Alice starts, and wins if her sum is even.
# lose: (lambda odd: odd % 4 == 2 or (odd % 4 == 1 and (len(a) - odd) % 2 == 0))(sum(x % 2 for x in a))
PLAY = "partisan"

def outcome(a, total=0, alice=True):
    if not a:
        return WIN if (total % 2 == 0) == alice else LOSS

def moves(a: tuple[int, ...], total=0, alice=True):
    for i in range(len(a)):
        yield a[:i] + a[i + 1:], total + a[i] if alice else total, not alice

def legal(a, total=0, alice=True):
    return len(a) >= 1 and total == 0 and alice == True
