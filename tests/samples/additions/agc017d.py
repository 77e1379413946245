# AGC017 D, Game on Tree: cut an edge of a tree, and keep the side with vertex 1.
# AGC017 D：删去树的一条边，只保留结点 1 所在的部分。
from collections import defaultdict

NEIGHBOURS = defaultdict(list)

def moves(vertices: frozenset):
    for cut in vertices - {1}:  # the far end of the edge
        kept = [1]
        for u in kept:
            kept += [v for v in NEIGHBOURS[u] if v in vertices and v != cut and v not in kept]
        yield frozenset(kept)

def main():
    n = int(input())
    for _ in range(n - 1):
        u, v = map(int, input().split())
        NEIGHBOURS[u].append(v)
        NEIGHBOURS[v].append(u)
    print("Alice" if wins(frozenset(range(1, n + 1))) else "Bob")

def generate():
    n = randint(2, 10**5)
    print(n)
    for u, v in random_tree(n):
        print(u, v)
