rules-too-long = 规则文件不能超过 { $limit } 字节
rules-no-moves = 文件中没有定义函数 `moves`；请写 `def moves(n):`，并用 yield 给出每一步能走到的局面
rules-no-parameters = `moves` 至少要有一个普通参数，因为它的参数就是局面
rules-wrong-arity = `{ $name }` 应当接受 { $wanted } 个参数
rules-outcome-in-score = 计分游戏由得分决定胜负，不能定义 `outcome`；在终局处不给出任何走法即可
rules-bad-play = PLAY 的值是 { $found }，但只能是 "normal"、"misere"、"partisan" 或 "score"
rules-bad-outcome = `outcome` 返回了 { $found }，但只能返回 WIN、LOSS、DRAW 或 None
rules-bad-write = `write` 返回了 { $found }，但应当返回字符串
rules-while-expanding = 出错时的局面是 { $position }
rules-annotate-row = 如果局面是一行整数，请写明类型：def moves({ $name }: tuple[int, ...])
yield-wrong-arity = { $found } 不是局面：`moves` 有 { $arity } 个参数，请给出含 { $arity } 个值的元组
yield-not-row = { $found } 不是局面：`moves` 的参数是元组，请给出元组或列表
yield-nested = 这里需要普通的局面，却得到了 `{ $found }(...)`；它只能用作完整的一步
yield-gain-unscored = `gain` 只能用于计分游戏；请加上 PLAY = "score"
yield-split-refused = `split` 只能用于没有 `outcome` 的正常游戏或反常游戏；请改为把各部分放在同一个局面里
position-bad-type = 局面中不能含有 { $kind }；请使用整数、字符串、元组、列表和集合，必要时用 tuple(...) 转换
position-too-deep = 局面最多只能嵌套 { $limit } 层
position-too-large = 单个局面不能超过 { $limit } MB
