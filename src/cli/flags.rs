//! Reads the values of flags as the forms would.

use crate::app::name::Name;
use crate::rules::quantity;
use crate::web::text::Text;

pub fn up_to<const MOST: i64>(typed: &str) -> Result<i64, String> {
    let number = quantity::parse(typed).map_err(|fault| Text::english().bad_quantity(fault))?;
    if (1..=MOST).contains(&number) {
        Ok(number)
    } else {
        Err(format!("it must be from 1 to {MOST}"))
    }
}

pub fn title(typed: &str) -> Result<Name, String> {
    Name::parse_title(typed).map_err(|fault| Text::english().bad_name(fault))
}
