# Blue-red Hackenbush on a stalk such as BRB, from the ground up: Left cuts a B, and Right an R.
# 红蓝删边游戏：一条链（如 BRB，自下而上），左方删 B，右方删 R，上面的部分随之消失。
from itertools import product

def left(s: str):
    return [s[:i] for i in range(len(s)) if s[i] == "B"]

def right(s: str):
    return [s[:i] for i in range(len(s)) if s[i] == "R"]

def positions(size):
    return map("".join, product("BR", repeat=size))
