//! Which kinds of command, news, scan and alert a sample holds, read from its own tables.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::Value;

use crate::sql::Sql;

/// Each group of `kinds.txt`, with the table and column that hold it, and its place in that JSON.
const GROUPS: [(&str, &str, &str, &str); 9] = [
    ("command", "journal", "command", ""),
    ("action", "journal", "command", "/action"),
    ("motion", "journal", "command", "/action/motion"),
    ("news", "news", "events", ""),
    ("alliance_news", "news", "events", "/affair/what"),
    ("turned_round", "news", "events", "/why"),
    ("covert_result", "news", "events", "/deed"),
    ("scan", "scans", "content", "/findings"),
    ("alert", "alerts", "alarm", ""),
];

pub fn listed(file: &Path) -> BTreeSet<String> {
    let list = std::fs::read_to_string(file).unwrap();
    list.lines().filter(|line| !line.starts_with('#')).map(str::to_owned).collect()
}

pub fn stored(sql: &mut Sql) -> BTreeSet<String> {
    let mut kinds = BTreeSet::new();
    for (group, table, column, pointer) in GROUPS {
        for text in sql.texts(&format!("SELECT {column} AS text FROM {table}")) {
            // From format 2 on, a value follows the number of its format.
            let stored = serde_json::from_str::<(u8, Value)>(&text).map(|(_, value)| value);
            let values = match stored.or_else(|_| serde_json::from_str(&text)).unwrap() {
                Value::Array(values) => values,
                value => vec![value],
            };
            let found = values.iter().filter_map(|value| value.pointer(pointer));
            kinds.extend(found.map(|value| format!("{group} {}", variant(value))));
        }
    }
    kinds
}

/// Serde writes a variant as `"name"`, as `{"type": "name", ..}` or as `{"name": ..}`.
fn variant(value: &Value) -> &str {
    let name = value.get("type").unwrap_or(value).as_str();
    name.unwrap_or_else(|| value.as_object().unwrap().keys().next().unwrap())
}
