//! The kinds of stored value, and where one lies inside another.

use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Alert,
    Alliance,
    /// Or any other headline.
    AllianceEvent,
    Battle,
    Census,
    Command,
    Event,
    Holdings,
    Leaders,
    News,
    Payload,
    Phases,
    Planet,
    RuleChanges,
    Samples,
    Scan,
    SnapshotPart,
    Standings,
    World,
}

impl Kind {
    /// For the message that it cannot be read.
    pub(super) fn description(self) -> &'static str {
        match self {
            Self::Alert | Self::Payload => "an alert",
            Self::Alliance => "an alliance",
            Self::AllianceEvent => "a headline",
            Self::Battle => "a battle report",
            Self::Census => "the census",
            Self::Command => "a journal entry",
            Self::Event | Self::News => "news",
            Self::Holdings | Self::Planet => "a planet",
            Self::Leaders | Self::Samples => "history",
            Self::Phases => "a tick's phases",
            Self::RuleChanges => "a change of rules",
            Self::Scan => "a scan",
            Self::SnapshotPart | Self::World => "a snapshot",
            Self::Standings => "standings",
        }
    }

    /// Under which a layout lists it, if it is packed.
    pub(super) fn layout_name(self) -> String {
        format!("Kind::{self:?}")
    }

    /// The values of other kinds inside it, each with its [path](each_at).
    fn parts(self) -> &'static [(&'static str, Self)] {
        match self {
            Self::Event => &[("affair", Self::AllianceEvent)],
            Self::Holdings => &[("planet", Self::Planet)],
            Self::News => &[("*", Self::Event)],
            Self::Payload => &[("alerts/*/alarm", Self::Alert)],
            Self::Scan => &[("findings/news/battles/*/1", Self::Event)],
            Self::SnapshotPart => &[("planets/*", Self::Planet), ("alliances/*", Self::Alliance)],
            _ => &[],
        }
    }

    /// Visits `value`, which is of this kind, and then the values of other kinds inside it.
    pub(super) fn each_in(self, value: &mut Value, visit: &mut dyn FnMut(Self, &mut Value)) {
        visit(self, value);
        for (path, kind) in self.parts() {
            each_at(path, value, &mut |part| kind.each_in(part, visit));
        }
    }
}

/// Visits whatever lies at `path`, whose steps are separated by `/`. A step is a field, a position in a
/// list, `*` for all of a list, or `type=battle` to go on only in that variant of a tagged enum.
pub(super) fn each_at(path: &str, value: &mut Value, visit: &mut dyn FnMut(&mut Value)) {
    let (step, rest) = path.split_once('/').unwrap_or((path, ""));
    match (step, step.split_once('='), value) {
        ("", _, value) => visit(value),
        ("*", _, Value::Array(all)) => all.iter_mut().for_each(|one| each_at(rest, one, visit)),
        (_, Some((tag, variant)), value) if value[tag] == variant => each_at(rest, value, visit),
        (_, _, value) => {
            if let Some(inner) = value.pointer_mut(&format!("/{step}")) {
                each_at(rest, inner, visit);
            }
        }
    }
}
