# Codeforces 914B, Conan and Agasa play a Card Game: remove a card, together with all cards of smaller value.
# lose: all(a.count(x) % 2 == 0 for x in a)
def moves(a: tuple[int, ...]):
    for i in range(len(a)):
        yield tuple(x for j, x in enumerate(a) if j != i and x >= a[i])

def legal(a):
    return len(a) >= 1 and min(a) >= 1
