//! Names that people choose, and when two of them are too alike.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;

/// For accounts, planets and rulers.
pub const MAX_CHARACTERS: usize = 32;
/// For rounds.
pub const MAX_TITLE_CHARACTERS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadName {
    Empty,
    TooLong {
        length: usize,
        max: usize,
    },
    Character(char),
    NoLetter,
    /// A spreadsheet would take it for a formula, and the public dumps have no way to escape that.
    Formula,
}

/// A name as it was typed, apart from tidied spaces and composed accents.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub fn parse(typed: &str) -> Result<Self, BadName> {
        Self::parse_up_to(typed, MAX_CHARACTERS)
    }

    pub fn parse_title(typed: &str) -> Result<Self, BadName> {
        Self::parse_up_to(typed, MAX_TITLE_CHARACTERS)
    }

    fn parse_up_to(typed: &str, max: usize) -> Result<Self, BadName> {
        let name: String = tidy(typed).nfc().collect();
        let length = name.chars().count();
        if length == 0 {
            Err(BadName::Empty)
        } else if length > max {
            Err(BadName::TooLong { length, max })
        } else if let Some(character) = name.chars().find(|c| !is_allowed(*c)) {
            Err(BadName::Character(character))
        } else if !name.chars().any(char::is_alphanumeric) {
            Err(BadName::NoLetter)
        } else if name.starts_with(['=', '+', '-', '@']) {
            Err(BadName::Formula)
        } else {
            Ok(Self(name))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Two names are too alike if either skeleton is the same. One would not be enough: `m` resembles
    /// `rn` only in small letters, and `I` resembles `l` only as a capital.
    pub fn skeletons(&self) -> [String; 2] {
        [name_skeleton(&self.0), fold(&skeleton(&fold(&self.0).to_uppercase()).collect::<String>())]
    }

    /// The small skeleton from each later word on, so that a search for `terra` finds `New Terra`.
    pub fn tails(&self) -> impl Iterator<Item = String> {
        let after_breaks = self.0.match_indices([' ', '-', '_']).map(|(at, _)| &self.0[at + 1..]);
        after_breaks.filter(|tail| !tail.is_empty()).map(name_skeleton)
    }
}

/// What `text` looks like in small letters. Logins and searches compare this.
pub fn name_skeleton(text: &str) -> String {
    let visible: String = tidy(text).chars().filter(|c| !c.is_control()).collect();
    fold(&skeleton(&fold(&visible)).collect::<String>())
}

fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn fold(text: &str) -> String {
    caseless::default_case_fold_str(&text.nfkc().collect::<String>())
}

/// Letters and digits of any script, and common punctuation. Nothing that is invisible, or that
/// turns the text around it.
fn is_allowed(c: char) -> bool {
    let is_blank_letter_or_mark = matches!(c,
        '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}'
        | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{ffa0}' | '\u{e0100}'..='\u{e01ef}');
    let is_punctuation = c.is_ascii_punctuation() || " ’·・–—¡¿".contains(c);
    (c.is_alphanumeric() || is_combining_mark(c) || is_punctuation) && !is_blank_letter_or_mark
}

#[cfg(test)]
mod tests {
    use super::*;

    fn alike(one: &str, other: &str) -> bool {
        let [one, other] = [one, other].map(|name| Name::parse(name).unwrap().skeletons());
        one[0] == other[0] || one[1] == other[1]
    }

    #[test]
    fn names_of_every_script_are_kept_intact() {
        for name in ["Иван Грозный", "José Müller", "織田信長", "नमस्ते", "O'Neil <3", "李"]
        {
            assert_eq!(Name::parse(name).unwrap().as_str(), name);
        }
        assert_eq!(Name::parse("  Jose\u{301} \t Luis ").unwrap().as_str(), "José Luis");
    }

    #[test]
    fn case_and_look_alike_letters_make_no_new_name() {
        let pairs = [
            ("Alice", "aLICE"),
            ("Alice", "\u{410}li\u{441}e"),
            ("Alice", "AIice"),
            ("Alice", "Ａｌｉｃｅ"),
            ("BOB", "\u{412}\u{41e}\u{412}"),
            ("Bob", "B0b"),
            ("victor", "\u{3bd}ictor"),
            ("modern", "rnodern"),
            ("Straße", "STRASSE"),
            ("Иван", "ИВАН"),
        ];
        for (one, other) in pairs {
            assert!(alike(one, other), "{one} and {other}");
        }
        for (one, other) in [("Alice", "Alica"), ("Иван", "Ivan"), ("p1", "p2")] {
            assert!(!alike(one, other), "{one} and {other}");
        }
    }

    #[test]
    fn a_bad_name_is_refused_with_its_cause() {
        assert_eq!(Name::parse(" "), Err(BadName::Empty));
        assert_eq!(Name::parse("..."), Err(BadName::NoLetter));
        assert_eq!(Name::parse(&"é".repeat(33)), Err(BadName::TooLong { length: 33, max: 32 }));
        for hidden in ['\0', '\u{200b}', '\u{202e}', '\u{3164}', '\u{fe0f}', '\u{fffd}'] {
            assert_eq!(Name::parse(&format!("a{hidden}b")), Err(BadName::Character(hidden)));
        }
    }
}
