# surewin 的规则文件，语法是 Python 的子集。把它改成你的游戏即可。

# 胜负规则："normal"（无法操作者输）、"misere"（无法操作者赢）、
# "partisan"（无法操作者输，但轮到谁由局面决定）或 "score"（比得分）。
PLAY = "normal"

# 常量都可以在运行时临时修改：--set "STEPS=[2,3]"
STEPS = [1, 3, 4]


# 参数就是局面。用 yield 给出走一步能到达的每个局面。
def moves(n):
    for k in STEPS:
        if k <= n:
            yield n - k


# 其他形式的局面：
#   def moves(a, b):                    两个数：yield a - 1, b
#   def moves(heaps: tuple[int, ...]):  任意多个数
#   def moves(row: str):                字符串，如 0110
#
# 其他形式的操作：
#   yield split(k, n - k)               分成互相独立的子游戏
#   yield gain(k, n - k)                得 k 分，需要 PLAY = "score"
#
# 还可以定义这些函数：
#   def outcome(n):       已结束时返回先手的结果 WIN、LOSS 或 DRAW，否则返回 None
#   def legal(n):         `table` 和 `gen` 能否使用这个局面
#   def positions(size):  给出各个初始局面，用于字符串和树
