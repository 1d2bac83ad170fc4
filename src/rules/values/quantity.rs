//! The one parser for quantities that people type or paste.

use super::digits;

/// The most digits that a quantity may have.
pub const MAX_DIGITS: usize = 15;

/// Marks that group thousands in some language. The comma and the point also start a fraction.
const SEPARATORS: [char; 9] = [',', '.', ' ', '\'', '_', '’', '\u{a0}', '\u{202f}', '\u{2009}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadQuantity {
    Empty,
    Negative,
    Fraction,
    /// Such as `1,500k`, which is 1,500 in one language and 1,500,000 in another.
    Ambiguous,
    TooLarge,
    NotANumber,
}

/// Reads a whole number such as `300000`, `300,000`, `300.000`, `300 000`, `300k` or `0.3m`.
pub fn parse(typed: &str) -> Result<i64, BadQuantity> {
    let typed = digits::to_ascii(typed);
    let typed = typed.trim();
    if typed.is_empty() {
        return Err(BadQuantity::Empty);
    }
    if let Some(magnitude) = typed.strip_prefix(['-', '−']) {
        let is_number = magnitude.trim_start().starts_with(|c: char| c.is_ascii_digit());
        return Err(if is_number { BadQuantity::Negative } else { BadQuantity::NotANumber });
    }
    let (number, zeros) = split_suffix(typed.strip_prefix('+').unwrap_or(typed));
    // The decimal sign of Arabic never groups thousands.
    if let Some((whole, fraction)) = number.split_once('٫')
        && [whole, fraction]
            .iter()
            .all(|part| part.parse::<u64>().is_ok() && !part.starts_with('+'))
    {
        return assemble(whole, fraction, zeros);
    }
    let groups: Vec<&str> = number.split(SEPARATORS).collect();
    if groups.iter().any(|group| group.is_empty() || !group.bytes().all(|b| b.is_ascii_digit())) {
        return Err(BadQuantity::NotANumber);
    }
    let marks: Vec<char> = number.chars().filter(|c| SEPARATORS.contains(c)).collect();
    let may_end_in_fraction = matches!(marks.split_last(),
        Some((last @ (',' | '.'), others)) if !others.contains(last));

    match (in_thousands(&groups, &marks), groups.split_last()) {
        (true, _) if may_end_in_fraction && zeros > 0 => Err(BadQuantity::Ambiguous),
        (true, _) => assemble(&groups.concat(), "", zeros),
        (false, Some((fraction, whole)))
            if may_end_in_fraction && in_thousands(whole, &marks[..marks.len() - 1]) =>
        {
            assemble(&whole.concat(), fraction, zeros)
        }
        _ => Err(BadQuantity::NotANumber),
    }
}

/// The number without its `k` or `m`, and the zeros that the letter stands for.
fn split_suffix(typed: &str) -> (&str, usize) {
    let suffixed =
        |letters: [char; 2], zeros| Some((typed.strip_suffix(letters)?.trim_end(), zeros));
    suffixed(['k', 'K'], 3).or(suffixed(['m', 'M'], 6)).unwrap_or((typed, 0))
}

fn in_thousands(groups: &[&str], marks: &[char]) -> bool {
    match groups {
        [] | [_] => true,
        // India groups the digits above the first thousand in twos.
        [first, middle @ .., last] => {
            let fits = |size| first.len() <= size && middle.iter().all(|group| group.len() == size);
            (fits(3) || fits(2))
                && last.len() == 3
                && !first.starts_with('0')
                && marks.windows(2).all(|pair| pair[0] == pair[1])
        }
    }
}

fn assemble(whole: &str, fraction: &str, zeros: usize) -> Result<i64, BadQuantity> {
    if fraction.len() > zeros {
        return Err(BadQuantity::Fraction);
    }
    let digits = format!("{whole}{fraction:0<zeros$}");
    if digits.trim_start_matches('0').len() > MAX_DIGITS {
        return Err(BadQuantity::TooLarge);
    }
    digits.parse().map_err(|_| BadQuantity::TooLarge)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::BadQuantity::*;
    use super::*;
    use crate::rules::fixture::seeded;

    #[test]
    fn every_usual_spelling_gives_the_same_number() {
        let spellings = [
            "300000",
            "300,000",
            "300.000",
            "300 000",
            "300k",
            " 300 K ",
            "\t300,000\n",
            "0.3m",
            "0,3M",
            "300'000",
            "300\u{a0}000",
            "300\u{202f}000",
            "+300,000",
            "0300000",
            "3,00,000",
            "３００，０００",
            "３００ｋ",
            "٣٠٠٬٠٠٠",
            "۳۰۰۰۰۰",
            "٠٫٣m",
        ];
        for typed in spellings {
            assert_eq!(parse(typed), Ok(300_000), "{typed:?}");
        }
        assert_eq!(parse("75,000,001"), Ok(75_000_001));
        assert_eq!(parse("1.5k"), Ok(1_500));
        assert_eq!(parse("1 500k"), Ok(1_500_000));
        assert_eq!(parse("0"), Ok(0));
    }

    #[test]
    fn a_bad_quantity_is_refused_with_its_cause() {
        let thirty_digits = "9".repeat(30);
        let cases = [
            ("  ", Empty),
            ("-10", Negative),
            ("−10", Negative),
            ("1.5", Fraction),
            ("١٫٥٠٠", Fraction),
            ("1,50", Fraction),
            ("0.500", Fraction),
            ("1,000.500", Fraction),
            ("1.2345k", Fraction),
            ("1,500k", Ambiguous),
            (&thirty_digits, TooLarge),
            ("9999999999m", TooLarge),
            ("ten", NotANumber),
            ("k", NotANumber),
            ("-", NotANumber),
            ("1e3", NotANumber),
            ("10²", NotANumber),
            ("12 34", NotANumber),
            ("1,,000", NotANumber),
            ("1,00,0", NotANumber),
            ("300,", NotANumber),
        ];
        for (typed, cause) in cases {
            assert_eq!(parse(typed), Err(cause), "{typed:?}");
        }
    }

    proptest! {
        #![proptest_config(seeded(2_000))]

        #[test]
        fn nothing_typed_gives_a_negative_or_oversized_number(typed in "[0-9,. 'kM+−é-]{0,24}") {
            if let Ok(quantity) = parse(&typed) {
                prop_assert!((0..1_000_000_000_000_000).contains(&quantity));
            }
        }
    }
}
