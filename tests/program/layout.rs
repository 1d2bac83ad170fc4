//! The rules of the source tree.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// Each layer, and the layers that it may import besides `rules` and itself.
const LAYERS: [(&str, &[&str]); 7] = [
    ("cli", &["web", "runtime", "app"]),
    ("web", &["runtime", "app"]),
    ("runtime", &["app"]),
    ("app", &["store", "bots"]),
    ("bots", &[]),
    ("store", &[]),
    ("rules", &[]),
];

/// Libraries, and the only layers that may name them.
const LIBRARIES: [(&str, &[&str]); 5] = [
    ("diesel", &["store"]),
    ("actix_web", &["web"]),
    ("askama", &["web"]),
    ("tokio_cron_scheduler", &["runtime"]),
    ("jiff", &["store", "app", "web", "cli"]),
];

fn files(folder: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let entries = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let read = |path: PathBuf| {
        if path.is_dir() {
            files(&path)
        } else {
            vec![(path.clone(), std::fs::read_to_string(path).unwrap())]
        }
    };
    entries.flat_map(|entry| read(entry.unwrap().path())).collect()
}

fn code(source: &str) -> String {
    source
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect::<Vec<_>>()
        .join("\n")
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
}

/// The layers that a file reaches, by `crate::layer`, `crate::{layer, ..}` or `super::super::layer`.
fn imports(source: &str) -> BTreeSet<String> {
    let code = code(source);
    let paths = ["crate::", "super::"]
        .into_iter()
        .flat_map(|root| code.split(root).skip(1).map(move |rest| (root, rest)));
    let heads = paths.flat_map(|(root, rest)| match rest.strip_prefix('{') {
        Some(group) if root == "crate::" => words(group.split(';').next().unwrap()).collect(),
        _ => words(rest).take(1).collect::<Vec<_>>(),
    });
    heads.filter(|head| LAYERS.iter().any(|(layer, _)| layer == head)).map(str::to_owned).collect()
}

#[test]
fn the_import_check_sees_every_way_of_importing() {
    let source = "use crate::{app, store::Error};\n// crate::cli\nfn f() { crate::web::g(super::super::runtime::H) }";
    assert_eq!(Vec::from_iter(imports(source)), ["app", "runtime", "store", "web"]);
}

#[test]
fn imports_go_one_way() {
    for (layer, allowed) in LAYERS {
        for (path, source) in files(format!("src/{layer}")) {
            for import in imports(&source) {
                let is_allowed =
                    import == layer || import == "rules" || allowed.contains(&import.as_str());
                assert!(is_allowed, "{} imports {import}", path.display());
            }
            for (library, users) in LIBRARIES {
                let is_named = words(&code(&source)).any(|word| word == library);
                assert!(!is_named || users.contains(&layer), "{} names {library}", path.display());
            }
        }
    }
}

/// Such as `["app", "ticks", "cron"]`.
type Module = Vec<String>;

/// The paths that a file's own `use` lines name, from the crate's root.
fn used_paths(module: &Module, source: &str) -> Vec<Module> {
    let statements = source.split("\nuse ").skip(1).filter_map(|rest| rest.split(';').next());
    let mut paths = Vec::new();
    for statement in statements {
        let (prefix, names) = statement.split_once('{').unwrap_or((statement, ""));
        let mut path = module.clone();
        for step in words(prefix).filter(|step| !step.is_empty()) {
            match step {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                _ => path.push(step.to_owned()),
            }
        }
        paths.extend(words(names).map(|name| [path.clone(), vec![name.to_owned()]].concat()));
    }
    paths
}

/// A module and those inside it may use each other, and so share what the outer one exports.
#[test]
fn no_files_import_each_other_in_a_circle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let module = |file: &Path| -> Module {
        let steps = file.strip_prefix(&root).unwrap().with_extension("");
        steps
            .iter()
            .map(|step| step.to_str().unwrap().into())
            .filter(|step| step != "mod")
            .collect()
    };
    let sources: BTreeMap<_, _> = files("src")
        .into_iter()
        .filter(|(file, _)| file.extension().is_some_and(|extension| extension == "rs"))
        .map(|(file, source)| (module(&file), source))
        .collect();
    let mut edges = BTreeSet::new();
    for (from, source) in &sources {
        for path in used_paths(from, source) {
            let to = sources.keys().filter(|to| path.starts_with(to)).max_by_key(|to| to.len());
            edges.extend(
                to.filter(|to| !from.starts_with(to) && !to.starts_with(from)).map(|to| (from, to)),
            );
        }
    }
    assert!(edges.len() > 1_000, "only {} imports were found", edges.len());
    // What is left after taking away every import that leads from or to a dead end lies on a circle.
    loop {
        let (starts, ends): (BTreeSet<_>, BTreeSet<_>) = edges.iter().copied().unzip();
        let before = edges.len();
        edges.retain(|(from, to)| ends.contains(from) && starts.contains(to));
        if edges.len() == before {
            break;
        }
    }
    let circle: Vec<_> = edges
        .iter()
        .map(|(from, to)| format!("{} uses {}", from.join("/"), to.join("/")))
        .collect();
    assert!(circle.is_empty(), "{circle:#?}");
}

#[test]
fn the_rules_and_the_bots_are_pure() {
    let impure = [
        "f32",
        "f64",
        "fs",
        "io",
        "env",
        "Instant",
        "SystemTime",
        "getrandom",
        "HashMap",
        "HashSet",
        "tracing",
    ];
    for (path, source) in files("src/rules").into_iter().chain(files("src/bots")) {
        let code = code(&source);
        assert_eq!(words(&code).find(|word| impure.contains(word)), None, "in {}", path.display());
    }
}

#[test]
fn every_message_that_is_named_exists() {
    let locale: String = files("locales/en").into_iter().map(|(_, text)| text).collect();
    let ids: BTreeSet<_> =
        locale.lines().filter_map(|line| Some(line.split_once(" =")?.0)).collect();
    let families: BTreeSet<_> = ids.iter().filter_map(|id| Some(id.split_once('-')?.0)).collect();
    let is_id = |text: &str| {
        text.split_once('-').is_some_and(|(family, _)| families.contains(family))
            && text.bytes().all(|byte| byte.is_ascii_lowercase() || b"-_".contains(&byte))
    };
    // An autocomplete hint, parts of paths and a prefix, which only look like ids.
    let others = ["new-password", "alliance-board", "galaxy-board", "refusal-group"];
    let mut checked = 0;
    for (path, source) in files("src/web").into_iter().chain(files("templates")) {
        for id in source.split('"').filter(|text| is_id(text) && !others.contains(text)) {
            // Errors and notices are named without their prefix.
            let is_known = ["", "error-", "notice-"]
                .iter()
                .any(|prefix| ids.contains(format!("{prefix}{id}").as_str()));
            assert!(is_known, "{} names the missing message {id}", path.display());
            checked += 1;
        }
    }
    assert!(checked > 200, "only {checked} ids were found");
}
