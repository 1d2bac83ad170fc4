//! Holds the live types against `formats/`. `docs/contributors/releasing.md` says what to do when one fails.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::json;
use serde_reflection::{ContainerFormat, Tracer, TracerConfig};
use sha2::{Digest, Sha256};

use super::upgrades::Upgrade;
use super::*;
use crate::rules::alerts::AlertEvent;
use crate::rules::engine::event::TurnBackReason;
use crate::rules::groups::galaxy::Placement;
use crate::rules::groups::{self, Alliance};
use crate::rules::planets::correction::Change;
use crate::rules::planets::energy::Consumer;
use crate::rules::politics;
use crate::rules::rankings::census::Census;
use crate::rules::rulesets::ScanKind;
use crate::rules::rulesets::layers::Difference;
use crate::rules::war::battle::{Report, Side};
use crate::rules::war::scan::{Findings, Scan};
use crate::rules::war::{covert, fleet, mission, sight, vacation};
use crate::rules::{
    Action, AsteroidKind, Command, Event, Headline, Phase, Planet, Queue, Stock, Story, World,
    market,
};
use crate::store::alerts::outbox::Payload;
use crate::store::journal::snapshots::SnapshotPart;
use crate::store::planets::holdings::Holdings;
use crate::store::rankings::history::{Block, Leaders};
use crate::store::rankings::standings::Rows;
use crate::store::ticks::ledger::Phases;

/// For each released format, a hash of its folder and its migrations. A release adds one, and none changes.
const RELEASED: [&str; 1] = ["ffce0a26aed1f81143ed7278c5bc53238f853edf212f14daa15d1370a5ce8827"];

/// One line of a format's `samples.jsonl`.
#[derive(Deserialize)]
struct Sample {
    kind: Kind,
    json: Option<Value>,
    /// In hex.
    packed: Option<String>,
}

fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> =
        entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect();
    files.sort();
    files
}

fn samples_text(version: u8) -> String {
    std::fs::read_to_string(path(&format!("formats/{version}/samples.jsonl"))).unwrap()
}

fn samples(version: u8) -> Vec<Sample> {
    samples_text(version).lines().map(|line| serde_json::from_str(line).expect(line)).collect()
}

#[test]
fn a_released_format_never_changes() {
    for (version, expected) in (1..).zip(RELEASED) {
        let is_its_own =
            |file: &PathBuf| file.to_str().unwrap().contains(&format!("/{version:04}_"));
        let migrations = files(&path("migrations")).into_iter().filter(is_its_own);
        let hash = migrations
            .chain(files(&path(&format!("formats/{version}"))))
            .fold(Sha256::new(), |hash, file| hash.chain_update(std::fs::read(file).unwrap()));
        assert_eq!(hex::encode(hash.finalize()), expected, "format {version} has been edited");
    }
}

#[test]
#[ignore = "it holds only in a release, so scripts/check-release runs it"]
fn a_release_freezes_its_format_and_its_stock_rulesets() {
    assert_eq!(RELEASED.len(), usize::from(VERSION), "add the format's hash to RELEASED");
    let texts = |folder: &Path| {
        files(folder).iter().map(|file| std::fs::read(file).unwrap()).collect::<Vec<_>>()
    };
    let mut copies =
        (1..=VERSION).rev().map(|version| path(&format!("formats/{version}/rulesets")));
    let newest = copies.find(|folder| folder.exists()).unwrap();
    assert!(
        texts(&newest) == texts(&path("config/rulesets")),
        "copy config/rulesets to formats/{VERSION}/rulesets"
    );
}

#[test]
fn each_format_has_a_migration_and_an_upgrade() {
    let migrations = std::fs::read_dir(path("migrations/sqlite")).unwrap().count();
    assert_eq!([migrations, UPGRADES.len() + 1], [usize::from(VERSION); 2]);
}

/// One type to a line. The enums are listed because only the first variant of one inside another is traced.
fn live_layout() -> String {
    fn trace<T: DeserializeOwned>(tracer: &mut Tracer) -> Format {
        tracer.trace_simple_type::<T>().unwrap().0
    }
    fn root<T: Stored>(tracer: &mut Tracer) -> (String, ContainerFormat) {
        (T::KIND.layout_name(), ContainerFormat::NewTypeStruct(trace::<T>(tracer).into()))
    }
    let mut tracer = Tracer::new(TracerConfig::default());
    for trace in [
        trace::<Consumer>,
        trace::<Queue>,
        trace::<ScanKind>,
        trace::<Side>,
        trace::<Stock>,
        trace::<fleet::State>,
        trace::<groups::Group>,
        trace::<groups::Stance>,
        trace::<market::Direction>,
        trace::<market::Hindrance>,
        trace::<mission::Mission>,
        trace::<politics::DeedKind>,
        trace::<politics::Terms>,
        trace::<vacation::Vacation>,
    ] {
        trace(&mut tracer);
    }
    let roots = [root::<Holdings>, root::<Report>, root::<Rows>, root::<Block>, root::<Leaders>];
    let roots = roots.map(|root| root(&mut tracer));
    let types = roots.into_iter().chain(tracer.registry().unwrap());
    let lines: Vec<_> =
        types.map(|(name, layout)| format!("{}: {}", json!(name), json!(layout))).collect();
    format!("{{\n{}\n}}\n", lines.join(",\n"))
}

#[test]
fn packed_values_have_the_layout_of_the_current_format() {
    let file = path(&format!("formats/{VERSION}/layout.json"));
    if std::env::var_os("WRITE_LAYOUT").is_some() && usize::from(VERSION) > RELEASED.len() {
        std::fs::write(&file, live_layout()).unwrap();
    }
    let (recorded, live) = (std::fs::read_to_string(file).unwrap(), live_layout());
    let changed: Vec<_> = live.lines().filter(|line| !recorded.contains(line)).collect();
    assert!(recorded == live, "a stored type has changed: {changed:#?}");
}

/// A layout gives the variant `Attack` as `{"attack":null}`, and serde writes it as `"attack"`.
fn plain(value: Value) -> Value {
    match value {
        Value::Array(all) => all.into_iter().map(plain).collect(),
        Value::Object(fields) if fields.len() == 1 && fields.values().all(Value::is_null) => {
            fields.into_iter().map(|(variant, _)| variant).collect::<String>().into()
        }
        Value::Object(fields) => fields.into_iter().map(|(name, of)| (name, plain(of))).collect(),
        other => other,
    }
}

/// What the live type makes of a sample.
fn read<T: Stored>(version: u8, sample: &Sample) -> Value {
    let value: Result<T> = match (&sample.json, &sample.packed) {
        (Some(json), _) if version == 1 => from_json(&json.to_string()),
        (Some(json), _) => from_json(&json!([version, json]).to_string()),
        (_, packed) => from_bytes(&hex::decode(packed.as_ref().unwrap()).unwrap()),
    };
    json!(value.unwrap_or_else(|error| panic!("{error}: {:?}", sample.json)))
}

/// A field that a type has gained, lost or renamed without an upgrade shows up as a difference.
#[test]
fn every_sample_of_every_format_is_read_exactly_as_its_upgrades_say() {
    for version in 1..=VERSION {
        for sample in samples(version) {
            let mut expected = sample.json.clone().unwrap_or_else(|| {
                let bytes = hex::decode(sample.packed.as_ref().unwrap()).unwrap();
                unpack(version, sample.kind, &bytes[1..]).unwrap()
            });
            for upgrade in &UPGRADES[usize::from(version - 1)..] {
                upgrade.apply(sample.kind, &mut expected);
            }
            let read = match sample.kind {
                Kind::Alert => read::<AlertEvent>,
                Kind::Alliance => read::<Alliance>,
                Kind::AllianceEvent => read::<Headline>,
                Kind::Census => read::<Census>,
                Kind::Battle => read::<Report>,
                Kind::Command => read::<Command>,
                Kind::Event => panic!("an event is stored only inside another value"),
                Kind::Holdings => read::<Holdings>,
                Kind::Leaders => read::<Leaders>,
                Kind::News => read::<Vec<Event>>,
                Kind::Payload => read::<Payload>,
                Kind::Phases => read::<Phases>,
                Kind::Planet => read::<Planet>,
                Kind::RuleChanges => read::<Vec<Difference>>,
                Kind::Samples => read::<Block>,
                Kind::Scan => read::<Scan>,
                Kind::SnapshotPart => read::<SnapshotPart>,
                Kind::Standings => read::<Rows>,
                Kind::World => read::<World>,
            };
            assert_eq!(plain(read(version, &sample)), plain(expected), "format {version}");
        }
    }
}

/// Serde lists them when it meets one that it does not know.
fn variants<T: DeserializeOwned>() -> Vec<String> {
    let lists = [json!("?"), json!({ "type": "?" })].into_iter().filter_map(|unknown| {
        let complaint = serde_json::from_value::<T>(unknown).err()?.to_string();
        Some(complaint.strip_prefix("unknown variant `?`")?.to_owned())
    });
    let list: String = lists.collect();
    assert!(!list.is_empty(), "{} is no enum", std::any::type_name::<T>());
    list.split('`').skip(1).step_by(2).map(str::to_owned).collect()
}

#[test]
fn every_variant_has_a_sample() {
    let samples: String = (1..=VERSION).map(samples_text).collect();
    let tagged = [
        variants::<Action>,
        variants::<AlertEvent>,
        variants::<Command>,
        variants::<Event>,
        variants::<Story>,
    ];
    let others = [
        variants::<AsteroidKind>,
        variants::<Change>,
        variants::<Consumer>,
        variants::<Findings>,
        variants::<Payload>,
        variants::<Phase>,
        variants::<Placement>,
        variants::<Queue>,
        variants::<ScanKind>,
        variants::<Side>,
        variants::<SnapshotPart>,
        variants::<TurnBackReason>,
        variants::<covert::CovertResult>,
        variants::<covert::Operation>,
        variants::<fleet::State>,
        variants::<groups::AllianceAction>,
        variants::<groups::AllianceEventKind>,
        variants::<groups::Group>,
        variants::<groups::Rank>,
        variants::<groups::Stance>,
        variants::<market::Direction>,
        variants::<market::Hindrance>,
        variants::<mission::Mission>,
        variants::<politics::DeedKind>,
        variants::<politics::Reason>,
        variants::<politics::Request>,
        variants::<politics::Terms>,
        variants::<politics::Tone>,
        variants::<politics::Topic>,
        variants::<sight::Leg>,
        variants::<vacation::Vacation>,
    ];
    let tagged = tagged.iter().flat_map(|of| of()).map(|name| format!("\"type\":\"{name}\""));
    let others = others.iter().flat_map(|of| of()).map(|name| format!("\"{name}\""));
    let missing: Vec<_> = tagged.chain(others).filter(|name| !samples.contains(name)).collect();
    assert!(missing.is_empty(), "formats/{VERSION}/samples.jsonl needs {missing:#?}");
}

#[test]
fn a_digest_hashes_a_value_of_format_1_as_format_1_did() {
    let canonical = |sample: &Sample| match (sample.kind, sample.json.as_ref()?.to_string()) {
        (Kind::Planet, json) => Some((to_canonical_json::<Planet>(&from_json(&json).ok()?), json)),
        (Kind::Alliance, json) => {
            Some((to_canonical_json::<Alliance>(&from_json(&json).ok()?), json))
        }
        _ => None,
    };
    let pairs: Vec<_> = samples(1).iter().filter_map(canonical).collect();
    assert!(pairs.len() >= 2);
    for (hashed, released) in pairs {
        assert_eq!(String::from_utf8(hashed.unwrap()).unwrap(), released);
    }
}

#[test]
fn an_added_field_reaches_every_place_where_its_type_is_stored() {
    const LATER: Upgrade = Upgrade {
        convert: |_, _| {},
        added: &[
            (Kind::Planet, "fleets/*/morale", "100"),
            (Kind::Event, "type=battle/ruler", "null"),
        ],
    };
    let old_part = json!({ "planets": [{ "fleets": [{ "slot": 1 }, { "slot": 2 }] }] });
    let old_news = json!([{ "type": "battle" }, { "type": "founded" }]);
    let (mut part, mut news) = (old_part.clone(), old_news.clone());
    LATER.apply(Kind::SnapshotPart, &mut part);
    LATER.apply(Kind::News, &mut news);
    let fleets = json!([{ "slot": 1, "morale": 100 }, { "slot": 2, "morale": 100 }]);
    assert_eq!(part["planets"][0]["fleets"], fleets);
    assert_eq!(news, json!([{ "type": "battle", "ruler": null }, { "type": "founded" }]));

    part["planets"][0]["fleets"][1]["morale"] = 7.into();
    LATER.remove_defaults(Kind::SnapshotPart, &mut part);
    assert_eq!(part["planets"][0]["fleets"], json!([{ "slot": 1 }, { "slot": 2, "morale": 7 }]));
}

#[test]
fn a_value_of_an_unknown_format_is_damage() {
    let errors = [
        from_json::<Command>("[99,{\"type\":\"tick\"}]").unwrap_err(),
        from_bytes::<Leaders>(&[98, 0, 0]).unwrap_err(),
    ];
    for error in errors {
        assert!(error.to_string().ends_with("cannot be read: there is no format 99"), "{error}");
    }
}
