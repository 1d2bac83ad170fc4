//! Reads a cron expression as people type it, and writes it as cron's parser wants it.

use std::ops::RangeInclusive;

use croner::Cron;
use croner::parser::{CronParser, FixedTimeRule, Year};

use crate::rules::values::digits;

pub const MAX_CHARACTERS: usize = 200;
/// Enough for a timetable in which no two hours are alike.
pub const MAX_EXPRESSIONS: usize = 30;
pub const SEPARATOR: &str = "; ";
const NICKNAMES: [&str; 7] =
    ["hourly", "daily", "midnight", "weekly", "monthly", "yearly", "annually"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadExpression {
    FieldCount(usize),
    TooLong,
    TooMany,
    UnknownNickname,
    /// One of the field's items, as it was typed.
    Value(&'static str, String),
    /// It is 0, or longer than the hour, day or year in which it would repeat.
    Step {
        field: &'static str,
        item: String,
        max: usize,
    },
}

struct Field {
    key: &'static str,
    values: RangeInclusive<usize>,
    /// Of the first values.
    names: &'static [&'static str],
}

const FIELDS: [Field; 6] = [
    Field { key: "second", values: 0..=59, names: &[] },
    Field { key: "minute", values: 0..=59, names: &[] },
    Field { key: "hour", values: 0..=23, names: &[] },
    Field { key: "day", values: 1..=31, names: &[] },
    Field { key: "month", values: 1..=12, names: &MONTHS },
    Field { key: "weekday", values: 0..=6, names: &WEEKDAYS },
];
#[rustfmt::skip]
const MONTHS: [&str; 12] = [
    "JANUARY", "FEBRUARY", "MARCH", "APRIL", "MAY", "JUNE",
    "JULY", "AUGUST", "SEPTEMBER", "OCTOBER", "NOVEMBER", "DECEMBER",
];
const WEEKDAYS: [&str; 7] =
    ["SUNDAYS", "MONDAYS", "TUESDAYS", "WEDNESDAYS", "THURSDAYS", "FRIDAYS", "SATURDAYS"];

/// Takes expressions with semicolons between them.
pub fn tidy_all(typed: &str) -> Result<String, BadExpression> {
    let all: Vec<_> = typed.trim_end().trim_end_matches(';').split(';').collect();
    if all.len() > MAX_EXPRESSIONS {
        return Err(BadExpression::TooMany);
    }
    Ok(all.into_iter().map(tidy).collect::<Result<Vec<_>, _>>()?.join(SEPARATOR))
}

/// Takes five fields, six with the seconds first, or a nickname such as `@hourly`.
pub fn tidy(typed: &str) -> Result<String, BadExpression> {
    let typed = digits::to_ascii(typed).replace(['–', '−'], "-");
    let mut text = (typed.trim().trim_matches(['"', '\'', '`', '“', '”', '„']).split_whitespace())
        .collect::<Vec<_>>()
        .join(" ");
    for (loose, tight) in [(" ,", ","), (", ", ","), (" -", "-"), ("- ", "-")] {
        text = text.replace(loose, tight);
    }
    let within_limit = |text: String| {
        (text.chars().count() <= MAX_CHARACTERS).then_some(text).ok_or(BadExpression::TooLong)
    };
    let text = within_limit(text)?;
    let nickname = text.strip_prefix('@').unwrap_or(&text).to_lowercase();
    match text.split_whitespace().collect::<Vec<_>>()[..] {
        _ if NICKNAMES.contains(&&*nickname) => Ok(format!("@{nickname}")),
        _ if text.starts_with('@') => Err(BadExpression::UnknownNickname),
        ref lists @ ([_, _, _, _, _] | [_, _, _, _, _, _]) => {
            let fields = FIELDS[FIELDS.len() - lists.len()..].iter().zip(lists);
            let lists: Result<Vec<_>, _> = fields.map(|(field, list)| field.list(list)).collect();
            within_limit(lists?.join(" "))
        }
        ref lists => Err(BadExpression::FieldCount(lists.len())),
    }
}

/// Most crons read `5/15` as `5-59/15`, so this one does too.
pub fn compile(text: &str, rule: FixedTimeRule) -> Option<Cron> {
    let parser = CronParser::builder().year(Year::Disallowed).sloppy_ranges(true);
    parser.fixed_time_rule(rule).build().parse(text).ok()
}

impl Field {
    fn list(&self, typed: &str) -> Result<String, BadExpression> {
        let items = typed.trim_end_matches(',').split(',').map(|item| self.item(item));
        Ok(items.collect::<Result<Vec<_>, _>>()?.join(","))
    }

    fn item(&self, typed: &str) -> Result<String, BadExpression> {
        let item: String = (typed.split_inclusive(['-', '/', '#']))
            .map(|part| self.with_short_name(part))
            .collect();
        let (range, step) = item.split_once('/').unwrap_or((&item, "1"));
        let (max, step) = (self.values.clone().count(), step.parse::<usize>().ok());
        if step.is_some_and(|step| step == 0 || step > max) {
            return Err(BadExpression::Step { field: self.key, item: typed.into(), max });
        }
        // Such as `L` for the last day, which only the parser knows.
        let alone = FIELDS.map(|field| if field.key == self.key { &item } else { "*" }).join(" ");
        if !item.is_empty() && compile(&alone, FixedTimeRule::default()).is_some() {
            return Ok(item);
        }
        let wrapped = step.and_then(|step| self.wrap_around(range, step));
        wrapped.ok_or_else(|| BadExpression::Value(self.key, typed.into()))
    }

    /// `Saturday-` becomes `SAT-`.
    fn with_short_name(&self, part: &str) -> String {
        let word = part.trim_end_matches(['-', '/', '#']);
        let is_meant = |name: &&&str| word.len() > 3 && name.starts_with(&word.to_uppercase());
        let name = self.names.iter().find(is_meant);
        name.map_or_else(
            || part.to_owned(),
            |name| format!("{}{}", &name[..3], &part[word.len()..]),
        )
    }

    /// The hours `22-2` become `22,23,0,1,2`.
    fn wrap_around(&self, range: &str, step: usize) -> Option<String> {
        let (first, last) = (*self.values.start(), *self.values.end());
        let value = |word: &str| {
            let named = self.names.iter().position(|name| name[..3].eq_ignore_ascii_case(word));
            let value = named.map(|position| first + position).or_else(|| word.parse().ok());
            // Sunday is 7 too.
            let value =
                value.map(|value| if (self.key, value) == ("weekday", 7) { 0 } else { value });
            value.filter(|value| self.values.contains(value))
        };
        let (from, to) = range.split_once('-')?;
        let (from, to) = value(from).zip(value(to))?;
        let word = |value: usize| {
            self.names.get(value - first).map_or_else(|| value.to_string(), |name| name[..3].into())
        };
        let length = (to + self.values.clone().count() - from) % self.values.clone().count() + 1;
        Some(
            (from..=last)
                .chain(first..)
                .take(length)
                .step_by(step)
                .map(word)
                .collect::<Vec<_>>()
                .join(","),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::BadExpression::*;
    use super::*;

    #[test]
    fn what_has_one_obvious_meaning_is_taken() {
        for (typed, tidied) in [
            ("0 20 * * Saturday", "0 20 * * SAT"),
            ("0 20 * * WED, SAT", "0 20 * * WED,SAT"),
            ("0 20 * * tues - Thursdays", "0 20 * * TUE-THU"),
            ("0 22-2 * * *", "0 22,23,0,1,2 * * *"),
            ("0 21–3/2 * * *", "0 21,23,1,3 * * *"),
            ("0 0 * November-feb fri-mon", "0 0 * NOV,DEC,JAN,FEB FRI,SAT,SUN,MON"),
            ("“０　４ * * *”", "0 4 * * *"),
            ("0 0 * * 7-2", "0 0 * * SUN,MON,TUE"),
            ("Hourly", "@hourly"),
        ] {
            assert_eq!(tidy(typed).as_deref(), Ok(tidied));
        }
    }

    #[test]
    fn what_cron_takes_is_kept_as_it_is() {
        for cron in [
            "*/5 19-21 * * *",
            "5/15 */24 ? jan 7",
            "*/60 0 0 L,15W * FRI#2,5L",
            "0 0 1 * +MON",
            "0 0 * * fri-sun",
        ] {
            assert_eq!(tidy(cron).as_deref(), Ok(cron));
        }
    }

    #[test]
    fn the_rest_is_refused_with_its_field() {
        let step = |field, item: &str, max| Step { field, item: item.into(), max };
        let longest = format!("{}10 * * * *", "0,".repeat(95));
        assert!(tidy(&longest).is_ok());
        for (typed, fault) in [
            ("0 * * *", FieldCount(4)),
            ("0 0 0 1 1 * 2030", FieldCount(7)),
            ("@sometimes", UnknownNickname),
            (&format!("0,{longest}"), TooLong),
            ("*/90 * * * *", step("minute", "*/90", 60)),
            ("0 */36 * * *", step("hour", "*/36", 24)),
            ("*/0 * * * *", step("minute", "*/0", 60)),
            ("61 * * * *", Value("minute", "61".into())),
            ("0 8,20-24 * * *", Value("hour", "20-24".into())),
            ("0 20 * * WED SAT", Value("month", "WED".into())),
            ("0 20 * * Samstag", Value("weekday", "Samstag".into())),
            ("\0 * * * *", Value("minute", "\0".into())),
        ] {
            assert_eq!(tidy(typed), Err(fault), "{typed}");
        }
    }
}
