# Toads and Frogs on a strip such as TT.FF: Left's toads step or jump right, and Right's frogs left.
# 蟾蜍与青蛙（如 TT.FF）：左方的蟾蜍 T 向右走一格或跳过一只青蛙，右方的青蛙 F 向左。
from itertools import product

def swaps(s, old, new):
    return [s[:i] + new + s[i + len(old):] for i in range(len(s)) if s.startswith(old, i)]

def left(s: str):
    return swaps(s, "T.", ".T") + swaps(s, "TF.", ".FT")

def right(s: str):
    return swaps(s, ".F", "F.") + swaps(s, ".TF", "FT.")

def positions(size):
    return map("".join, product("TF.", repeat=size))
