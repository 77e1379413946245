// The shapes of crates/trainer/README.md.

/** @typedef {"win" | "loss" | "draw"} Result */

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {string[]} examples
 * @property {string} title
 * @property {string} summary
 * @property {"game" | "puzzle"} kind
 * @property {{game: string, size: number | null, length: number | null}[]} levels
 * @property {Board | null} board
 * @property {boolean} solved
 */

/**
 * @typedef {{lower: number, upper: number, gap: number, bits: string}} Pair
 * @typedef {{kind: "staircase", lowest: number, highest: number, monks: number[], pairs: Pair[]}} Staircase
 * @typedef {{kind: "heaps", sizes: number[], look: "piles" | "rows" | "stairs", largest: number, names: string[]}} Heaps
 * @typedef {{kind: "cells", patches: {name: string | null, rows: string[][]}[]}} Cells
 * @typedef {{kind: "strip", length: number, coins: number[]}} Strip
 * @typedef {{kind: "grid", columns: number, rows: number, piece: [number, number]}} Grid
 * @typedef {{kind: "heads", columns: [number, number], rows: [number, number] | null, heads: number[][]}} Heads
 * @typedef {{kind: "graph", first_edges: number[][], edges: number[][], token: number | null}} Graph
 * @typedef {{weight: number, squares: number[], down: number, bit: number}} Region
 * @typedef {{number: string, bits: string}} Team
 * @typedef {Staircase | Heaps | Cells | Strip | Grid | Heads | Graph | Coins | League} Board
 */

/**
 * @typedef {object} Coins
 * @property {"coins"} kind
 * @property {string} coins
 * @property {number} columns
 * @property {number | null} target
 * @property {number | null} flipped
 * @property {number | null} named
 * @property {Region[]} regions
 * @property {number} value
 * @property {number} spells
 */

/**
 * @typedef {object} League
 * @property {"league"} kind
 * @property {string} teams
 * @property {number} width
 * @property {[Team, Team] | null} played
 * @property {Team | null} winner
 * @property {{bits: string, place: number} | null} question
 * @property {number | null} reply
 * @property {Team | null} named
 */

/**
 * @typedef {{kind: "text" | "number" | "bits", text: string, marked?: string}} Cell
 * @typedef {{kind: "plain" | "marked" | "total" | "omitted", cells: Cell[]}} Row
 * @typedef {{type: "table", header: string[], rows: Row[]}} Table
 * @typedef {{type: "heading" | "text", text: string} | Table | {type: "board", board: Board}} Block
 */

/**
 * @typedef {object} Choice
 * @property {string} text
 * @property {string | null} leaves
 * @property {string | null} words
 * @property {string[][]} picks
 * @property {string | null} mirrored
 * @property {string[][]} touches
 * @property {number | null} length
 * @property {Result | null} result
 * @property {string | null} value
 */

/**
 * @typedef {object} Setup
 * @property {string} game
 * @property {boolean} [misere]
 * @property {string} [position]
 * @property {number} [seed]
 * @property {number} [size]
 * @property {number} [length]
 * @property {string} [opponent]
 * @property {string} [role]
 * @property {boolean} [teach]
 */

/** @typedef {Setup | {rules: Rules, position: string} | {rules: Rules, plan: string, role?: string, seed: number}} AnySetup */

/** @typedef {{submit: string} | "hint"} Action */

/**
 * @typedef {object} Round
 * @property {string} game
 * @property {"start" | "hint" | "refused" | "correct" | "mistake"} reception
 * @property {"open" | "won" | "lost" | "drawn"} status
 * @property {Block[]} rules
 * @property {Block[]} feedback
 * @property {Block[]} scene
 * @property {string | null} prompt
 * @property {number} hints
 * @property {number} mistakes
 * @property {boolean} has_scores
 * @property {string | null} position
 * @property {Board | null} board
 * @property {Choice[] | null} choices
 * @property {{by: "learner" | "opponent", choice: Choice, after: Board | null}[]} plies
 * @property {Board | null} first_board
 * @property {Block[]} overlay
 */

/**
 * @typedef {object} Rehearsal
 * @property {Coins} before
 * @property {Coins} after
 * @property {boolean} survives
 * @property {number[]} names
 * @property {Block[]} working_a
 * @property {Block[]} working_b
 */

/**
 * @typedef {{source: string, settings?: Record<string, string>}} Rules
 * @typedef {{from?: number, to?: number, through?: number, length?: number, fixed?: Record<string, string>}} Range
 * @typedef {{rules: Rules} & Range} Study
 * @typedef {{name: string, summary: {en: string, zh: string}, source: string, input?: string}} Example
 * @typedef {{states: number, done: number, total: number}} Progress
 * @typedef {"lose" | "grundy" | "score" | "value"} Claim
 * @typedef {{kind: Claim, lines: string[], status: "proved" | "checked", words: string, python: string | null, cpp: string | null}} Finding
 */

/**
 * @typedef {object} Outline
 * @property {boolean} is_problem
 * @property {boolean} is_puzzle
 * @property {Loaded["constants"]} constants
 * @property {string[]} needed
 */

/**
 * @typedef {object} Output
 * @property {string} output
 * @property {boolean} is_cut
 * @property {boolean} has_choices
 * @property {string[]} notes
 * @property {string} printed
 */

/**
 * @typedef {object} Loaded
 * @property {string[]} parameters
 * @property {"normal" | "misere" | "partisan" | "conway" | "score" | "minimax"} play
 * @property {{name: string, value: string}[]} constants
 */

/**
 * @typedef {object} Values
 * @property {"grundy" | "outcome" | "score" | "value" | "class"} answer
 * @property {Loaded["play"]} play
 * @property {string[]} axes
 * @property {boolean} has_length
 * @property {number} from
 * @property {number} to
 * @property {string[]} positions
 * @property {(string | null)[]} values
 * @property {number[]} losing
 * @property {string} printed
 */

/**
 * @typedef {object} Findings
 * @property {(Finding & {expr: string})[]} formulas
 * @property {Finding[]} recurrences
 * @property {{kind: string, title: string, lines: string[], examples: string | null}[]} hints
 * @property {string | null} note
 */

/**
 * @typedef {object} Plan
 * @property {false} is_run_twice
 * @property {boolean | null} sure
 * @property {string} survival
 * @property {boolean} optimal
 * @property {boolean} is_open
 * @property {boolean} is_cut_short
 * @property {string[]} verdict
 * @property {Block[]} blocks
 * @property {Block[]} tables
 * @property {boolean} lacks_tables
 * @property {string[]} roles
 * @property {string | null} plan
 */

/**
 * Each operation's request, and its response.
 * @typedef {object} Operations
 * @property {[{}, {games: Entry[]}]} catalogue
 * @property {[AnySetup & {actions?: Action[], analysis?: boolean, overlay?: boolean}, Round]} round
 * @property {[{game?: string, rules?: Rules, position: string}, {headline: string[], blocks: Block[]}]} explain
 * @property {[{game: string, size?: number, length?: number}, {blocks: Block[], facts: Record<string, string | number | boolean | null>}]} prove
 * @property {[{size: string, seed?: number, coins?: string, target?: number, flip?: number, named?: number}, Rehearsal]} rehearse
 * @property {[{names: number[]}, {boards: {coins: string, neighbours: number[], missing: number[], spells: number}[], cases: number, saved: number}]} codebook
 * @property {[{teams: number, questions: number[][]}, {patterns: string[], matches: number, undecided: [number, number][], most_teams: number}]} questions
 * @property {[{bytes: string}, {source: string, notes: string[]}]} decode
 * @property {[{rules: Rules}, Outline]} outline
 * @property {[{rules: Rules, input: string}, Output]} run
 * @property {[{rules: Rules}, (Plan | {is_run_twice: true}) & {printed: string}]} plan
 * @property {[{rules: Rules}, Loaded]} load
 * @property {[Study & {answer?: Values["answer"]}, Values]} table
 * @property {[Study, Findings]} formulas
 * @property {[Study & {kind: Claim, expr: string}, {counterexample: string | null, sentences: string[]}]} check
 */

/**
 * One view of a game, at `#/NAME/ID`.
 * @typedef {object} Tab
 * @property {string} id
 * @property {() => string} title
 * @property {(entry: Entry, params: URLSearchParams, left: AbortSignal) => Node | Promise<Node>} draw
 */

/**
 * How to follow long work. Aborting the signal stops the engine too.
 * @typedef {{signal: AbortSignal, onProgress: (progress: Progress) => unknown}} Watch
 */

/**
 * Gives the answer to a request, which may be a refusal. It fails if the engine cannot be reached.
 * @typedef {(request: {op: string, lang: string}, watch?: Watch) => Promise<any>} Engine
 */

export {};
