## Commands

about-surewin = Solve, explain, prove and practise games and puzzles that have a strategy that cannot fail.
about-list = List the built-in games and puzzles, and the example files.
about-new = Start a file for your own game, puzzle or contest problem, in a few lines of Python.
about-solve = Say who wins, with which move, and why; or answer a problem file's input.
about-play = Practise in the terminal, with hints and undo.
about-prove = Give the argument for a strategy and check it, or find out whether a puzzle file has a sure plan.
about-gen = Write seeded test data that `solve` reads back.
about-table = Print the Grundy values, outcomes or scores of many positions, or a puzzle file's plan.
about-guess = Find a formula for the Grundy values, the scores, the losing positions or a puzzle file's plan, or test your own.
about-completions = Print a completion script for a shell.

## Arguments that mean the same everywhere

arg-help = Show this help
arg-version = Show the version
arg-lang = The language (default: the system's)
arg-game = A name from `surewin list`, with any parameters after a colon, or a rules, problem or puzzle file (*.py)
arg-set = Change a constant of the rules file; may be repeated
arg-encoding = The encoding of the rules file and the input, such as gbk (default: UTF-8, or a guess)
arg-format = Explained text (the default), a judge's bare answers, or JSON
arg-input = Read the cases, or a problem file's input, from FILE (- is standard input)
arg-output = Write to FILE, whole or not at all
arg-force = Replace a file that exists
arg-cases = One position (the default in a game), positions until the input ends, a count and then the positions, or positions until one of zeros
arg-sized = Each position starts with its length
arg-answer = Who wins (the usual default), the first winning move or -1, the Grundy value, the number of winning moves, the best margin, the number of moves played, or a partisan position's value or class
arg-words = What to print when the mover wins, loses or draws (default: first,second,draw)
arg-role = In a puzzle, answer as one partner alone
arg-size = The largest number in a position; with a problem file, a cap on every draw
arg-length = The most numbers in a position
arg-seed = The same seed gives the same result (default: a new one, which is reported)
arg-max-states = Stop a search at N positions (default: 50000000)
arg-max-memory = Stop a search at this much memory (default: 2048)
arg-timeout = Stop long work after this time (default: never)
arg-max-steps = Stop a rules file after N steps on one position (default: 500000000)
arg-max-depth = Stop a rules file whose calls nest N deep (default: 200000)
arg-effort = For a puzzle file, search N times as long for a better plan (default: 1, which is at most about 20 s)

## Arguments of one command

arg-list-format = Text for people (the default), bare names, or a JSON object a line
arg-new-file = The file to write, whose name ends in .py
arg-new-problem = Start a problem file, which also reads the problem's input, prints its output and generates tests
arg-new-like = Copy an example from `surewin list` (default: a commented starter)
arg-solve-position = The position (default: read -i FILE, or else standard input, which a problem file's `main` answers)
arg-solve-plot = Draw a partisan position's thermograph in a .svg or .png file
arg-play-position = The position to start from (default: seeded ones)
arg-play-size = The largest number in a position
arg-play-rounds = How many rounds to play (default: 5, or 1 from a given position)
arg-play-role = In a puzzle, which partner you are: a or b, or a role of a puzzle file (default: both, which is each in turn)
arg-play-opponent = A perfect opponent (the default) punishes every mistake; a forgiving one shows how it could, then hands the game back
arg-prove-size = The largest number in the positions checked
arg-prove-length = The most numbers in the positions checked
arg-prove-seed = Picks the cases where there are too many to check them all (default: 0)
arg-gen-count = How many cases to write (default: 1); more than one implies --cases many. Not for a problem file
arg-table-from = The least number in a position (default: 0)
arg-table-to = The largest number in a position, or the largest size for `positions` (required for a game)
arg-table-length = The most numbers in a tuple (default: 4)
arg-table-wrap = Fold one parameter into rows of K, so that a period lines up
arg-table-plot = Draw the table in a .svg or .png file
arg-table-format = A grid for people (the default), bare values, or a JSON object a position
arg-table-answer = What to tabulate (default: Grundy or partisan values if the game has them, or else scores or outcomes)
arg-guess-lose = Test an expression that should be true just where the mover loses
arg-guess-grundy = Test an expression for the Grundy value
arg-guess-score = Test an expression for the score
arg-guess-value = Test an expression for a partisan value that is a number
arg-guess-using = Let formulas use this expression too; it may call the file's functions (repeatable)
arg-guess-emit = Print only the best formula, as a function to paste
arg-guess-from = The least number in a position (default: 0)
arg-guess-to = The largest number in a position (default: as far as a few seconds' work goes)
arg-guess-length = The most numbers in a tuple
arg-guess-format = Text for people (the default), bare formulas or the counterexample, or a JSON object
arg-completions-shell = bash, elvish, fish, powershell or zsh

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
arg-misere = Whoever makes the last move loses
about-stress = Test your program against the right answers, and shrink and explain a case that it fails.
about-pack = Write tests with their answers, ready for Luogu, Hydro, Kattis, DOMjudge or oj.
arg-source = Your program in C, C++, Rust, Python or Java. It is run as you, with no sandbox
arg-command = After --, a command to run instead
arg-stress-count = How many seeded cases follow the small ones (default: 1000)
arg-pack-count = How many tests to write (default: 20)
arg-per-file = The cases in one input, if --cases allows several (default: 10), or with --both-roles (default: up to 4000)
arg-time-limit = The time for one run of a program (default: 2)
arg-files = The program reads NAME.in and writes NAME.out, or reads IN and writes OUT, as with freopen
arg-first-move = Under --answer move, accept only the first winning move
arg-bits = In league, the lengths of question and reply (default: the fewest that suffice)
arg-grader = In escape, supply coins.h and a main for the two C++ functions of IOI 2017's "Coins"
arg-against = A second program, which gives the answers where search cannot reach
arg-save = Write the failing input to FILE
arg-for = The judge whose layout to use
arg-pack-output = The zip file to write; for oj the folder, and for kattis either
arg-budget = Stop after this time, and say how far it got (default: 30, or no limit with --seed)
arg-stress-samples = First hold a problem file, and the program, to the samples DIR/*.in and *.out
arg-stress-memory-limit = Fail a program that uses more memory than this (default: no limit)
arg-pack-memory-limit = The memory limit that the package states (default: 256)
arg-title = The problem's title, for Hydro and Kattis (default: the game's name)
arg-solution = A right program, which must pass the tests, and gives the answers where search cannot reach
arg-validator = A program that must accept each input, by exiting with 42 (or, except for Kattis, 0)
arg-strong = Choose harder cases: runs, ties and extremes, with varied answers at every size
arg-any-move = Under --answer move, accept any winning move, with a checker
arg-both-roles = In escape and league, run the program once for each role, and accept any strategy that works (Hydro and Kattis)
arg-kill = Add a small test that this wrong program fails, if one is found; may be repeated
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
about-serve = Learn and practise in a browser, alone or with a class.
arg-open = Open the trainer in your browser
arg-port = The port, or 0 for any free one (default: 8606, or the next free one)
arg-host = The address to listen on; 0.0.0.0 lets in everyone on the network (default: 127.0.0.1, this computer only)
arg-prove-game = A name from `surewin list`, with any parameters after a colon, or a puzzle file. A rules file has no formula to prove
arg-win = With --loss, replaces --words where a text has a comma
arg-loss = The text for a loss
arg-draw = The text for a draw
arg-from = The least number in a position; 0 also allows a position of nothing but zeros
arg-fix = Hold one parameter at a value; may be repeated
arg-ignore-case = Accept the words for the outcomes in upper or lower case
