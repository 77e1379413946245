//! A practice round, replayed from its start.

use serde::Deserialize;
use serde_json::{Value, json};
use surewin_engine::practice::{self, Options, Reception, Status, View};
use surewin_engine::workspace::stage::{Choice, Ply, Round, Spoilers, Spot, Stage, replay};
use surewin_engine::{Error, ErrorKind, Result, Role, msg};
use surewin_plans::Script;

use crate::render::{MOST_TEXT, Render, spot};
use crate::rules::{FILE_NAME, Rules, Workshop};
use crate::{usage, whole};

const MOST_ACTIONS: usize = 500;

/// With the name of the game.
type Played = (String, View, Stage);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    game: Option<String>,
    rules: Option<Rules>,
    plan: Option<String>,
    #[serde(default)]
    misere: bool,
    position: Option<String>,
    #[serde(default, deserialize_with = "whole::optional")]
    seed: Option<u64>,
    #[serde(default, deserialize_with = "whole::optional")]
    size: Option<i64>,
    length: Option<usize>,
    opponent: Option<Opponent>,
    role: Option<String>,
    #[serde(default)]
    teach: bool,
    #[serde(default)]
    actions: Vec<Action>,
    #[serde(default)]
    analysis: bool,
    #[serde(default)]
    overlay: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Opponent {
    Perfect,
    Forgiving,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    Submit(String),
    Hint,
}

fn fit<'a>(choices: impl Iterator<Item = &'a Choice>) -> bool {
    choices
        .map(|choice| {
            let spots: usize = choice.touches.iter().map(Vec::len).sum();
            choice.text.len() + choice.leaves.as_ref().map_or(0, String::len) + 6 * spots
        })
        .sum::<usize>()
        <= MOST_TEXT
}

impl Request {
    fn options(&self) -> Options {
        let mut options = Options::default();
        (options.seed, options.position) = (self.seed.unwrap_or_default(), self.position.clone());
        (options.scale.size, options.scale.length) = (self.size, self.length);
        options.teaches = self.teach;
        options.opponent = self.opponent.as_ref().map(|opponent| match opponent {
            Opponent::Perfect => practice::Opponent::Perfect,
            Opponent::Forgiving => practice::Opponent::Forgiving,
        });
        options
    }

    fn actions(&self) -> Vec<practice::Action> {
        let action = |action: &Action| match action {
            Action::Submit(text) => practice::Action::Submit(text.clone()),
            Action::Hint => practice::Action::Hint,
        };
        self.actions.iter().map(action).collect()
    }

    fn spoilers(&self) -> Spoilers {
        Spoilers { analysis: self.analysis, overlay: self.overlay }
    }

    pub fn play_any(&self, shop: &Workshop) -> Result<Played> {
        match &self.plan {
            Some(plan) => self.play_plan(plan, shop),
            None => self.play_subject(shop),
        }
    }

    pub fn play_subject(&self, shop: &Workshop) -> Result<Played> {
        let mut options = self.options();
        options.role = match self.role.as_deref() {
            None => None,
            Some("a") => Some(Role::A),
            Some("b") => Some(Role::B),
            Some(_) => return Err(usage(msg!("request-bad-role"))),
        };
        let subject = shop.open(self.game.as_deref(), self.rules.as_ref())?;
        let mut subject = if self.misere { subject.misere()? } else { subject };
        let (view, stage) =
            Stage::of(&mut subject, &options, &self.actions(), self.spoilers(), shop.budget)?;
        Ok((subject.name().to_string(), view, stage))
    }

    fn play_plan(&self, plan: &str, shop: &Workshop) -> Result<Played> {
        let Self {
            rules: Some(rules),
            game: None,
            misere: false,
            size: None,
            length: None,
            opponent: None,
            ..
        } = self
        else {
            return Err(usage(msg!("request-plan-alone")));
        };
        let mut script = Script::read(shop.open_puzzle(rules)?, plan, shop.budget)?;
        let mut round = script.rehearse(self.role.as_deref(), &self.options(), shop.budget)?;
        let view = replay(&mut round, &self.actions())?;
        Ok((FILE_NAME.to_owned(), view, round.stage(self.spoilers())?))
    }
}

pub fn play(
    request: Request,
    render: Render,
    shop: &Workshop,
    player: fn(&Request, &Workshop) -> Result<Played>,
) -> Result<Value> {
    if request.actions.len() > MOST_ACTIONS {
        return Err(usage(msg!("request-too-many-actions", most = MOST_ACTIONS)));
    }
    let (name, view, stage) = player(&request, shop)?;
    if !fit(stage.plies.iter().map(|ply| &ply.choice)) {
        return Err(Error::new(ErrorKind::Limit, msg!("round-too-long")));
    }
    let choices = stage.choices.as_ref().filter(|choices| fit(choices.iter()));

    let ways = |ways: &[Vec<Spot>]| {
        ways.iter().map(|way| way.iter().map(spot).collect::<Value>()).collect::<Value>()
    };
    let choice = |choice: &Choice| {
        json!({
            "text": choice.text,
            "leaves": choice.leaves,
            "words": choice.words.as_ref().map(|words| render.text(words)),
            "picks": ways(&choice.picks),
            "mirrored": choice.mirrored,
            "touches": ways(&choice.touches),
            "length": choice.length,
            "result": choice.result.map(|result| result.to_string()),
            "value": choice.value.map(|value| value.to_string()),
        })
    };
    let ply = |ply: &Ply| {
        let by = if ply.is_learners { "learner" } else { "opponent" };
        json!({ "by": by, "choice": choice(&ply.choice), "after": ply.after.as_ref().map(crate::render::board) })
    };
    Ok(json!({
        "game": name,
        "reception": match view.reception {
            Reception::Hint => "hint",
            Reception::Refused => "refused",
            Reception::Correct => "correct",
            Reception::Mistake => "mistake",
            _ => "start",
        },
        "status": match view.status {
            Status::Won => "won",
            Status::Lost => "lost",
            Status::Drawn => "drawn",
            _ => "open",
        },
        "rules": render.blocks(&stage.introduction),
        "feedback": render.blocks(&view.feedback),
        "scene": render.blocks(&view.scene),
        "prompt": view.prompt.as_ref().map(|prompt| render.text(prompt)),
        "hints": view.hints,
        "mistakes": view.mistakes,
        "has_scores": stage.has_scores,
        "position": stage.position,
        "first_board": stage.first_board.as_ref().map(crate::render::board),
        "board": stage.board.as_ref().map(crate::render::board),
        "choices": choices.map(|choices| choices.iter().map(choice).collect::<Value>()),
        "plies": stage.plies.iter().map(ply).collect::<Value>(),
        "overlay": render.blocks(&stage.overlay),
    }))
}
