## Labels on standard error

label-error = 错误：
label-hint = 提示：
label-note = 说明：
note-seed = 本次的随机种子是 { $seed }，加上 --seed { $seed } 可以重现

## Usage

usage-unknown-command = 没有 `{ $found }` 这个命令
usage-unknown-option = 这里没有 `{ $found }` 这个选项
usage-extra-argument = 多了一个参数 `{ $found }`
usage-negative = 这里不能出现负数；以负号开头的局面请写在 `--` 之后
usage-missing = 缺少参数 { $argument }
usage-no-value = { $option } 需要一个值
usage-needless-value = { $option } 不需要值，却给了 `{ $found }`
usage-bad-value = { $option } 不能是 `{ $found }`，应为{ $expected }
usage-repeated = { $option } 出现了不止一次
usage-conflict = { $option } 不能与 { $other } 同时使用
usage-not-unicode = 有一个参数不是有效的 Unicode 文本
usage-other = 无法解析参数：{ $reason }
usage-suggestion = 是不是想输入 `{ $suggestion }`？
usage-see-help = 用法见 `{ $command } --help`
expected-one-of = 以下之一：{ $choices }
expected-whole = 介于 { $least } 与 { $most } 之间的整数
expected-seconds = 大于 0 的秒数
expected-words = 用逗号隔开的两个或三个不同的词，例如 Yes,No
help-usage = 用法：
help-commands = 命令：
help-arguments = 参数：
help-options = 选项：
help-examples = 示例：

## Files

in-file = { $file }：{ $cause }
cannot-read = 无法读取 { $file }：{ $reason }
cannot-write = 无法写入 { $file }：{ $reason }
file-exists = { $file } 已存在；要覆盖请加上 --force
standard-output = 标准输出
io-not-found = 文件或文件夹不存在
io-permission = 没有权限
io-folder = 这是一个文件夹
io-full = 磁盘已满

## Limits

limit-time = 已达到 { $seconds } 秒的时间上限（--timeout）
progress-states = 已搜索的局面：

## list and solve

list-variants = 其他写法：{ $variants }
solve-case = 第 { $number } 组
solve-end = 输入完毕后，另起一行按 Ctrl-D。
solve-end-windows = 输入完毕后，另起一行按 Ctrl-Z，再按回车。
solve-use-input = 要读取这个文件，请写成 `-i { $file }`

## play

play-words = 随时可以输入：“提示”（或 ?）查看下一条提示，“悔棋”（或“撤销”）收回上一次回答，“帮助”再看一遍这段说明，“退出”结束练习。
play-round = 第 { $number } 局，共 { $rounds } 局
play-not-unicode = 输入的不是 UTF-8 文本。如果终端使用 GBK，请加上 `--encoding gbk` 重新开始。
play-undone = 已收回你上一次的回答。
play-nothing-to-undo = 还没有可以收回的回答。
play-last-chance = 输入“悔棋”收回上一次回答，或按回车结束。
play-score = 当前成绩：{ $played } 局中赢了 { $won } 局，其中 { $unaided } 局独立完成。
play-final-score = 最终成绩：{ $played } 局中赢了 { $won } 局，其中 { $unaided } 局独立完成。

## Figures

stairs-legend = 台阶   （M 是小和尚）
stairs-empty = { $count } 级空台阶
stairs-gap = 间隔 { $size }
stairs-from = 起点
stairs-to = 终点
stairs-above = （上面还有 { $count } 个小和尚）
stairs-below = （下面还有 { $count } 个小和尚）
coins-legend = U 正面，D 反面
coins-target = [ ] 目标：{ $square }
coins-flip = ( ) 翻转：{ $square }
coins-both = { "{ }" } 既是目标也要翻转：{ $square }

## Rules files, new and table

expected-assignment = “名称=值”的形式，例如 K=3
set-needs-file = --set 用于修改规则文件中的常量，而 { $name } 是内置的
rules-file-ending = 规则文件的文件名必须以 .py 结尾
start-file = 要新建规则文件，请运行 `surewin new { $file }`
start-example = { $name } 是一个示例，运行 `surewin new { $file } --like { $name }` 即可得到它的规则文件
example-unknown = 没有 `{ $found }` 这个示例
example-names = 现有的示例：{ $names }
list-examples = 规则文件示例，用 `surewin new 文件名.py --like 名称` 获取：
list-problems = 题目文件示例，还能读入和生成原题格式的数据，获取方法同上：
example-no-problem = 示例 `{ $name }` 不是题目文件
example-problem-names = 现有的题目文件示例：{ $names }
new-written = 已写入 { $file }。可以试试：
new-problem-written = 已写入 { $file }。要跑样例，运行这条命令后粘贴输入：
new-problem-generate = 生成一份小数据，并求出它的答案：
new-problem-solution = 把你的程序存为 { $solution } 之后，就可以对拍和造数据：
table-of-puzzle = { $name } 是谜题，只有博弈游戏才能打表
table-grundy = SG 值
table-score = 先手的最大分差
table-payoff = 双方都不失误时先手的收益
table-negative = 方括号标出收益为负的局面，共 { $count } 个。
table-count = 必胜走法的数量
table-move = 第一个必胜走法（没有则为 -1）
table-best-move = 第一个最优走法（没有则为 -1）
table-outcome = 胜负：先手必胜（W）、必败（L）或平局（D）
table-outcome-words = 先手的胜负
table-losses = 方括号标出必败态，共 { $count } 个。
table-losses-named = 方括号标出必败态，共 { $count } 个：{ $positions }
table-no-losses = 这些局面中没有必败态。
table-illegal = “-”表示不合法的局面。
table-abridged = 表格有省略，用 --format judge 可以输出全部内容。
table-empty = 这个范围内没有合法的局面。
usage-dashed-position = 这里没有 `{ $found }` 这个选项；以 `-` 开头的局面请写在 `--` 之后
plot-title = { $subject }：{ $values }
plot-win = 先手必胜
plot-draw = 平局
plot-loss = 先手必败
plot-some-loss = 部分必败
plot-positive = 收益为正
plot-zero = 收益为零
plot-negative = 收益为负
plot-some-negative = 部分为负
plot-no-loss = 其他局面
plot-illegal = 不合法
plot-density = 每像素的点数
plot-binned = 每格 { $columns } × { $rows } 个局面
plot-remainder = { $name } 模 { $length }
plot-written = 已写入 { $file }。
plot-ending = 图片的文件名必须以 .svg 或 .png 结尾，而 { $file } 不是
plot-axes = --plot 只能画一个或两个参数，但现在有 { $count } 个未固定：{ $names }
wrap-axes = --wrap 只能折叠一个参数，但现在有 { $count } 个未固定：{ $names }
table-fix-hint = 请固定其余的参数，例如 { $options }。
table-no-axes = { $option } 需要一个在整数范围内变化的参数，但这张表是局面的列表
table-no-axes-hint = 请用 --fix NAME=VALUE 固定每个元组或字符串，并留下一个整数参数。定义了 `positions` 的文件总是得到列表。

## guess

guess-of-puzzle = { $name } 是谜题，只有博弈游戏才能找规律
guess-bad-values = 数据格式与本版本的 Python 包不符
guess-minimax = 在极大极小博弈中，收益为负才算先手必败；若想知道何时收益小于 K，请在 `payoff` 中减去 K
guess-parameters = 猜想是一个关于局面的 Python 表达式，局面的参数为：{ $names }
guess-agreed-before = 在此之前的 { $count } 个局面都符合猜想。
guess-grundy = SG 值（{ $status }）：
guess-score = 得分（{ $status }）：
guess-only-from-one = 只在不含 0 的局面中找到了公式。加上 --from 1 即可输出。
guess-lose = 先手必败当且仅当（{ $status }）：
guess-recurrence = 递推关系（{ $status }）：
guess-further = 要继续检验，可在下面的命令后加上更大的 --to（元组还可加 --length）：
guess-none-advice = 很多游戏本来就没有规律。可以用 `surewin table` 打表观察，用 --using 给搜索提供思路，或用 --lose、--grundy、--score、--value 检验自己的猜想。
guess-no-function = 只找到了无法写成函数的递推关系。去掉 --emit 即可查看。
expected-bits = 提问和回答各自的比特数（都不超过 64），例如 2,1
expected-files = NAME.in 和 NAME.out 中的 NAME，或两个不同的文件名（如 input.txt,output.txt），只能包含字母、数字、_ 和 -
per-file-needs-cases = --per-file 要求一份输入包含多组数据：请加上 --cases many、counted 或 zero-ended；escape 还需要 --role
folder-has-more = { $folder } 里除了测试数据还有别的东西（例如 { $file }），所以不会改动它；请指定一个新的文件夹
second-program-hint = 搜索算不动时，可以调小 --size 或 --length，或者用 { $option } SOURCE 让另一个程序提供答案。
stress-needs-program = 请指定一个要测试的程序：一个源文件，或者 `--` 后面跟一条命令
ioi-needs-escape = --grader ioi 只适用于默认 8 x 8 棋盘的 `escape`（即 IOI 2017 练习题 Coins），不适用于 { $name }
ioi-needs-source = --grader ioi 要和你的函数一起编译，所以请给出一个 C++ 源文件，不要在 `--` 后面写命令
ioi-functions = 使用 --grader ioi 时，文件里不能有 `main`，并且要定义 `std::vector<int> coin_flips(std::vector<int> b, int c)` 和 `int find_coin(std::vector<int> b)`。
ioi-suggestion = 这看起来是 IOI 2017 练习题 Coins 的代码。要补上 coins.h 和 `main`，请运行 `surewin stress escape { $file } --grader ioi`。
ioi-flip-count = coin_flips 返回了 { $count } 个格子，但按最后一个子任务的要求，必须恰好返回一个。
ioi-no-square = { $function } 返回了 { $given }，它不是 0 到 63 之间的格子编号。
ioi-wrong = 目标 c 是 { $target }。coin_flips 翻了 { $flip } 号格，随后 find_coin 却返回了 { $named }。find_coin 在另一个进程里运行，只拿得到棋盘，读不到 coin_flips 设置的任何变量。
verdict-wrong = 答案错误
verdict-timeout = 运行超时
verdict-crash = 运行时错误
verdict-output-limit = 输出超限
verdict-memory = 内存超限
stress-cannot-measure = --memory-limit 只能在 Linux 和 Windows 上使用，不支持当前系统
stress-cut-short = { $seconds } 秒（--budget）内测完的 { $cases } 组互不相同的数据都通过了：最小的 { $all_small } 组中测了 { $small } 组，由种子 { $seed } 生成的 { $count } 组中测了 { $seeded } 组。
stress-try-all = 要测完全部数据
stress-passed = 全部 { $cases } 组互不相同的数据都通过了：最小的 { $small } 组，以及由种子 { $seed } 生成的 { $seeded } 组。
stress-exhausted = 在这样的数据范围内，已经生成不出新的数据了。
stress-failed = { $verdict }（此前通过了 { $passed } 组）。
stress-failed-shrunk = { $verdict }（此前通过了 { $passed } 组）。下面是缩小后的输入。
stress-worked = 正解
stress-saved = 输入已保存到 { $file }。
stress-repeat = 重现方法
pack-written = 已写入 { $file }：由种子 { $seed } 生成的 { $count } 个测试点。
pack-balance = 其中先手必胜 { $won } 组，先手必败 { $lost } 组。
pack-try-strong = 加上 --strong 可能得到更强的数据。
pack-our-strategy = 这些测试点只认 surewin 自己的策略（即 `surewin solve` 所用的那一种），所以题面必须规定使用这种策略。要在 Hydro 或 Kattis 上接受任何可行的策略，请使用 --both-roles。
pack-roles-of-file = --both-roles 只适用于内置的谜题 escape 和 league，不适用于文件 { $name }
pack-fewer = 数量比要求的少，因为在这样的数据范围内已经生成不出新的数据了。
pack-killed = { $name } 过不了 { $test }：{ $verdict }。
pack-survived = 试了 { $cases } 组数据，没有找到能卡掉 { $name } 的。
stress-passed-small = 全部 { $small } 组小数据都通过了。
pack-balance-draws = 其中先手必胜 { $won } 组，先手必败 { $lost } 组，平局 { $drawn } 组。
pack-killed-at-once = 它一组数据都没有通过，请确认格式选项与它的输入输出一致。
serve-no-browser = 未能打开浏览器，请自行打开上面的地址
serve-started = 请在浏览器中打开这个地址。按 Ctrl-C 停止。
serve-shared = 同一网络中的任何人都能使用这个训练器，无需密码
serve-students = 请学生打开 { $url } （防火墙需要放行）
serve-students-choose = 请学生打开下列地址中与他们同一网络的那个（防火墙需要放行）：{ $urls }
serve-no-network = 本机似乎没有连接网络，其他人暂时无法访问
serve-bad-host = `{ $host }` 既不是 IP 地址，也不是计算机名
serve-unknown-host = 找不到名为 `{ $host }` 的计算机
serve-foreign-host = { $host } 不是本机的地址
serve-host-hint = 要在局域网中共享，请写 --host 0.0.0.0；端口写在 --port 之后
serve-port-busy = 端口 { $port } 已被其他程序占用
serve-port-denied = 系统不允许使用端口 { $port }
serve-port-hint = 请用 --port 另选一个，或者去掉 --port 以自动选择空闲端口
serve-cannot-start = 无法启动服务器：{ $reason }
http-foreign-host = 服务器不接受这个主机名；请使用 `surewin serve` 显示的地址
http-foreign-origin = 其他网站的页面不能使用这个服务器
http-not-found = 这个地址没有内容
http-method = 这个地址不支持该 HTTP 方法
http-incomplete = 请求未能及时完整送达
http-too-large = 请求超过了 { $kilobytes } KB
http-not-json = 请求的 Content-Type 必须是 application/json
http-bug = surewin 处理这个请求时出错，这是程序缺陷；详情见服务器的终端
http-busy = 服务器正忙，请稍后再试
http-cancelled = 请求已取消
expected-word = 一行文字
fix-leading-zero = --fix { $name }={ $found } 按整数 { $value } 处理；如果它是字符串，请给参数加上类型标注，如 def moves({ $name }: str)
table-kept-defaults = 这些参数保持默认值：{ $defaults }。可用 --fix 指定别的值。
memory-capped = `ulimit` 限制了本进程的内存；无论 --max-memory 设为多少，搜索都会留出余量，不超过这个限制。
table-length = 胜方尽快取胜、负方尽量拖延时的步数（和局为 -1）
table-value = 局面值（越大对左方越有利）
table-class = 胜者：left、right 表示无论谁先走都是左方、右方胜，first、second 表示先手胜、后手胜
table-cut-values = 较长的局面值已截断，--format judge 会完整输出。
left-is-mover = 这里所说的先手是左方。
guess-value = 局面值（{ $status }）：
plot-no-values = `solve --plot` 画的是温度图，但 { $name } 没有 `left` 和 `right`；其他图请用 `table --plot`
plot-thermograph = 温度图
plot-value = 局面值
plot-temperature = 温度
plot-heat = 均值 { $mean }，温度 { $temperature }
plot-left-wall = 左方先走
plot-right-wall = 右方先走
plot-hottest = 表中温度最高的 { $count } 个值
