//! The names of the built-ins, and the module of each.

use super::{
    Arguments, builtins, callables, combinatorics, constructors, copying, formulas, grids,
    itertools, math, operator, ordered, reals, records, requests, sorting,
};
use crate::value::{Host, Res, Value};

type Implementation = fn(&mut dyn Host, Builtin, Arguments) -> Res<Value>;

macro_rules! builtins {
    ($($module:literal { $($variant:ident $name:literal $implementation:path,)+ })+) => {
        /// A function or type of the library.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Builtin { $($($variant,)+)+ }

        static BUILTINS: &[(Builtin, &str, &str, Implementation)] =
            &[$($((Builtin::$variant, $module, $name, $implementation),)+)+];
    };
}

builtins! {
    "" {
        Abs "abs" builtins::abs,
        All "all" builtins::all_or_any,
        Any "any" builtins::all_or_any,
        Bin "bin" builtins::in_base,
        Hex "hex" builtins::in_base,
        Oct "oct" builtins::in_base,
        Callable "callable" builtins::callable,
        Chr "chr" builtins::chr,
        Divmod "divmod" builtins::divmod,
        Format "format" builtins::format,
        Isinstance "isinstance" builtins::isinstance,
        Iter "iter" builtins::iter,
        Len "len" builtins::len,
        Next "next" builtins::next,
        Ord "ord" builtins::ord,
        Print "print" builtins::print,
        Repr "repr" builtins::represent,
        Ascii "ascii" builtins::represent,
        Sum "sum" builtins::sum,
        Split "split" builtins::split,
        Gain "gain" builtins::gain,
        Named "named" builtins::named,
        Parts "parts" grids::parts,
        Canonical "canonical" grids::canonical,
        NimProduct "nim_product" formulas::nim_product,
        FibonacciTerms "fibonacci_terms" formulas::fibonacci_terms,
        MockTurtles "mock_turtles" formulas::of_game,
        MooreWins "moore_wins" formulas::of_game,
        Hackenbush "hackenbush" formulas::of_game,
        GeographyStarts "geography_starts" formulas::geography_starts,
        Bool "bool" constructors::truth,
        Int "int" constructors::int,
        Str "str" constructors::text,
        Tuple "tuple" constructors::tuple,
        List "list" constructors::list,
        Set "set" constructors::set,
        Frozenset "frozenset" constructors::set,
        Dict "dict" constructors::dict,
        Range "range" constructors::range,
        Type "type" constructors::type_of,
        Enumerate "enumerate" itertools::enumerate,
        Filter "filter" itertools::filter,
        Map "map" itertools::map,
        Reversed "reversed" itertools::reversed,
        Zip "zip" itertools::zip,
        Max "max" sorting::extreme,
        Min "min" sorting::extreme,
        Sorted "sorted" sorting::sorted,
        Pow "pow" math::pow,
        Round "round" math::round,
        Float "float" reals::float,
        BaseException "BaseException" constructors::exception,
        Exception "Exception" constructors::exception,
        ArithmeticError "ArithmeticError" constructors::exception,
        AssertionError "AssertionError" constructors::exception,
        AttributeError "AttributeError" constructors::exception,
        EOFError "EOFError" constructors::exception,
        ImportError "ImportError" constructors::exception,
        IndexError "IndexError" constructors::exception,
        KeyError "KeyError" constructors::exception,
        KeyboardInterrupt "KeyboardInterrupt" constructors::exception,
        LookupError "LookupError" constructors::exception,
        MemoryError "MemoryError" constructors::exception,
        NameError "NameError" constructors::exception,
        NotImplementedError "NotImplementedError" constructors::exception,
        OSError "OSError" constructors::exception,
        OverflowError "OverflowError" constructors::exception,
        RecursionError "RecursionError" constructors::exception,
        RuntimeError "RuntimeError" constructors::exception,
        StopIteration "StopIteration" constructors::exception,
        SystemExit "SystemExit" constructors::exception,
        TypeError "TypeError" constructors::exception,
        UnboundLocalError "UnboundLocalError" constructors::exception,
        ValueError "ValueError" constructors::exception,
        ZeroDivisionError "ZeroDivisionError" constructors::exception,
    }
    "collections" {
        Counter "Counter" constructors::counter,
        Defaultdict "defaultdict" constructors::defaultdict,
        Deque "deque" constructors::deque,
        Namedtuple "namedtuple" records::namedtuple,
    }
    "bisect" {
        Bisect "bisect" ordered::bisect,
        BisectLeft "bisect_left" ordered::bisect,
        BisectRight "bisect_right" ordered::bisect,
        Insort "insort" ordered::bisect,
        InsortLeft "insort_left" ordered::bisect,
        InsortRight "insort_right" ordered::bisect,
    }
    "copy" {
        Copy "copy" copying::copy,
        Deepcopy "deepcopy" copying::copy,
    }
    "heapq" {
        Heapify "heapify" ordered::heapify,
        Heappop "heappop" ordered::heappop,
        Heappush "heappush" ordered::heappush,
        Heappushpop "heappushpop" ordered::exchange,
        Heapreplace "heapreplace" ordered::exchange,
        Merge "merge" ordered::merge,
        Nlargest "nlargest" ordered::extremes,
        Nsmallest "nsmallest" ordered::extremes,
    }
    // What the front end makes of a named tuple's attributes. No program can import them.
    "." {
        Field "field" records::field,
        Replace "_replace" records::replace,
    }
    // What a puzzle file's `judge` is given.
    "." {
        Run "run" requests::forward,
    }
    "functools" {
        Cache "cache" callables::cache,
        LruCache "lru_cache" callables::lru_cache,
        CmpToKey "cmp_to_key" callables::cmp_to_key,
        Partial "partial" callables::partial,
        Reduce "reduce" callables::reduce,
    }
    "itertools" {
        Accumulate "accumulate" itertools::accumulate,
        Batched "batched" itertools::batched,
        Chain "chain" itertools::chain,
        Compress "compress" itertools::compress,
        Count "count" itertools::count,
        Cycle "cycle" itertools::cycle,
        Dropwhile "dropwhile" itertools::dropwhile,
        Filterfalse "filterfalse" itertools::filter,
        Groupby "groupby" itertools::groupby,
        Islice "islice" itertools::islice,
        Pairwise "pairwise" itertools::pairwise,
        Repeat "repeat" itertools::repeat,
        Starmap "starmap" itertools::starmap,
        Takewhile "takewhile" itertools::takewhile,
        Tee "tee" itertools::tee,
        ZipLongest "zip_longest" itertools::zip_longest,
        Combinations "combinations" combinatorics::combinations,
        CombinationsWithReplacement "combinations_with_replacement" combinatorics::combinations,
        Permutations "permutations" combinatorics::permutations,
        Product "product" combinatorics::product,
    }
    "math" {
        Ceil "ceil" math::whole,
        Floor "floor" math::whole,
        Trunc "trunc" math::whole,
        Comb "comb" math::comb,
        Factorial "factorial" math::factorial,
        Gcd "gcd" math::gcd,
        Isqrt "isqrt" math::isqrt,
        Lcm "lcm" math::lcm,
        Perm "perm" math::perm,
        Prod "prod" math::prod,
        Sqrt "sqrt" reals::of_one,
        Cbrt "cbrt" reals::of_one,
        Exp "exp" reals::of_one,
        Log2 "log2" reals::of_one,
        Log10 "log10" reals::of_one,
        Sin "sin" reals::of_one,
        Cos "cos" reals::of_one,
        Tan "tan" reals::of_one,
        Asin "asin" reals::of_one,
        Acos "acos" reals::of_one,
        Atan "atan" reals::of_one,
        Fabs "fabs" reals::of_one,
        Sinh "sinh" reals::of_one,
        Cosh "cosh" reals::of_one,
        Tanh "tanh" reals::of_one,
        Exp2 "exp2" reals::of_one,
        Expm1 "expm1" reals::of_one,
        Log1p "log1p" reals::of_one,
        Degrees "degrees" reals::of_one,
        Radians "radians" reals::of_one,
        Modf "modf" reals::modf,
        Fsum "fsum" reals::fsum,
        Dist "dist" reals::dist,
        Log "log" reals::log,
        MathPow "pow" reals::of_two,
        Atan2 "atan2" reals::of_two,
        Copysign "copysign" reals::of_two,
        Fmod "fmod" reals::of_two,
        Hypot "hypot" reals::hypot,
        Isclose "isclose" reals::isclose,
        Isfinite "isfinite" reals::classify,
        Isinf "isinf" reals::classify,
        Isnan "isnan" reals::classify,
    }
    "operator" {
        Add "add" operator::call,
        Sub "sub" operator::call,
        Mul "mul" operator::call,
        Floordiv "floordiv" operator::call,
        Truediv "truediv" operator::call,
        Mod "mod" operator::call,
        OperatorPow "pow" operator::call,
        Lshift "lshift" operator::call,
        Rshift "rshift" operator::call,
        And "and_" operator::call,
        Or "or_" operator::call,
        Xor "xor" operator::call,
        Iadd "iadd" operator::call,
        Isub "isub" operator::call,
        Imul "imul" operator::call,
        Iand "iand" operator::call,
        Ior "ior" operator::call,
        Ixor "ixor" operator::call,
        Concat "concat" operator::call,
        Neg "neg" operator::call,
        Pos "pos" operator::call,
        Invert "invert" operator::call,
        Inv "inv" operator::call,
        Not "not_" operator::call,
        Truth "truth" operator::call,
        Index "index" operator::call,
        Eq "eq" operator::call,
        Ne "ne" operator::call,
        Lt "lt" operator::call,
        Le "le" operator::call,
        Gt "gt" operator::call,
        Ge "ge" operator::call,
        Is "is_" operator::call,
        IsNot "is_not" operator::call,
        Contains "contains" operator::call,
        CountOf "countOf" operator::call,
        IndexOf "indexOf" operator::call,
        Getitem "getitem" operator::call,
        Setitem "setitem" operator::call,
        Delitem "delitem" operator::call,
        Itemgetter "itemgetter" operator::call,
        Attrgetter "attrgetter" records::attrgetter,
        OperatorAbs "abs" builtins::abs,
    }
    "sys" {
        Stdin "stdin" requests::not_callable,
        Stdout "stdout" requests::not_callable,
        Stderr "stderr" requests::not_callable,
        SysExit "exit" requests::forward,
    }
    "sys.stdin" {
        Read "read" requests::forward,
        Readline "readline" requests::forward,
    }
    "" {
        Input "input" requests::forward,
        Open "open" requests::forward,
        Exit "exit" requests::forward,
        Quit "quit" requests::forward,
        PrintAny "print_any" requests::forward,
        Ask "ask" requests::forward,
        Wins "wins" requests::forward,
        Grundy "grundy" requests::forward,
        Score "score" requests::forward,
        Value "value" requests::forward,
        Length "length" requests::forward,
        Verdict "verdict" requests::forward,
        WinningMoves "winning_moves" requests::forward,
        RandomTree "random_tree" requests::forward,
        RandomGraph "random_graph" requests::forward,
        RandomDag "random_dag" requests::forward,
        RandomParts "random_parts" requests::forward,
    }
    "random" {
        Randint "randint" requests::forward,
        Randrange "randrange" requests::forward,
        Choice "choice" requests::forward,
        Choices "choices" requests::forward,
        Sample "sample" requests::forward,
        Shuffle "shuffle" requests::forward,
        Random "random" requests::forward,
        Uniform "uniform" requests::forward,
        Getrandbits "getrandbits" requests::forward,
        Seed "seed" requests::seed,
    }
}

impl Builtin {
    /// One that needs no import, as the common draws do not.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let draw = || Self::in_module("random", name).filter(|it| *it <= Self::Shuffle);
        Self::in_module("", if name == "IOError" { "OSError" } else { name }).or_else(draw)
    }

    pub(crate) fn in_module(module: &str, name: &str) -> Option<Self> {
        BUILTINS.iter().find(|row| (row.1, row.2) == (module, name)).map(|row| row.0)
    }

    pub(crate) fn names_in(module: &str) -> impl Iterator<Item = &'static str> {
        BUILTINS.iter().filter(move |row| row.1 == module).map(|row| row.2)
    }

    /// Empty for what needs no import.
    pub(crate) fn module(self) -> &'static str {
        BUILTINS[self as usize].1
    }

    #[inline]
    pub(crate) fn name(self) -> &'static str {
        BUILTINS[self as usize].2
    }

    #[inline]
    pub(super) fn implementation(self) -> Implementation {
        BUILTINS[self as usize].3
    }

    /// Whether only the host of a problem file or a puzzle file can answer it.
    pub(crate) fn is_request(self) -> bool {
        (Self::SysExit..=Self::Seed).contains(&self)
    }

    pub(crate) fn is_draw(self) -> bool {
        (Self::RandomTree..=Self::Seed).contains(&self)
    }

    pub(crate) fn is_exception(self) -> bool {
        (Self::BaseException..=Self::ZeroDivisionError).contains(&self)
    }

    /// The class that this class of exceptions derives from.
    pub(super) fn parent(self) -> Option<Self> {
        Some(match self {
            Self::BaseException => return None,
            Self::Exception | Self::KeyboardInterrupt | Self::SystemExit => Self::BaseException,
            Self::OverflowError | Self::ZeroDivisionError => Self::ArithmeticError,
            Self::IndexError | Self::KeyError => Self::LookupError,
            Self::NotImplementedError | Self::RecursionError => Self::RuntimeError,
            Self::UnboundLocalError => Self::NameError,
            _ => Self::Exception,
        })
    }
}
