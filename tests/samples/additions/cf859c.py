# Codeforces 859C, Pie Rules: the token picks who eats the next slice, and then goes to the other.
# Codeforces 859C：持令牌者决定下一块派归谁，没分到派的人得到令牌。
PLAY = "score"

def moves(slices: tuple[int, ...], has_token=True):
    if slices and has_token:
        yield gain(slices[0], (slices[1:], True))
        yield gain(-slices[0], (slices[1:], False))
    elif slices:  # turns alternate, so a player without the token passes
        yield gain(0, (slices, True))

def main():
    input()
    slices = tuple(map(int, input().split()))
    bob = (sum(slices) + score(slices)) // 2
    print(sum(slices) - bob, bob)

def generate():
    n = randint(1, 50)
    print(n)
    print(*[randint(1, 10**5) for _ in range(n)])
