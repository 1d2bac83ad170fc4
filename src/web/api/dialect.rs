//! How the dumps differ for the alliance tools Merlin and Munin, whose importers take less than the format allows.

use std::fmt::Write;

use serde::Deserialize;

use crate::app::Names;
use crate::rules::Ruleset;
use crate::rules::groups::{AllianceEvent, AllianceEventKind, AllianceNumber};
use crate::web::text::Text;

/// The only ones that they know.
const RACES: [&str; 7] = ["Ter", "Cat", "Xan", "Zik", "Etd", "Kin", "Sly"];
/// The widths of Munin's columns, in characters.
pub const PLANET_WIDTH: usize = 20;
pub const RULER_WIDTH: usize = 30;
const ALLIANCE_WIDTH: usize = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dialect {
    #[default]
    #[serde(skip)]
    Plain,
    Merlin,
    Munin,
}

impl Dialect {
    /// No name holds a tab or a line break.
    pub fn quoted(self, text: &str) -> String {
        match self {
            Self::Plain => format!("\"{}\"", text.replace('"', "\"\"")),
            // Neither tool undoes the doubling.
            _ => format!("\"{}\"", self.escaped(&text.replace('"', "'"))),
        }
    }

    /// Munin reads a file as Latin-1, but then loads it with PostgreSQL's COPY, whose escapes can spell UTF-8.
    pub fn escaped(self, text: &str) -> String {
        if self != Self::Munin {
            return text.into();
        }
        text.bytes().fold(String::new(), |mut escaped, byte| {
            match byte {
                b'\\' | 0x80.. => drop(write!(escaped, "\\x{byte:02x}")),
                _ => escaped.push(byte.into()),
            }
            escaped
        })
    }

    pub fn cut(self, name: &str, width: usize) -> String {
        name.chars().take(if self == Self::Munin { width } else { usize::MAX }).collect()
    }

    pub fn faction<'a>(self, key: &'a str, rules: &Ruleset) -> &'a str {
        let position = rules.factions.keys().position(|other| other == key).unwrap_or_default();
        if self == Self::Plain { key } else { RACES[position % RACES.len()] }
    }

    /// Both tools know an alliance by its name, so one that has to be changed gets its number too.
    pub fn alliance(self, name: &str, number: AllianceNumber) -> String {
        let mut fit = name.replace('"', "'").replace('\\', "/");
        if self == Self::Munin {
            // It takes these for the coordinates and ticks of an event, wherever they stand in the feed.
            fit = fit.replace(':', ".").replace("until tick", "until-tick");
        }
        let is_unchanged = self.cut(&fit, ALLIANCE_WIDTH) == name;
        if self == Self::Plain || is_unchanged && !name.is_empty() && !name.contains('#') {
            return name.into();
        }
        let mark = format!("#{}", number.0);
        self.cut(&fit, ALLIANCE_WIDTH.saturating_sub(mark.len())) + &mark
    }

    /// An event's type and text in the feed, if it has a place there.
    pub fn event(self, event: &AllianceEvent, names: &Names) -> Option<(&'static str, String)> {
        use AllianceEventKind::{PactEnded, PactMade, WarDeclared};
        let (heading, name) = (event.headline()?, |number| names.alliances.get(&number));
        let own_words = || Some((heading, Text::english().alliance_event(event, names)));
        let Some((one, other)) = name(event.alliance).zip(event.other().and_then(name)) else {
            // Munin would read a wonder's coordinates and ticks as a state of anarchy.
            return own_words().filter(|_| self != Self::Munin || heading != "wonder");
        };
        // The importers match these patterns to the letter.
        let pattern = match (self, event.what) {
            (Self::Plain, _) => return own_words(),
            (_, PactMade(_)) => {
                format!("{one} and {other} have confirmed they have formed a non-aggression pact.")
            }
            (_, PactEnded { .. }) => format!("{one} has decided to end its NAP with {other}."),
            (Self::Merlin, WarDeclared { .. }) => format!("{one} has declared war on {other}!"),
            (Self::Munin, WarDeclared { .. }) => format!("{one} has declared war on {other} !"),
            _ => return own_words(),
        };
        Some(("Relation Change", pattern))
    }
}
