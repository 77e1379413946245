//! The solver of a file that has `moves`. Values become keys with no position in between.

use surewin_engine::game::{Play, Rules};
use surewin_engine::workspace::asking::{Form, Searched, Whereabouts};
use surewin_engine::{Budget, Result, msg};

use super::Oracle;
use crate::game::RulesGame;
use crate::library::Arguments;
use crate::value::{Host, Res, Tuple, Value, brief};

pub(super) struct BySearch {
    searched: Searched<RulesGame>,
    parts: Vec<i64>,
    /// Whether the position came as a `split`, of however many parts.
    is_split: bool,
}

impl BySearch {
    pub fn new(rules: RulesGame) -> Self {
        Self { searched: Searched::new(rules, false), parts: Vec::new(), is_split: false }
    }
}

impl Oracle for BySearch {
    #[inline]
    fn read(&mut self, host: &mut dyn Host, args: Arguments, budget: &Budget) -> Res<()> {
        let rules = self.searched.definition();
        rules.arguments.clear();
        rules.audit.resume();
        rules.as_right(|it| it.audit.resume());
        self.parts.clear();
        self.is_split = false;
        let ([Value::Split(parts)], []) = (args.positional, args.keywords) else {
            self.parts.push(rules.key_of_call(args, budget)?);
            return Ok(());
        };
        if !rules.options.may_split() {
            return Err(msg!("yield-split-refused").into());
        }
        self.is_split = true;
        host.step(parts.as_slice().len() as u64)?;
        for part in parts.as_slice() {
            let is_spread = rules.options.arity > 1;
            let mut key =
                |positional: &[Value]| rules.key_of_call(Arguments { positional, ..args }, budget);
            self.parts.push(match part {
                Value::Tuple(items) if is_spread => key(items.as_slice())?,
                Value::List(list) if is_spread => key(&list.items())?,
                _ => key(std::slice::from_ref(part))?,
            });
        }
        Ok(())
    }

    fn has_grundy_values(&mut self) -> bool {
        let rules = self.searched.definition();
        rules.play() == Play::Normal && !rules.has_endings()
    }

    fn has_scores(&mut self) -> bool {
        self.searched.definition().play().has_scores()
    }

    #[inline]
    fn worth(&mut self, budget: &Budget) -> Result<i64> {
        self.searched.worth_of(&self.parts, budget)
    }

    fn grundy(&mut self, budget: &Budget) -> Res<u64> {
        self.searched.grundy_of(&self.parts, budget)?.ok_or_else(|| {
            let position = self.searched.definition().position(&self.parts).abridged();
            msg!("solver-grundy-repeats", position).into()
        })
    }

    fn length(&mut self, budget: &Budget) -> Result<Option<u64>> {
        self.searched.length_of(&self.parts, budget)
    }

    fn form(&mut self, budget: &Budget) -> Result<Option<Form>> {
        let has_values = self.searched.definition().play() == Play::Conway;
        has_values.then(|| self.searched.form_of(&self.parts, budget)).transpose()
    }

    fn winning_moves(&mut self, host: &mut dyn Host, budget: &Budget) -> Res<Vec<Value>> {
        let (mut found, mut bytes) = (Vec::new(), 0);
        self.searched.winning_options(&self.parts, budget, |at, left| {
            bytes += size_of::<(Whereabouts, Vec<i64>)>() + size_of_val(left);
            found.push((at, left.to_vec()));
            Ok(budget.hold_bytes(bytes)?)
        })?;
        let (rules, mut moves) = (self.searched.definition(), Vec::new());
        for in_part in found.chunk_by(|a, b| a.0.part == b.0.part) {
            let part = in_part[0].0.part;
            let indices: Vec<_> = in_part.iter().map(|(at, _)| at.index).collect();
            let labels = rules.labels_at(self.parts[part], &indices, budget)?;
            for (label, (_, left)) in labels.into_iter().zip(in_part) {
                let made = label.map_or_else(|| rules.value_of(host, left), Ok)?;
                host.afford(1)?;
                moves.push(match self.is_split {
                    true => Value::tuple([Value::count(part + 1), made]),
                    false => made,
                });
            }
        }
        Ok(moves)
    }
}

impl RulesGame {
    /// The key of the position that `moves` would get from these arguments.
    #[inline]
    fn key_of_call(&mut self, args: Arguments, budget: &Budget) -> Res<i64> {
        let bound;
        let mut arguments = args.positional;
        if arguments.len() != self.options.arity || !args.keywords.is_empty() {
            bound = self.bind(args)?;
            arguments = &bound;
        }
        if self.options.is_row && !matches!(arguments, [Value::Tuple(_) | Value::List(_)]) {
            let (function, found) = (args.function, brief(&arguments[0]));
            return Err(msg!("solver-not-row", function, found).into());
        }
        self.options.keys.key(arguments, budget)
    }

    fn bind(&self, Arguments { function, positional, keywords }: Arguments) -> Res<Vec<Value>> {
        let parameters = self.declared.moves.parameters();
        let names = || parameters.iter().map(|it| &*it.name).collect::<Vec<_>>().join(", ");
        if positional.len() > parameters.len() {
            let (names, given) = (names(), positional.len());
            return Err(match self.options.is_row || !self.options.may_split() {
                true => msg!("solver-too-many", function, names, given).into(),
                false => msg!("solver-too-many-parts", function, names, given).into(),
            });
        }
        let mut slots: Vec<_> = (0..parameters.len()).map(|at| positional.get(at)).collect();
        for (name, value) in keywords {
            let name = name.as_str();
            let Some(at) = parameters.iter().position(|it| it.name == name) else {
                return Err(msg!("solver-keyword", function, names = names(), name).into());
            };
            if slots[at].replace(value).is_some() {
                return Err(msg!("vm-given-twice", function, name).into());
            }
        }
        let defaults = self.declared.moves.defaults();
        let required = parameters.len() - defaults.len();
        let fill = |(at, slot): (usize, Option<&Value>)| {
            let default = at.checked_sub(required).map(|at| &defaults[at]);
            let name = parameters[at].name.as_str();
            let missing = || msg!("solver-missing", function, names = names(), name).into();
            slot.or(default).cloned().ok_or_else(missing)
        };
        slots.into_iter().enumerate().map(fill).collect()
    }

    /// The labels of the moves at these rising indices.
    fn labels_at(
        &mut self,
        key: i64,
        indices: &[usize],
        budget: &Budget,
    ) -> Result<Vec<Option<Value>>> {
        let mut labels = vec![None; indices.len()];
        if let (true, Some(&last)) = (self.options.has_labels, indices.last()) {
            self.each_label(key, last, budget, |index, label| {
                if let Ok(at) = indices.binary_search(&index) {
                    labels[at] = label.cloned();
                }
                Ok(())
            })?;
        }
        Ok(labels)
    }

    /// A position as `moves` would yield it.
    fn value_of(&self, host: &mut dyn Host, parts: &[i64]) -> Res<Value> {
        let mut values = Vec::new();
        for &key in parts {
            host.afford(self.options.keys.size(key))?;
            let start = values.len();
            self.options.keys.arguments(key, &mut values)?;
            if self.options.arity > 1 {
                let part = Value::tuple(values.drain(start..));
                values.push(part);
            }
        }
        Ok(if values.len() == 1 { values.remove(0) } else { Value::Split(Tuple::new(values)) })
    }
}
