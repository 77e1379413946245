rules-too-long = a rules file can have at most { $limit } bytes
rules-no-moves = the file defines no function `moves`; write `def moves(n):` and yield each position that a move can leave, or `left` and `right` if the players have different moves
rules-no-parameters = `moves` needs at least one ordinary parameter, since its parameters are the position
rules-wrong-arity = `{ $name }` must take { $wanted } { $wanted ->
    [one] argument
   *[other] arguments
  }
rules-outcome-in-score = a scoring game is decided by its points, so it cannot have `outcome`; yield no move where play is over
rules-bad-play = PLAY is { $found }, but must be "normal", "misere", "partisan", "score" or "minimax"
rules-bad-outcome = `outcome` returned { $found }, but must return WIN, LOSS, DRAW or None
rules-bad-write = `write` returned { $found }, but must return a string
rules-while-expanding = This happened at the position { $position }
rules-annotate-row = If the position is a row of numbers, say so: def moves({ $name }: tuple[int, ...])
yield-wrong-arity = { $found } is no position, since `moves` has { $arity } parameters; yield a tuple of { $arity } values
yield-not-row = { $found } is no position, since the parameter of `moves` is a tuple; yield a tuple or a list
yield-nested = `{ $found }(...)` stands where a plain position is needed; it can only be a whole move
yield-gain-unscored = `gain` needs a scoring game; add PLAY = "score"
yield-split-refused = `split` needs normal or misère play and no `outcome`; keep all the parts in one position instead
position-bad-type = a position cannot hold a { $kind }; use numbers, strings, tuples, lists and sets, converting with tuple(...) if need be
position-too-deep = a position can nest at most { $limit } deep
position-too-large = one position can take at most { $limit } KB
rules-too-many-parameters = `moves` can have at most { $most } parameters; put the numbers in one tuple
expression-bad-value = the expression gives { $found }, but must give a whole number, True or False
expression-in-file = That line is in the rules file.
expression-bad-names = an expression cannot have parameters named { $names }
rules-move-dropped = the result of `{ $name }(...)` is thrown away, so it makes no move
rules-yield-it = Write `yield { $name }(...)`.
rules-play-misspelt = `{ $found }` has no effect; did you mean `PLAY`?
rules-use-split = If a move leaves several independent heaps, write `yield split(a, b)`; a plain tuple is one position.
rules-not-def = `{ $name }` must be written with `def` or `lambda`; if it is not meant as a rule of the game, give it another name
rules-unsteady = these rules give different moves for one position
rules-unsteady-outcome = these rules give different outcomes for one position
rules-unsteady-advice = The rules must depend on the position alone. Look for a global that they change, such as a set of positions already seen or an iterator that gets used up. The search remembers positions by itself.
rules-game-no-name = GAME is { $found }, but must be the name of a built-in game, such as "nim"
rules-game-unopened = GAME is { $found }: { $cause }
rules-game-bad-play = with GAME, PLAY can only be "normal" or "misere"
rules-game-with-outcome = a built-in game has its own endings, so `outcome` cannot go with GAME; write `moves` in place of GAME
solver-no-grundy = this game has no Grundy values, which need `moves`, normal play and no `outcome`; ask `wins` or `verdict`, or `value` if it has `left` and `right`
solver-no-score = this game has no score, which needs PLAY = "score" or "minimax"; ask `wins` or `verdict`
solver-grundy-repeats = play can repeat from { $position }, so it has no Grundy value; ask `verdict`
solver-too-many = `{ $function }` takes the arguments of `moves({ $names })`, but got { $given }
solver-too-many-parts = `{ $function }` takes the arguments of `moves({ $names })`, but got { $given }; for independent parts, write { $function }(split(...))
solver-missing = `{ $function }` takes the arguments of `moves({ $names })`, but `{ $name }` is missing
solver-keyword = `{ $function }` takes the arguments of `moves({ $names })`, and `{ $name }` is none of them
solver-not-row = `{ $function }` got { $found }, but the parameter of `moves` is a tuple; give a tuple or a list
solver-not-number = `{ $function }` takes the whole numbers of a built-in game's position, but got { $found }
solver-number-too-large = { $found } is out of range; a built-in game takes numbers from 0 to 10^18
solver-game-no-sums = this built-in game is not played as a sum; give `{ $function }` the numbers of one position, without `split`
solver-too-many-moves = this position has { $count } winning moves, but `winning_moves` can list at most { $most }
position-float = a position cannot hold the float { $found }; divide with `//`, or round with int(...)
position-big = the numbers in a position must fit in 64-bit integers; for a wider set of bits, use a tuple or a frozenset
position-infinite = a position cannot hold an infinite float, even as a default; use a large integer, such as `10**18`
rules-no-payoff = PLAY = "minimax" needs `def payoff({ $names }):`, which returns what the first player gets when no move is left
rules-bad-payoff = `payoff` returned { $found }, but must return a whole number that fits in 64 bits
rules-one-side = a game without `moves` needs both `left` and `right`; a side that never moves returns []
rules-sides-need-normal = with `left` and `right`, whoever cannot move loses, so there can be no other PLAY and no `outcome`; for those, write `moves` with the turn as a parameter, and PLAY = "partisan"
solver-no-value = this game has no partisan values, which need `left` and `right` in place of `moves`; ask `grundy` or `wins`
solver-no-length = a game with scores has no winner to hurry, and so no length; ask `score`
value-no-number = the value { $name } is not a number
value-bad-operand = a game's value adds to and compares with another, or with a number such as 3 or 0.75, but not { $found }
expression-no-fraction = the expression gives { $found }, but must give a number such as 3 or 3 / 4
