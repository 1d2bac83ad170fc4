//! Rulesets that extend another and state only what differs, and the differences between two.

use toml::{Table, Value};

use super::Fault;

/// Longer than any sensible chain, and what ends a circle.
const MAX_LAYERS: usize = 8;

/// One key whose value differs. An absent value is empty.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Difference {
    pub key: String,
    pub old: String,
    pub new: String,
}

/// A ruleset that stands alone. One that extends nothing comes back as it is, comments and all.
/// `find` gives the text of the ruleset that `extends` names, or says why it cannot.
pub fn flatten(
    text: &str,
    mut find: impl FnMut(&str) -> Result<String, String>,
) -> Result<String, Fault> {
    let fault = |key: &str, cause: String| Fault { line: None, key: key.into(), cause };
    let mut layers = vec![text.parse::<Table>().map_err(|error| Fault::in_toml(text, &error))?];
    while let Some(parent) = layers.last_mut().and_then(|layer| layer.remove("extends")) {
        let name = parent
            .as_str()
            .ok_or_else(|| fault("extends", "must be the name of a ruleset".into()))?;
        if layers.len() >= MAX_LAYERS {
            return Err(fault(
                "extends",
                format!(
                    "leads in a circle, or through more than {MAX_LAYERS} rulesets, to `{name}`"
                ),
            ));
        }
        let text = find(name).map_err(|cause| fault("extends", cause))?;
        layers.push(text.parse().map_err(|error| {
            fault("extends", format!("`{name}`, {}", Fault::in_toml(&text, &error)))
        })?);
    }
    if layers.len() == 1 {
        return Ok(text.to_owned());
    }
    let mut whole = Table::new();
    for mut layer in layers.into_iter().rev() {
        let paths = layer.remove("remove").map(Value::try_into::<Vec<String>>).transpose();
        for path in paths
            .map_err(|_| {
                fault("remove", "must be a list of keys, such as [\"ships.rivet\"]".into())
            })?
            .unwrap_or_default()
        {
            remove(&mut whole, &path)
                .ok_or_else(|| fault("remove", format!("the extended ruleset has no `{path}`")))?;
        }
        merge(&mut whole, layer);
    }
    Ok(whole.to_string())
}

/// Tables merge key by key. Anything else replaces what was there.
pub fn merge(whole: &mut Table, layer: Table) {
    for (key, value) in layer {
        match (whole.get_mut(&key), value) {
            (Some(Value::Table(old)), Value::Table(new)) => merge(old, new),
            (_, value) => drop(whole.insert(key, value)),
        }
    }
}

fn remove(table: &mut Table, path: &str) -> Option<Value> {
    match path.split_once('.') {
        Some((first, rest)) => remove(table.get_mut(first)?.as_table_mut()?, rest),
        None => table.remove(path),
    }
}

/// Between two rulesets that stand alone.
pub fn differences(old: &str, new: &str) -> Vec<Difference> {
    let [old, new] = [old, new].map(|text| text.parse().ok().map(Value::Table));
    let mut found = Vec::new();
    compare("", old.as_ref(), new.as_ref(), &mut found);
    found
}

fn compare(path: &str, old: Option<&Value>, new: Option<&Value>, found: &mut Vec<Difference>) {
    match (old, new) {
        (Some(Value::Table(old)), Some(Value::Table(new))) => {
            for key in new.keys().chain(old.keys().filter(|key| !new.contains_key(*key))) {
                compare(
                    format!("{path}.{key}").trim_start_matches('.'),
                    old.get(key),
                    new.get(key),
                    found,
                );
            }
        }
        _ if old == new => {}
        _ => {
            let [old, new] =
                [old, new].map(|value| value.map(Value::to_string).unwrap_or_default());
            found.push(Difference { key: path.to_owned(), old, new });
        }
    }
}
