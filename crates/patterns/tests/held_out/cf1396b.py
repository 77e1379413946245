# Codeforces 1396B, Stoned Game: take one stone from a pile, but not from the pile that the opponent just used.
# lose: 2 * max(a) <= sum(a) and sum(a) % 2 == 0
def moves(a: tuple[int, ...], last=None):
    for i in range(len(a)):
        if i != last and a[i] > 0:
            yield a[:i] + (a[i] - 1,) + a[i + 1:], i

def legal(a, last=None):
    return len(a) >= 1 and min(a) >= 1 and last is None
