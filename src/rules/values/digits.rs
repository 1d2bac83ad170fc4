//! Numbers from other keyboards.

use icu_properties::CodePointMapData;
use icu_properties::props::{BinaryProperty, DefaultIgnorableCodePoint, GeneralCategory};

/// With the digits of every script, and the wide signs of East Asian keyboards, in ASCII. The invisible marks
/// that come with text from right to left are dropped.
pub fn to_ascii(typed: &str) -> String {
    let narrow = |c: char| match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0),
        '\u{3000}' => Some(' '),
        // The comma and the thousands separator of Arabic.
        '،' | '٬' => Some(','),
        _ => digit(c),
    };
    let visible = typed.chars().filter(|c| !DefaultIgnorableCodePoint::for_char(*c));
    visible.map(|c| narrow(c).unwrap_or(c)).collect()
}

/// Unicode puts each script's digits in a row, from 0 to 9.
fn digit(c: char) -> Option<char> {
    let categories = CodePointMapData::<GeneralCategory>::new();
    let is_digit = |code: &u32| categories.get32(*code) == GeneralCategory::DecimalNumber;
    let zero = (0..=u32::from(c)).rev().take_while(is_digit).last()?;
    char::from_digit((u32::from(c) - zero) % 10, 10)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimal_digits_become_ascii_and_other_signs_for_numbers_do_not() {
        assert_eq!(
            to_ascii("09 １２：３ｋ ١٢٬٠٠٠ ۴۵ ६७ ๘ 𝟡 \u{200f}٣"),
            "09 12:3k 12,000 45 67 8 9 3"
        );
        assert_eq!(to_ascii("10² ½ ① 十"), "10² ½ ① 十");
    }
}
