//! Which characters a name can have, by Unicode's rules for identifiers (UAX #31) and emoji (UTS #51).

use icu_properties::props::{
    BinaryProperty, CanonicalCombiningClass, DefaultIgnorableCodePoint, Emoji, EnumeratedProperty,
    ExtendedPictographic, GeneralCategory, GeneralCategoryGroup, JoiningType, XidContinue,
};

const NON_JOINER: char = '\u{200c}';
const JOINER: char = '\u{200d}';
/// Common punctuation, and then what words need in Armenian, Hebrew, Tibetan, Japanese, Greek, Sindhi and Ethiopic.
const SIGNS: &str = " ‘’·–—¡¿‐‧֊׳״־་゠＝・͵۽۾፡";

pub fn is_invisible(c: char) -> bool {
    c.is_control() || DefaultIgnorableCodePoint::for_char(c)
}

/// Letters and digits of any script, with their signs. Nothing that is invisible or turns the text around it,
/// except for a joiner that changes the shape of its neighbours.
pub fn fits_name(text: &[char], at: usize) -> bool {
    match text[at] {
        NON_JOINER => follows_virama(text, at) || parts_joining_letters(text, at),
        // Bengali writes one before a virama too.
        JOINER => follows_virama(text, at) || at + 1 < text.len() && follows_virama(text, at + 2),
        // They choose the form of a Mongolian letter.
        '\u{180b}'..='\u{180f}' => text[..at].last().is_some_and(|c| ('ᠠ'..='ᢪ').contains(c)),
        c if is_invisible(c) => false,
        c => {
            c.is_alphanumeric()
                || XidContinue::for_char(c)
                || GeneralCategoryGroup::Mark.contains(GeneralCategory::for_char(c))
                || c.is_ascii_punctuation()
                || SIGNS.contains(c)
        }
    }
}

/// Also emoji and all other signs, since nobody is told apart by a title.
pub fn fits_title(text: &[char], at: usize) -> bool {
    let is_tag = |c: &char| ('\u{e0020}'..='\u{e007f}').contains(c);
    let signs = GeneralCategoryGroup::Symbol.union(GeneralCategoryGroup::Punctuation);
    let (before, c) = (&text[..at], text[at]);
    fits_name(text, at)
        || match c {
            JOINER => text.get(at + 1).is_some_and(|c| ExtendedPictographic::for_char(*c)),
            // These choose between an emoji's plain and coloured form.
            '\u{fe0e}' | '\u{fe0f}' => before.last().is_some_and(|c| Emoji::for_char(*c)),
            // They spell the region of a flag.
            _ if is_tag(&c) => before.iter().rfind(|c| !is_tag(c)) == Some(&'🏴'),
            char::REPLACEMENT_CHARACTER => false,
            _ => signs.contains(GeneralCategory::for_char(c)),
        }
}

/// Without what changes nothing: the marks that come with text from right to left, and a non-joiner where
/// Persian letters do not join anyway. People type one between the parts of any word.
pub fn without_idle_marks(text: &[char]) -> Vec<char> {
    let is_idle = |at: usize| match (text[at], text[..at].last().map(|c| JoiningType::for_char(*c)))
    {
        ('\u{200e}' | '\u{200f}' | '\u{61c}', _) => true,
        (NON_JOINER, Some(JoiningType::RightJoining | JoiningType::DualJoining)) => {
            !parts_joining_letters(text, at)
        }
        _ => false,
    };
    (0..text.len()).filter(|at| !is_idle(*at)).map(|at| text[at]).collect()
}

/// The sign that takes a consonant's vowel away, in the scripts of South Asia.
fn follows_virama(text: &[char], at: usize) -> bool {
    let class = text[..at].last().map(|c| CanonicalCombiningClass::for_char(*c));
    class == Some(CanonicalCombiningClass::Virama)
}

fn parts_joining_letters(text: &[char], at: usize) -> bool {
    use JoiningType as J;
    let shape = |c: &char| Some(J::for_char(*c)).filter(|shape| *shape != J::Transparent);
    matches!(text[..at].iter().rev().find_map(shape), Some(J::LeftJoining | J::DualJoining))
        && matches!(text[at + 1..].iter().find_map(shape), Some(J::RightJoining | J::DualJoining))
}
