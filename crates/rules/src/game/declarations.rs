//! What a rules file declares: its parameters, its kind of play and its optional functions.

use surewin_engine::game::{Literal, Parameter, Play};
use surewin_engine::workspace::tuple_parameter;
use surewin_engine::{Error, ErrorKind, Result, msg};

use super::literals::Mutable;
use crate::library::is_callable;
use crate::program::{Function, Program};
use crate::value::{Value, brief};

const MOST_PARAMETERS: usize = 100;

pub(super) struct Declarations {
    pub play: Play,
    pub parameters: Vec<Parameter>,
    /// For each parameter, the levels that are annotated as lists or sets, and so may be changed.
    pub mutable: Vec<Vec<Mutable>>,
    /// Left's, if there is a `right`.
    pub moves: Function,
    pub right: Option<Function>,
    pub outcome: Option<Function>,
    pub payoff: Option<Function>,
    pub legal: Option<Function>,
    pub positions: Option<Function>,
    pub write: Option<Function>,
}

impl Declarations {
    pub fn of(program: &Program) -> Result<Self> {
        let (moves, right) = match ["moves", "left", "right"].map(|name| program.function(name)) {
            [Some(moves), ..] => (moves, None),
            [None, Some(left), Some(right)] => (left, Some(right)),
            [None, Some(one), None] | [None, None, Some(one)] => {
                return Err(one.error(msg!("rules-one-side")));
            }
            _ => return Err(Error::new(ErrorKind::Rules, msg!("rules-no-moves"))),
        };
        let annotations = moves
            .parameters()
            .iter()
            .map(|it| normalise(it.annotation.as_deref().unwrap_or_default()));
        let named = moves.parameters().iter().zip(annotations.clone());
        let parameters: Vec<_> =
            named.map(|(it, annotation)| parameter(&it.name, &annotation)).collect();
        if parameters.is_empty() {
            return Err(moves.error(msg!("rules-no-parameters")));
        }
        if parameters.len() > MOST_PARAMETERS {
            return Err(moves.error(msg!("rules-too-many-parameters", most = MOST_PARAMETERS)));
        }
        let optional = |name: &str, wanted: usize| match program.function(name) {
            Some(function) if !takes(&function, wanted) => {
                Err(function.error(msg!("rules-wrong-arity", name, wanted)))
            }
            None if program.global(name).is_some_and(|it| is_callable(&it)) => {
                Err(Error::new(ErrorKind::Rules, msg!("rules-not-def", name)))
            }
            function => Ok(function),
        };
        let (mut play, outcome) = (play(program)?, optional("outcome", parameters.len())?);
        if right.is_some() {
            optional("right", parameters.len())?;
            if !matches!(play, Play::Normal | Play::Partisan) || outcome.is_some() {
                return Err(outcome
                    .as_ref()
                    .unwrap_or(&moves)
                    .error(msg!("rules-sides-need-normal")));
            }
            play = Play::Conway;
        }
        if let (true, Some(outcome)) = (play.has_scores(), &outcome) {
            return Err(outcome.error(msg!("rules-outcome-in-score")));
        }
        // In any other play, the name is free for a file's own use.
        let payoff = match play {
            Play::Minimax => Some(optional("payoff", parameters.len())?.ok_or_else(|| {
                let names: Vec<_> = parameters.iter().map(Parameter::name).collect();
                Error::new(ErrorKind::Rules, msg!("rules-no-payoff", names = names.join(", ")))
            })?),
            _ => None,
        };
        Ok(Self {
            play,
            mutable: annotations.map(|it| mutable_levels(&it)).collect(),
            outcome,
            payoff,
            legal: optional("legal", parameters.len())?,
            positions: optional("positions", 1)?,
            write: optional("write", parameters.len())?,
            parameters,
            moves,
            right,
        })
    }
}

fn takes(function: &Function, count: usize) -> bool {
    let required = function.parameters().iter().filter(|it| !it.has_default).count();
    (required..=function.parameters().len()).contains(&count)
}

fn normalise(annotation: &str) -> String {
    annotation.replace([' ', '"', '\''], "").replace("typing.", "").to_ascii_lowercase()
}

fn mutable_levels(annotation: &str) -> Vec<Mutable> {
    let levels = annotation.split('[').map_while(|it| match it.trim_end_matches(']') {
        "list" => Some(Mutable::List),
        "set" => Some(Mutable::Set),
        _ => None,
    });
    levels.collect()
}

fn parameter(name: &str, annotation: &str) -> Parameter {
    match annotation {
        "" => Parameter::untyped(name),
        "int" => Parameter::number(name),
        "bool" => Parameter::flag(name),
        "str" => Parameter::text(name),
        "tuple[int,...]" | "tuple[int]" | "list[int]" | "sequence[int]" => Parameter::row(name),
        _ => match example(annotation, 0, &mut 0) {
            Some(example) => tuple_parameter(name, example),
            None if is_collection(annotation) => tuple_parameter(name, Literal::Tuple(Vec::new())),
            None => Parameter::other(name),
        },
    }
}

fn is_collection(annotation: &str) -> bool {
    let outer = annotation.split('[').next().unwrap_or_default();
    ["tuple", "list", "sequence", "set", "frozenset"].contains(&outer)
}

/// A value that fits an annotation, if that is made of tuples, lists, `int`, `str` and `bool`.
fn example(annotation: &str, depth: usize, count: &mut u8) -> Option<Literal> {
    // Each level may double the example.
    const DEEPEST: usize = 3;
    let Some((outer, inner)) = annotation.strip_suffix(']').and_then(|it| it.split_once('['))
    else {
        *count = *count % 26 + 1;
        return match annotation {
            "int" => Some(Literal::Int((*count).into())),
            "str" => Some(Literal::Text(char::from(b'a' + *count - 1).to_string().repeat(2))),
            "bool" => Some(Literal::Bool(true)),
            _ => None,
        };
    };
    if depth == DEEPEST || !["tuple", "list", "sequence"].contains(&outer) {
        return None;
    }
    let mut open = 0;
    let mut items: Vec<_> = inner
        .split(|c| {
            open += i32::from(c == '[') - i32::from(c == ']');
            c == ',' && open == 0
        })
        .collect();
    if let [item] | [item, "..."] = items[..] {
        items = vec![item; 2];
    }
    let items = items.into_iter().map(|item| example(item, depth + 1, count));
    items.collect::<Option<_>>().map(Literal::Tuple)
}

pub(super) fn play(program: &Program) -> Result<Play> {
    let Some(value) = program.global("PLAY") else {
        let is_text = |name: &&str| matches!(program.global(name), Some(Value::Str(_)));
        return match ["Play", "play", "PALY", "PLAYS"].into_iter().find(is_text) {
            Some(found) => Err(Error::new(ErrorKind::Rules, msg!("rules-play-misspelt", found))),
            None => Ok(Play::Normal),
        };
    };
    let name =
        if let Value::Str(name) = &value { name.as_str().to_lowercase() } else { String::new() };
    match name.as_str() {
        "normal" => Ok(Play::Normal),
        "misere" | "misère" => Ok(Play::Misere),
        "partisan" | "partizan" => Ok(Play::Partisan),
        "score" => Ok(Play::Score),
        "minimax" => Ok(Play::Minimax),
        _ => Err(Error::new(ErrorKind::Rules, msg!("rules-bad-play", found = brief(&value)))),
    }
}
