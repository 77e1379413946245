## Commands

about-surewin = 求解、讲解、证明并练习有必胜策略的博弈与谜题。
about-list = 列出内置的游戏、谜题和示例文件。
about-new = 新建文件：用几行 Python 描述自己的游戏、谜题或一道题目。
about-solve = 判断胜负，给出走法并讲解原因；或按题目文件求出一份输入的答案。
about-play = 在终端里练习，可以看提示、悔棋。
about-prove = 给出策略的论证并实际验证；或判断谜题文件有没有万无一失的方案。
about-gen = 按随机种子生成测试数据，可直接交给 `solve`。
about-table = 打表：列出一批局面的 SG 值、胜负或得分，或谜题文件的方案。
about-guess = 找出 SG 值、得分、必败态或谜题方案的规律，或检验你自己的猜想。
about-completions = 输出命令行自动补全脚本。

## Arguments that mean the same everywhere

arg-help = 显示本帮助
arg-version = 显示版本号
arg-lang = 语言（默认跟随系统）
arg-game = `surewin list` 中的名称（参数写在冒号之后），或规则文件、题目文件、谜题文件（*.py）
arg-set = 修改规则文件中的一个常量，可多次使用
arg-encoding = 规则文件和输入的编码，如 gbk（默认 UTF-8；不是 UTF-8 时会猜测编码）
arg-format = text 供人阅读（默认），judge 只输出评测所需的答案，json 每行一个对象
arg-input = 从文件读取数据（- 表示标准输入）
arg-output = 写入文件，要么完整写入，要么不写
arg-force = 覆盖已有的文件
arg-cases = one 只有一组（博弈的默认值），many 多组直到输入结束，counted 先给出组数，zero-ended 以全 0 的一组结束
arg-sized = 每组数据先给出长度
arg-answer = 评测要求的答案：outcome 胜负（多数游戏的默认值），move 第一个必胜走法（没有则为 -1），grundy SG 值，count 必胜走法数，score 最优分差，length 对局步数，value 不平等博弈的局面值，class 其胜负类型
arg-words = 先手胜、负、平时输出的词（默认 first,second,draw）
arg-role = 在谜题中只以一方的身份作答
arg-size = 局面中数的最大值；对题目文件，则是每个随机数的上限
arg-length = 局面中最多有几个数
arg-seed = 随机种子，种子相同则结果相同（默认随机选取并告知）
arg-max-states = 搜索的局面数上限（默认 50000000）
arg-max-memory = 搜索的内存上限（默认 2048）
arg-timeout = 运行时间上限，单位为秒（默认不限）
arg-max-steps = 规则文件在一个局面上最多执行的步数（默认：500000000）
arg-max-depth = 规则文件中函数调用的最大深度（默认：200000）
arg-effort = 对谜题文件，用 N 倍的工作量寻找更好的方案（默认 1，至多约 20 秒）

## Arguments of one command

arg-list-format = text 供人阅读（默认），judge 只输出名称，json 每行一个对象
arg-new-file = 要新建的文件，文件名以 .py 结尾
arg-new-problem = 新建题目文件：除了规则，还能按原题格式读入、输出和生成数据
arg-new-like = 复制 `surewin list` 中的一个示例（默认：带注释的模板）
arg-solve-position = 局面（省略时读取 -i 指定的文件或标准输入；题目文件会把读到的内容交给 `main`）
arg-solve-plot = 把不平等博弈局面的温度图画成 .svg 或 .png 图片
arg-play-position = 起始局面（省略时按种子随机生成）
arg-play-size = 局面中数的最大值
arg-play-rounds = 练习几局（默认 5 局，给定局面时 1 局）
arg-play-role = 在谜题中扮演哪一方：a、b，或谜题文件里的角色（默认 both，即依次扮演各方）
arg-play-opponent = perfect 对手不放过任何失误（默认）；forgiving 对手指出失误后把机会还给你
arg-prove-size = 所验证的局面中数的最大值
arg-prove-length = 所验证的局面中最多有几个数
arg-prove-seed = 情形太多、无法穷举时用于抽样的种子（默认 0）
arg-gen-count = 生成几组数据（默认 1）；多于一组时默认采用 --cases many。不适用于题目文件
arg-table-from = 局面中数的最小值（默认：0）
arg-table-to = 局面中数的最大值，或传给 `positions` 的最大规模（博弈游戏必填）
arg-table-length = 元组中最多有几个数（默认：4）
arg-table-wrap = 把单个参数的表折成每行 K 个，使周期上下对齐
arg-table-plot = 把表画成 .svg 或 .png 图片
arg-table-format = 便于阅读的表格（默认）、只有值，或每个局面一个 JSON 对象
arg-table-answer = 表中列出什么（默认：SG 值或不平等博弈的局面值；都没有时为得分或胜负）
arg-guess-lose = 检验一个表达式：它应当恰好在必败态为真
arg-guess-grundy = 检验一个表示 SG 值的表达式
arg-guess-score = 检验一个表示得分的表达式
arg-guess-value = 检验不平等博弈局面值（须是数）的表达式
arg-guess-using = 让公式也可以使用这个表达式，其中可以调用规则文件里的函数（可重复）
arg-guess-emit = 只输出最好的公式，写成可直接粘贴的函数
arg-guess-from = 局面中最小的数（默认为 0）
arg-guess-to = 局面中最大的数（默认为几秒内能算到的范围）
arg-guess-length = 元组中最多有几个数
arg-guess-format = 供人阅读的文本（默认）、仅公式或反例，或一个 JSON 对象
arg-completions-shell = bash、elvish、fish、powershell 或 zsh

## Examples

examples-surewin =
    surewin solve monks 1 5 9
    surewin new problem.py --problem
    surewin stress problem.py sol.cpp
    surewin new game.py
    surewin table game.py --to 100
    surewin play league
    surewin serve
    surewin prove escape:6
    surewin solve --help
examples-list =
    surewin list
    surewin list --format json
examples-solve =
    surewin solve problem.py -i sample.in
    surewin solve monks 1 5 9
    surewin solve game.py 5 12 --set "STEPS=[2,3]"
    surewin solve league:100 37 45 45
    surewin solve escape --format judge --role a -i boards.txt
    surewin solve monks --format judge --cases counted --sized -i tests.txt
examples-play =
    surewin play monks --opponent forgiving
    surewin play escape:16 --role a --rounds 3
    surewin play monks 1 5 8 10
examples-prove =
    surewin prove monks
    surewin prove league:17 --format json
examples-gen =
    surewin gen problem.py --seed 1 --size 10
    surewin gen escape --count 1000 --seed 1 -o boards.txt
    surewin gen monks --count 20 --cases counted --sized --size 1e18
examples-new =
    surewin new problem.py --problem
    surewin new heaps.py --like cf1382b
    surewin new game.py
    surewin new chomp.py --like chomp
examples-table =
    surewin table game.py --to 100
    surewin table wythoff.py --to 20 --answer outcome
    surewin table wythoff.py --to 1000 --fix a=7 --format judge
    surewin table wythoff.py --to 30 --plot wythoff.png
    surewin table kayles --to 119 --wrap 12
examples-guess =
    surewin guess game.py
    surewin guess game.py --emit cpp
    surewin guess game.py --grundy "n % 4" --to 100000
    surewin guess game.py --lose "abs(a - b) <= 1"
examples-completions =
    surewin completions bash > ~/.local/share/bash-completion/completions/surewin
    surewin completions fish > ~/.config/fish/completions/surewin.fish
    surewin completions zsh > "$fpath[1]/_surewin"
    surewin completions powershell | Out-String | Invoke-Expression
arg-misere = 反常游戏：走最后一步的人输
about-stress = 对拍：用正确答案检验你的程序，把出错的数据缩到最小并加以解释。
about-pack = 生成带答案的测试数据包，可直接用于洛谷、Hydro、Kattis、DOMjudge 或 oj。
arg-source = 你的程序，可以是 C、C++、Rust、Python 或 Java。它以你的身份运行，没有沙箱
arg-command = 也可以在 -- 之后给出一条要运行的命令
arg-stress-count = 小数据之后再测多少组随机数据（默认：1000）
arg-pack-count = 生成多少个测试点（默认：20）
arg-per-file = --cases 允许多组数据时，每份输入包含几组（默认：10）；也可用于 --both-roles（默认：至多 4000）
arg-time-limit = 程序每次运行的时限（默认：2）
arg-files = 程序从 NAME.in 读入、向 NAME.out 输出，或从 IN 读入、向 OUT 输出（如使用 freopen）
arg-first-move = 在 --answer move 下只接受第一个必胜走法
arg-bits = league：提问和回答的比特数（默认：够用的最小值）
arg-grader = escape：为 IOI 2017 练习题 Coins 的两个 C++ 函数补上 coins.h 和 main
arg-against = 另一个程序，在搜索算不动的数据范围内提供答案
arg-save = 把出错的输入写入 FILE
arg-for = 按哪个评测系统的格式生成
arg-pack-output = 要写入的 zip 文件；用于 oj 时为文件夹，用于 kattis 时两者均可
arg-budget = 对拍的总时长，到时即停并报告进度（默认：30；指定 --seed 时不限）
arg-stress-samples = 先用样例 DIR/*.in 和 *.out 核对题目文件和程序
arg-stress-memory-limit = 程序的内存限制（默认：不限）
arg-pack-memory-limit = 写进数据包的内存限制（默认：256）
arg-title = 题目名称，用于 Hydro 和 Kattis（默认：游戏的名字）
arg-solution = 正确的程序（标程）：它必须通过所有测试点，搜索算不动时由它提供答案
arg-validator = 输入校验器：对每份输入都要返回 42（Kattis 之外也可以返回 0）
arg-strong = 挑选更强的数据：含连续段、相等值和极端值，且各种规模下答案都有变化
arg-any-move = 使用 --answer move 时，借助 checker 接受任何必胜走法
arg-both-roles = escape 和 league：出成通信题，每个角色运行一次程序，接受任何可行的策略（Hydro 和 Kattis）
arg-kill = 寻找一组能卡掉这个错误程序的小数据，加为测试点；可重复使用
examples-stress =
    surewin stress problem.py sol.cpp
    surewin stress problem.py --samples test
    surewin stress monks sol.cpp
    surewin stress nim sol.py --cases counted --sized
    surewin stress league --bits 1,1 -- ./talk
    surewin stress escape coins.cpp --grader ioi
    surewin stress game.py fast.cpp --size 1e9 --against other.cpp
examples-pack =
    surewin pack problem.py --for luogu -o tests.zip --solution std.cpp
    surewin pack monks --for luogu -o monks.zip --kill wrong.cpp
    surewin pack game.py --for oj -o test --size 1e9 --solution std.cpp
    surewin pack nim --for kattis -o nim --answer move --any-move --solution std.cpp
    surewin pack escape --both-roles --for hydro -o escape.zip
examples-serve =
    surewin serve --open
    surewin serve --host 0.0.0.0 --port 8000
about-serve = 在浏览器中学习和练习，可以自己用，也可以全班一起用。
arg-open = 在浏览器中打开训练器
arg-port = 端口，0 表示任选一个空闲端口（默认：8606，被占用则顺延）
arg-host = 监听的地址；0.0.0.0 表示同一网络中的所有人都能访问（默认：127.0.0.1，仅限本机）
arg-prove-game = `surewin list` 中的名称（参数写在冒号之后），或谜题文件。规则文件没有可供证明的公式
arg-win = 先手胜时输出的文字。文字里有逗号时，与 --loss 一起代替 --words
arg-loss = 先手负时输出的文字
arg-draw = 平局时输出的文字
arg-from = 局面中最小的数。设为 0 时，全为 0 的局面也会出现
arg-fix = 把一个参数固定为某个值；可以重复使用
arg-ignore-case = 表示胜负的词不区分大小写
