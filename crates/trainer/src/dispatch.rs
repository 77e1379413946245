//! From a request's bytes to its operation.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use surewin_engine::{Error, Lang, Result, msg};

use crate::render::Render;
use crate::rules::Workshop;
use crate::{catalogue, designs, file, problem, puzzle, round, usage, workbench, worked};

type Fields = Map<String, Value>;
type Operations = fn(&str, Fields, Render, &Workshop) -> Result<Value>;

pub fn answer(request: &[u8], shop: &Workshop, operations: Operations) -> String {
    let mut render = Render(Lang::En);
    let answer =
        serde_json::from_slice(request).map_err(malformed).and_then(|mut fields: Fields| {
            if let Some(tag) = fields.remove("lang") {
                let lang = tag.as_str().and_then(Lang::from_tag);
                render.0 = lang.ok_or_else(|| usage(msg!("request-bad-lang")))?;
            }
            let op = fields.remove("op").unwrap_or_default();
            operations(op.as_str().unwrap_or_default(), fields, render, shop)
        });
    let mut response = answer.unwrap_or_else(|error| render.error(&error, "rules"));
    if let Some(printed) = shop.printed.take() {
        response["printed"] = printed.into();
    }
    response.to_string()
}

pub fn any(op: &str, mut fields: Fields, render: Render, shop: &Workshop) -> Result<Value> {
    match op {
        "round" => round::play(parse(fields)?, render, shop, round::Request::play_any),
        "decode" => file::decode(parse(fields)?, render),
        "outline" => problem::outline(parse(fields)?, shop),
        "run" => problem::run(parse(fields)?, render, shop),
        "plan" => puzzle::plan(parse(fields)?, render, shop),
        "load" => workbench::load(parse(fields)?, shop),
        "table" => workbench::tabulate(take(&mut fields, &["answer"])?, parse(fields)?, shop),
        "formulas" => workbench::formulas(parse(fields)?, render, shop),
        "check" => {
            workbench::check(take(&mut fields, &["kind", "expr"])?, parse(fields)?, render, shop)
        }
        _ => built_in(op, fields, render, shop),
    }
}

/// Names no code that runs a user's file, so that a linker can leave all of that out.
pub fn built_in(op: &str, fields: Fields, render: Render, shop: &Workshop) -> Result<Value> {
    match op {
        "catalogue" => catalogue::list(parse(fields)?, render, shop.budget),
        "round" => round::play(parse(fields)?, render, shop, round::Request::play_subject),
        "explain" => worked::explain(parse(fields)?, render, shop),
        "prove" => worked::prove(parse(fields)?, render, shop.budget),
        "rehearse" => worked::rehearse(parse(fields)?, render),
        "codebook" => designs::codebook(parse(fields)?),
        "questions" => designs::questions(parse(fields)?),
        op => Err(usage(msg!("request-bad-op", op = op.chars().take(40).collect::<String>()))),
    }
}

fn parse<T: DeserializeOwned>(fields: Fields) -> Result<T> {
    serde_json::from_value(fields.into()).map_err(malformed)
}

/// Parses the fields that an operation adds to a shared request.
fn take<T: DeserializeOwned>(fields: &mut Fields, names: &[&str]) -> Result<T> {
    parse(names.iter().filter_map(|&name| fields.remove_entry(name)).collect())
}

fn malformed(error: serde_json::Error) -> Error {
    usage(msg!(
        "request-malformed",
        reason = error.to_string().chars().take(300).collect::<String>()
    ))
}
