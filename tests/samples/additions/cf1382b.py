# Codeforces 1382B, Sequential Nim: take stones from the first heap that has any.
# Codeforces 1382B：只能从第一个非空的堆中取石子。
def moves(heaps: tuple[int, ...]):
    if heaps:
        yield heaps[1:]
        for left in range(1, heaps[0]):
            yield (left,) + heaps[1:]

def main():
    for _ in range(int(input())):
        input()
        print("First" if wins(tuple(map(int, input().split()))) else "Second")

def generate():
    cases = randint(1, 1000)
    print(cases)
    for n in random_parts(randint(cases, 10**5), cases):
        print(n)
        print(*[randint(1, 10**9) for _ in range(n)])
