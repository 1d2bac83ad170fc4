//! Longer texts that people write: posts, reasons, and what a group says about itself.

const MOST_POST_CHARACTERS: usize = 4_000;
const MOST_REMARK_CHARACTERS: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadProse {
    Empty,
    TooLong { length: usize, most: usize },
    Character(char),
}

/// A text as it was typed, apart from the ends of its lines and the space around it.
#[derive(Clone, Debug)]
pub struct Prose(String);

impl Prose {
    pub fn post(typed: &str) -> Result<Self, BadProse> {
        Self::parse(typed, MOST_POST_CHARACTERS)?.filled()
    }

    /// It may be empty.
    pub fn remark(typed: &str) -> Result<Self, BadProse> {
        Self::parse(typed, MOST_REMARK_CHARACTERS)
    }

    pub fn reason(typed: &str) -> Result<Self, BadProse> {
        Self::remark(typed)?.filled()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    fn parse(typed: &str, most: usize) -> Result<Self, BadProse> {
        let text = typed.replace("\r\n", "\n").replace('\r', "\n").trim().to_owned();
        let length = text.chars().count();
        match text.chars().find(|c| c.is_control() && !matches!(c, '\n' | '\t')) {
            Some(character) => Err(BadProse::Character(character)),
            None if length > most => Err(BadProse::TooLong { length, most }),
            None => Ok(Self(text)),
        }
    }

    fn filled(self) -> Result<Self, BadProse> {
        if self.0.is_empty() { Err(BadProse::Empty) } else { Ok(self) }
    }
}
