//! The names that written code gives a game's parameters.

use surewin_engine::game::Literal;

/// Names that Python allows for a parameter, but that C++ keeps or our own functions call.
const RESERVED: &str = "abs alignas alignof and_eq asm auto bin bit_count bit_length bitand bitor \
    bool case catch char compl concept const const_cast consteval constexpr constinit decltype \
    default delete do double dynamic_cast enum explicit export extern false float friend gcd goto \
    grundy inline int isqrt len long loses max min mutable namespace new noexcept not_eq nullptr \
    operator or_eq private protected public reduce register reinterpret_cast requires short signed \
    sizeof sorted static static_assert static_cast struct sum switch template this thread_local \
    throw true typedef typeid typename union unsigned using virtual void volatile xor xor_eq zip";

/// A game's parameters, each with its C++ type.
#[derive(Debug)]
pub(crate) struct Names(pub(super) Vec<(String, &'static str)>);

impl Names {
    pub fn new<'a>(names: impl Iterator<Item = &'a str>, example: &[Literal]) -> Self {
        let typed = |(name, argument): (&str, &Literal)| {
            let cpp_type = match argument {
                Literal::Tuple(_) | Literal::Set(_) => "const std::vector<long long>&",
                Literal::Text(_) => "const std::string&",
                _ => "long long",
            };
            (name.to_owned(), cpp_type)
        };
        Self(names.zip(example).map(typed).collect())
    }

    pub fn name(&self, index: usize) -> &str {
        &self.0[index].0
    }

    /// The same parameters, under names that a function in either language can have.
    pub fn for_function(&self) -> Self {
        let renamed = self.0.iter().map(|(name, cpp_type)| {
            let is_reserved = RESERVED.split(' ').any(|reserved| reserved == name);
            (if is_reserved { self.fresh(name) } else { name.clone() }, *cpp_type)
        });
        Self(renamed.collect())
    }

    /// `wanted`, changed if a parameter has that name.
    pub fn fresh(&self, wanted: &str) -> String {
        let is_taken = self.0.iter().any(|(name, _)| name == wanted);
        if is_taken { self.fresh(&format!("{wanted}_")) } else { wanted.to_owned() }
    }
}
