//! Names that people choose, and when two of them are too alike.

use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

use super::characters;

/// For accounts, planets and rulers.
pub const MAX_CHARACTERS: usize = 32;
/// For rounds and the server.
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
        Self::parse_up_to(typed, MAX_CHARACTERS, characters::fits_name)
    }

    pub fn parse_title(typed: &str) -> Result<Self, BadName> {
        Self::parse_up_to(typed, MAX_TITLE_CHARACTERS, characters::fits_title)
    }

    fn parse_up_to(
        typed: &str,
        max: usize,
        fits: fn(&[char], usize) -> bool,
    ) -> Result<Self, BadName> {
        let all = characters::without_idle_marks(&typed.nfc().collect::<Vec<_>>());
        let all: Vec<_> = tidy(&String::from_iter(all)).chars().collect();
        let (name, length) = (String::from_iter(&all), all.len());
        if length == 0 {
            Err(BadName::Empty)
        } else if length > max {
            Err(BadName::TooLong { length, max })
        } else if let Some(unfit) = (0..length).find(|at| !fits(&all, *at)) {
            Err(BadName::Character(all[unfit]))
        } else if !name.chars().any(char::is_alphanumeric) {
            Err(BadName::NoLetter)
        } else if name.starts_with(['=', '＝', '+', '-', '@']) {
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
        [
            name_skeleton(&self.0),
            fold(&skeleton(&fold(&visible(&self.0)).to_uppercase()).collect::<String>()),
        ]
    }

    /// The small skeleton from each later word on, so that a search for `terra` finds `New Terra`.
    pub fn tails(&self) -> impl Iterator<Item = String> {
        let after_breaks = self.0.match_indices([' ', '-', '_']).map(|(at, _)| &self.0[at + 1..]);
        after_breaks.filter(|tail| !tail.is_empty()).map(name_skeleton)
    }
}

/// What `text` looks like in small letters. Logins and searches compare this.
pub fn name_skeleton(text: &str) -> String {
    fold(&skeleton(&fold(&visible(text))).collect::<String>())
}

fn visible(text: &str) -> String {
    tidy(&tidy(text).replace(characters::is_invisible, ""))
}

fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn fold(text: &str) -> String {
    caseless::default_case_fold_str(&text.nfkc().collect::<String>())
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
    fn a_script_keeps_the_joiners_and_signs_that_its_words_need() {
        let persian = "علی\u{200c}رضا";
        for name in [
            persian,
            "ශ්\u{200d}රී",
            "क्\u{200c}ष",
            "র\u{200d}্যাব",
            "ᠬᠠᠷ\u{180e}ᠠ",
            "ジョン＝ポール",
            "ሀይሌ፡ገብሬ",
            "O‘Brien",
            "ג׳ורג׳",
            "בן־גוריון",
            "བསྟན་འཛིན",
            "Jean‐Luc",
        ] {
            assert_eq!(Name::parse(name).unwrap().as_str(), name);
        }
        assert!(alike(persian, "علیرضا") && alike(persian, "علي\u{200c}رضا"));
        // The first letter never joins the next, so nothing of this one would show.
        assert_eq!(Name::parse("ر\u{200c}ضا\u{200c} \u{200f}").unwrap().as_str(), "رضا");
    }

    #[test]
    fn a_title_may_have_emoji_and_signs_that_a_name_may_not() {
        let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
        for sign in ["🚀", "❤\u{fe0f}", "👩🏽\u{200d}🚀", "🇩🇪", scotland, "™", "„“", "★"]
        {
            let title = format!("Tickworld {sign}");
            assert_eq!(Name::parse_title(&title).unwrap().as_str(), title);
            assert!(Name::parse(&title).is_err());
        }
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
        for hidden in "\0\u{200b}\u{200c}\u{200d}\u{202e}\u{3164}\u{fe0f}\u{fffd}\u{e0067}".chars()
        {
            for parse in [Name::parse, Name::parse_title] {
                assert_eq!(parse(&format!("a{hidden}b")), Err(BadName::Character(hidden)));
            }
        }
    }
}
