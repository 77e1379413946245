# A game for surewin, in a subset of Python. Change it into yours.

# How play ends: "normal" (whoever cannot move loses), "misere" (wins),
# "partisan" (as normal, but the position says whose turn it is), or "score".
PLAY = "normal"

# Any constant can be changed for one run: --set "STEPS=[2,3]"
STEPS = [1, 3, 4]


# The parameters are the position. Yield each position that one move reaches.
def moves(n):
    for k in STEPS:
        if k <= n:
            yield n - k


# Other kinds of position:
#   def moves(a, b):                    two numbers: yield a - 1, b
#   def moves(heaps: tuple[int, ...]):  any count of numbers
#   def moves(row: str):                text, such as 0110
#
# Other kinds of move:
#   yield split(k, n - k)               leaves independent parts
#   yield gain(k, n - k)                scores k points, with PLAY = "score"
#
# Functions that you may add:
#   def outcome(n):       WIN, LOSS or DRAW for the mover if play is over, else None
#   def legal(n):         whether `table` and `gen` may use this position
#   def positions(size):  yields the starting positions, for text and trees
