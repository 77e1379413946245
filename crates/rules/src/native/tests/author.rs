//! Writes seeded rules files, most of which the native back end supports.

const HEAD: &str = "
from bisect import bisect, bisect_left
from math import isqrt, gcd
from itertools import product, combinations
K, ROW, WORD, ON = 5, [4, -1, 6], 'ab+é', {1, 2, 9}
PAIRS, NEXT = ((0, 1), (2, -1)), {0: (1, 2), 1: (), 2: (7,)}
def pick(p, q=3):
 if p > q: return p - q
 return q
def upto(p):
 for k in range(p % 4):
  if k == 2: return
  yield k
 yield 9
def evens(p): return [k for k in range(p % 7) if k % 2 == 0]
def grown(r):
 out = []
 for k in r: out.append(k + 1)
 return out
def kept(f): return [k for k in range(4) if f(k)]
def push(r, p):
 r.append(p)
 return p
def calls():
 return [(3, 0, (2, 0, 1), 'ab+'), (-2, 7, (5,), 'é++-b'), (8, 1, (1, 1, 4, -3, 2), 'b'), (0, 2, (), '')]
";

/// In a form, each of these marks stands for one of its forms, or for a leaf when it is deep enough.
#[rustfmt::skip]
const KINDS: &[(char, &[&str], &[&str])] = &[
    ('#', &["@", "@", "@", "@", "0", "1", "2", "7", "(-3)", "K", "len(t)", "ROW[-1]"], &[
        "(# + #)", "(# - #)", "(# * #)", "(# // 3)", "(# // 4)", "(# % -4)", "(# % 8)", "(# // (# | 1))",
        "(# % (# | 1))", "(# ^ #)", "(# & #)", "(# >> 1)", "(# >> abs(#))", "(# << # % 5)", "(# ** 2)",
        "(2 ** (# % 70))", "(-#)", "(~#)", "min(#, #)", "max(#, #, #)", "abs(#)", "(# if ? else #)",
        "isqrt(abs(#))", "gcd(#, #)", "int(abs(#) ** 0.5)", "(# and #)", "(# or #)", "(# + (?))",
        "len(£)", "len(¥)", "len(§)", "(£ + (4,))[# % 1 - 1]", "(§ + [#, 2])[# % 3 - 2]", "sum(¶)",
        "max((0, *¶))", "min(k + # for k in (1, *¶))", "sum(1 for k in ¶ if ?)", "£.count(#)",
        "¥.count('+')", "¥.count(¥)", "¥.find(¥)", "¥.find(¥, #)", "pick(#)", "pick(q=#, p=#)",
        "push(l, #)", "(lambda k: k + #)(#)", "(#).bit_length()", "(#).bit_count()", "divmod(#, 3)[1]",
        "ord((¥ + 'z')[0])", "(# * 2 ** 60 // 2 ** 59)", "PAIRS[# % 2][# % 2]",
        "bisect(§, #)", "bisect_left(£, #)", "(# ** (# % 4))", "bin(#).count('1')", "int(str(#)[-1])",
    ]),
    ('?', &["@ < @", "@ == 1", "@ >= 2", "@", "True", "s", "l"], &[
        "# < #", "# <= #", "# == #", "# != #", "# >= #", "# > #", "# < # <= #", "(not ?)",
        "(? and ?)", "(? or ?)", "(? or ? or ?)", "£ == £", "£ < £", "§ >= §", "§ != §", "£ == §",
        "¥ == ¥", "¥ <= ¥", "¥ == '++'", "¥ in ¥", "'+' in ¥", "# in £", "# not in §", "# in ON",
        "(#, #) in PAIRS", "(#, #) != (#, #)", "any(k > # for k in ¶)", "all(¶)", "bool(£)",
        "¥.startswith(¥, #)", "¥.startswith('+')", "¥.endswith(¥)", "# is None",
        "# in {#, 2}", "# not in range(#, #)", "# in NEXT", "(#, ¥) < (#, ¥)",
    ]),
    ('£', &["t", "t", "u", "()", "(1, 2)"], &[
        "(#,)", "(#, #, #)", "(£ + £)", "(£ + (#,) + £)", "£[#:]", "£[:#]", "£[#:#]", "£[::-1]",
        "£[#::2]", "tuple(¶)", "tuple([# for k in ¶])", "(*¶, #)", "(£ * (# % 3))", "(£ if ? else £)",
        "NEXT[# % 3]", "NEXT.get(#, (5,))", "min(£, £)", "(£ or £)",
    ]),
    ('§', &["l", "l", "m", "[]", "ROW[:]"], &[
        "[#, #]", "(§ + §)", "§[#:]", "§[#:#]", "§[::-1]", "list(¶)", "§.copy()", "([#] * (# % 4))",
        "[k + # for k in ¶ if ?]", "[j - k for k in ¶ for j in ¶]", "sorted(¶)", "evens(#)", "grown(¶)",
        "sorted(§, reverse=True)", "[*¶, *¶]", "(§ if ? else §)",
    ]),
    ('¥', &["s", "s", "w", "''", "'+'", "'+-'", "WORD"], &[
        "(¥ + ¥)", "(¥ + '-' + ¥)", "¥[#:]", "¥[#:#]", "¥[::-1]", "(¥ + 'b')[# % 1]", "(¥ * (# % 3))",
        "str(#)", "f'{w}|{@}'", "''.join(c for c in ¥ if c != 'b')", "¥.join([¥, ¥])", "¥.join(¥)",
        "¥.replace('+', ¥)", "¥.split('+')[0]", "''.join(sorted(¥))", "(¥ if ? else ¥)", "max(¥, ¥)",
        "''.join(reversed(¥))", "'/'.join(map(str, ¶))",
    ]),
    ('¶', &["t", "l", "range(3)", "ROW", "range(@ % 5)"], &[
        "£", "§", "range(# % 4, # % 9)", "range(# % 7, -1, -2)", "range(# % 5, # % 6, # % 5 * 2 - 3)",
        "reversed(£)", "reversed(range(# % 5))", "upto(#)", "evens(#)", "(k * # for k in ¶ if ?)",
        "map(abs, ¶)", "map(lambda k: k - #, ¶)", "ON", "[j * k for j, k in enumerate(¶, 1)]",
        "(j + k for j, k in zip(£, §))", "(j - k for j, k in product(£, range(2)))",
        "(j ^ k for j, k in combinations(§, 2))", "kept(lambda k: ?)",
    ]),
    ('¤', &["#", "(#, ¥)"], &[
        "#", "£", "§", "¥", "(#, £)", "[¥, §]", "split(#, #)", "split(*¶)", "gain(#, £)", "(bool(?), None)",
        "named(@, ¥)",
    ]),
];

#[rustfmt::skip]
const SIMPLE: &[&str] = &[
    "→", "→", "→", "@ = #", "@ += #", "@, @ = #, #", "t = £", "u = £", "u += £", "s = ¥", "w += ¥", "m = §",
    "l = §", "m = l", "l.append(#)", "m += ¶", "l.extend(£)", "if l: l[# % len(l)] = #", "if m: m[-1] -= #",
    "if l: @ = l.pop()", "if m: del m[0]", "l.insert(#, #)", "l[#:#] = £", "m.sort()", "l.reverse()",
    "if @ in l[:0] or 1 in l: l.remove(1)", "@, *m = £ + (1,)", "*m, @, @ = § + [1, 2]",
    "c = list(s + 'a'); c[# % len(c)] = ¥; s = ''.join(c)", "g = [[#], l]; g[# % 2].append(#); m = g[0]",
];

#[rustfmt::skip]
const COMPOUND: &[&str] = &[
    "if ?:$", "if ?:$\nelse:$", "if ?:$\nelif ?:$\nelse:$", "for @ in ¶:$", "for @ in tuple(¶):$\nelse:$",
    "for @, @ in (#, #), (#, #):$", "for @, @ in PAIRS:$", "for @, w in enumerate(¥):$",
    "for @ in range(5):$\n if ?: break\n if ?: continue\n →\nelse:$",
    "for @ in upto(#):\n if ?: continue\n if ?: break$",
    "for @ in evens(#):\n if ?: break$",
    "z = 0\nwhile z < 6 and ?:\n z += 1\n if ?: continue\n if ?: break\n →\nelse:$",
];

pub struct Author {
    state: u64,
    /// The statements that make moves.
    makes: &'static [&'static str],
}

impl Author {
    pub fn file(seed: u64) -> String {
        let (makes, end): (&[_], _) = match seed % 4 {
            0 => (&["out.append(¤)"], "return out"),
            1 => (&["m.append(#)"], "return [# for k in ¶] + § + m"),
            _ => (&["yield ¤", "yield ¤", "yield from ¶"], "yield a, b, x, y, t, u, l, m, s, w"),
        };
        let mut author = Self { state: seed, makes };
        let start = "x = y = 1\n u, l, m, w = (3,), list(t), [], 'a'\n out = []";
        let body = [author.block(1), author.block(1), author.write(&["\n→"], 2, 1)].concat();
        format!("{HEAD}def moves(a, b, t, s):\n {start}{body}\n {}\n", author.write(&[end], 1, 1))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.state = self.state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.state >> 33) as usize % bound
    }

    /// Picks a form, and also fills in its variables `@`, moves `→` and blocks `$`.
    fn write(&mut self, forms: &[&str], depth: usize, indent: usize) -> String {
        let mut text = String::new();
        for mark in forms[self.below(forms.len())].chars() {
            text += &match (mark, KINDS.iter().find(|kind| kind.0 == mark)) {
                (_, Some((_, leaves, _))) if depth == 0 || self.below(4) == 0 => {
                    self.write(leaves, 0, 0)
                }
                (_, Some((_, _, forms))) => self.write(forms, depth - 1, 0),
                ('@', _) => ["a", "b", "x", "y"][self.below(4)].to_owned(),
                ('→', _) => self.write(self.makes, 3, 0),
                ('$', _) => self.block(indent + 1),
                ('\n', _) => format!("\n{}", " ".repeat(indent)),
                _ => mark.to_string(),
            };
        }
        text
    }

    fn block(&mut self, indent: usize) -> String {
        let statement = |_| {
            let forms = if indent < 3 && self.below(3) == 0 { COMPOUND } else { SIMPLE };
            format!("\n{}{}", " ".repeat(indent), self.write(forms, 2, indent))
        };
        (0..2).map(statement).collect()
    }
}
