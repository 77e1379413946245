# Each sees the others' hats, and guesses their own or passes. Someone must be right, and nobody wrong.
# 每人都看得见别人的帽子，可以猜自己的颜色，也可以弃权。必须有人猜对，且无人猜错。
from itertools import product
N = 3

def cases():
    return product((0, 1), repeat=N)

def referee(hats):
    guesses = [ask(i, hats[:i] + hats[i + 1:], among=(0, 1, "pass")) for i in range(N)]
    right = [guess == hat for guess, hat in zip(guesses, hats) if guess != "pass"]
    return any(right) and all(right)
