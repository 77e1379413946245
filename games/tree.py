# Cut an edge of a tree, and keep the root's side (AGC017 D).
# 删去树的一条边，只保留根所在的部分（AGC017 D）。
def moves(tree):  # a tree is the tuple of its subtrees, so a leaf is ()
    for i, child in enumerate(tree):
        yield tree[:i] + tree[i + 1:]
        for pruned in moves(child):
            yield tree[:i] + (pruned,) + tree[i + 1:]

def positions(size):  # the trees with this many edges
    if size == 0:
        yield ()
    for k in range(size):
        for first in positions(k):
            for rest in positions(size - 1 - k):
                yield (first,) + rest
