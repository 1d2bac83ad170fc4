//! Time zones by name. Their rules are compiled in, so that all servers of one release agree on them.

use std::sync::LazyLock;

use jiff::tz::{TimeZone, TimeZoneDatabase};

static ZONES: LazyLock<TimeZoneDatabase> = LazyLock::new(TimeZoneDatabase::bundled);

/// How alike a suggestion must be, from 0 to 1.
const MIN_LIKENESS: f64 = 0.81;
const MAX_BYTES: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownZone {
    pub suggestion: Option<String>,
}

/// In any case, and with spaces for underscores.
pub fn parse(typed: &str) -> Result<TimeZone, UnknownZone> {
    let name = typed.split('/').map(str::trim).collect::<Vec<_>>().join("/").replace(' ', "_");
    let zone = ZONES.get(&name).ok().filter(|zone| zone.iana_name().is_some());
    zone.ok_or_else(|| UnknownZone { suggestion: most_like(&name.to_lowercase()) })
}

/// An earlier release also took the names that only its system knew, such as `localtime`.
pub fn stored(name: &str) -> Result<TimeZone, UnknownZone> {
    ZONES.get(name).or_else(|_| TimeZone::get(name)).map_err(|_| UnknownZone { suggestion: None })
}

/// By the city alone. The zones under `Etc` are left out, since `GMT+2` there means two hours behind.
fn most_like(typed: &str) -> Option<String> {
    let city = |name: &str| name.rsplit('/').next().unwrap_or_default().to_lowercase();
    let wanted = city(Some(typed).filter(|typed| typed.len() <= MAX_BYTES)?);
    let names = ZONES.available().map(|name| name.to_string());
    names
        .filter(|name| name.contains('/') && !name.starts_with("Etc/"))
        .map(|name| (strsim::normalized_damerau_levenshtein(&wanted, &city(&name)), name))
        .filter(|(likeness, _)| *likeness >= MIN_LIKENESS)
        .max_by(|(one, _), (other, _)| one.total_cmp(other))
        .map(|(_, name)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zone_is_known_by_its_old_names_and_as_people_type_it() {
        for (typed, name) in [
            ("US/Eastern", "US/Eastern"),
            ("Asia/Calcutta", "Asia/Calcutta"),
            (" america / new york ", "America/New_York"),
            ("utc", "UTC"),
        ] {
            assert_eq!(parse(typed).unwrap().iana_name(), Some(name));
        }
    }

    #[test]
    fn a_city_or_a_slip_gets_a_suggestion() {
        for (typed, suggestion) in [
            ("Berlin", Some("Europe/Berlin")),
            ("new york", Some("America/New_York")),
            ("Europa/Berlni", Some("Europe/Berlin")),
            ("Zürich", Some("Europe/Zurich")),
            ("GMT+2", None),
            ("CEST", None),
            ("China", None),
            ("Etc/Unknown", None),
            ("", None),
        ] {
            assert_eq!(parse(typed).unwrap_err().suggestion.as_deref(), suggestion, "{typed}");
        }
    }
}
