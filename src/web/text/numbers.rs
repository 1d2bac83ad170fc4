//! Whole numbers, with their digits grouped as each language does it.

use std::borrow::Borrow;
use std::cell::{Cell, RefCell};

use fluent_bundle::FluentValue;
use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_decimal::options::DecimalFormatterOptions;
use icu_locale_core::Locale;
use rustc_hash::FxHashMap;

use super::{Language, Text};
use crate::web::art::whole;

thread_local! {
    /// Nearly every page shows numbers, so the formatters are kept. Threads cannot share one.
    static FORMATTERS: RefCell<FxHashMap<Language, DecimalFormatter>> = RefCell::default();
    /// Fluent takes a plain function to write numbers, which has no other way to learn the language.
    static OF_MESSAGE: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

#[expect(clippy::expect_used, reason = "the data is compiled in")]
fn formatter(language: Language) -> DecimalFormatter {
    let locale = language.key().parse().unwrap_or(Locale::UNKNOWN);
    DecimalFormatter::try_new(locale.into(), DecimalFormatterOptions::default())
        .expect("every locale has a number format")
}

fn grouped(language: Language, number: &Decimal) -> String {
    FORMATTERS.with_borrow_mut(|known| {
        known.entry(language).or_insert_with(|| formatter(language)).format(number).to_string()
    })
}

/// Words a message with its numbers as `language` writes them.
pub(super) fn written_in<T>(language: Language, word: impl FnOnce() -> T) -> T {
    OF_MESSAGE.set(language);
    word()
}

pub(super) fn in_message<M>(value: &FluentValue, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    Some(grouped(OF_MESSAGE.get(), &whole(number.value).into()))
}

impl Text {
    pub fn number(&self, number: impl Integer) -> String {
        grouped(self.language, &number.to_decimal())
    }

    /// With a sign, unless it is zero.
    pub fn signed(&self, number: impl Borrow<i64>) -> String {
        let number = *number.borrow();
        let sign = match number {
            1.. => "+",
            0 => "",
            _ => "−",
        };
        [sign, &self.number(number.unsigned_abs())].concat()
    }
}

/// An integer, or a reference to one.
pub trait Integer {
    fn to_decimal(&self) -> Decimal;
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl Integer for $type {
            fn to_decimal(&self) -> Decimal {
                (*self).into()
            }
        }
    )*};
}

integers!(i32, i64, u64, u128, usize);

impl<T: Integer> Integer for &T {
    fn to_decimal(&self) -> Decimal {
        (**self).to_decimal()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::fixture::seeded;
    use crate::rules::values::quantity;

    #[test]
    fn digits_are_grouped_in_threes_from_a_thousand_on() {
        let cases = [
            (0, "0", "0"),
            (999, "999", "999"),
            (1_000, "1,000", "1.000"),
            (-123_456, "-123,456", "-123.456"),
            (i64::MAX, "9,223,372,036,854,775,807", "9.223.372.036.854.775.807"),
        ];
        for (number, english, german) in cases {
            assert_eq!(Text::english().number(number), english);
            assert_eq!(Text::new(Language::of("de").unwrap()).number(number), german);
        }
        let signed = [-123_456, 0, 1_000].map(|number| Text::english().signed(number));
        assert_eq!(signed, ["−123,456", "0", "+1,000"]);
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn any_number_copied_from_a_page_is_read_back(digits in 1..15_u32, number in 0..i64::MAX, language in prop::sample::select(Language::all().collect::<Vec<_>>())) {
            let (t, number) = (Text::new(language), number % 10_i64.pow(digits));
            prop_assert_eq!(quantity::parse(&t.number(number)), Ok(number));
            prop_assert_eq!(quantity::parse(&t.signed(number)), Ok(number));
        }
    }
}
