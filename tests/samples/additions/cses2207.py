# CSES 2207, Grundy's Game: split a heap into two unequal ones.
# CSES 2207：把一堆硬币分成数量不等的两堆。
def moves(n):
    for k in range(1, (n + 1) // 2):
        yield split(k, n - k)

def main():
    for _ in range(int(input())):
        print("first" if wins(int(input())) else "second")

def generate():
    cases = randint(1, 10**5)
    print(cases)
    for _ in range(cases):
        print(randint(1, 10**6))
