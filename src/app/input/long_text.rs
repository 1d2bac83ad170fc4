//! Longer texts that people write: posts, reasons, and what a group says about itself.

pub const MAX_POST_CHARACTERS: usize = 4_000;
const MAX_PAGE_CHARACTERS: usize = 50_000;
const MAX_REMARK_CHARACTERS: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLongText {
    Empty,
    TooLong { length: usize, max: usize },
    Character(char),
}

/// A text as it was typed, apart from the ends of its lines and the space around it.
#[derive(Clone, Debug)]
pub struct LongText(String);

impl LongText {
    pub fn post(typed: &str) -> Result<Self, BadLongText> {
        Self::parse(typed, MAX_POST_CHARACTERS)?.filled()
    }

    /// It may be empty.
    pub fn remark(typed: &str) -> Result<Self, BadLongText> {
        Self::parse(typed, MAX_REMARK_CHARACTERS)
    }

    /// One of the site's own. It may be empty.
    pub fn page(typed: &str) -> Result<Self, BadLongText> {
        Self::parse(typed, MAX_PAGE_CHARACTERS)
    }

    pub fn reason(typed: &str) -> Result<Self, BadLongText> {
        Self::remark(typed)?.filled()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    fn parse(typed: &str, max: usize) -> Result<Self, BadLongText> {
        let text = typed.replace("\r\n", "\n").replace('\r', "\n").trim().to_owned();
        let length = text.chars().count();
        match text.chars().find(|c| c.is_control() && !matches!(c, '\n' | '\t')) {
            Some(character) => Err(BadLongText::Character(character)),
            None if length > max => Err(BadLongText::TooLong { length, max }),
            None => Ok(Self(text)),
        }
    }

    fn filled(self) -> Result<Self, BadLongText> {
        if self.0.is_empty() { Err(BadLongText::Empty) } else { Ok(self) }
    }
}
