//! Reads the values of flags as the forms would.

use crate::app::bots::{Lineup, MAX_BOTS};
use crate::app::input::name::Name;
use crate::app::rulesets::presets::{self, Preset};
use crate::rules::values::quantity;
use crate::web::text::Text;

pub fn up_to<const MAX: i64>(typed: &str) -> Result<i64, String> {
    let number = quantity::parse(typed).map_err(|fault| Text::english().bad_quantity(fault))?;
    if (1..=MAX).contains(&number) {
        Ok(number)
    } else {
        Err(format!("it must be from 1 to {MAX}"))
    }
}

pub fn from_zero_to<const MAX: i64>(typed: &str) -> Result<i64, String> {
    if quantity::parse(typed) == Ok(0) { Ok(0) } else { up_to::<MAX>(typed) }
}

pub fn bot_count(typed: &str) -> Result<i64, String> {
    from_zero_to::<MAX_BOTS>(typed)
}

pub fn preset(typed: &str) -> Result<Preset, String> {
    presets::find(typed).ok_or_else(|| format!("the presets are {}", preset_names()))
}

pub fn preset_names() -> String {
    presets::ALL.map(|preset| preset.name).join(", ")
}

pub fn title(typed: &str) -> Result<Name, String> {
    Name::parse_title(typed).map_err(|fault| Text::english().bad_name(fault))
}

pub fn lineup(typed: &str) -> Result<Lineup, &'static str> {
    let found = Lineup::choices().into_iter().find(|(key, _)| key.eq_ignore_ascii_case(typed));
    found.map(|(_, lineup)| lineup).ok_or("it is easy, fair, hard, master or mixed")
}

pub fn switch(text: &str) -> Result<bool, String> {
    match text.to_lowercase().as_str() {
        "on" | "true" => Ok(true),
        "off" | "false" => Ok(false),
        _ => Err(format!("`{text}` is neither on nor off")),
    }
}
