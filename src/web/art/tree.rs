//! The technologies as a tree with one to a row, which fits a phone however many there are.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::rules::Ruleset;
use crate::web::text::Text;

const ROW: usize = 30;
const INDENT: usize = 20;
/// Deeper ones are not indented further.
const MAX_DEPTH: usize = 7;
const STATES: [&str; 5] = ["done", "ordered", "open", "later", "closed"];

#[derive(Template)]
#[template(path = "art/tree.html")]
pub struct Tree<'a> {
    t: &'a Text,
    rules: &'a Ruleset,
    nodes: Vec<Node<'a>>,
}

struct Node<'a> {
    key: &'a str,
    x: usize,
    y: usize,
    /// One of [`STATES`].
    state: &'static str,
    is_choice: bool,
}

impl HtmlSafe for Tree<'_> {}

impl<'a> Tree<'a> {
    pub fn new(t: &'a Text, rules: &'a Ruleset, state: impl Fn(&str) -> &'static str) -> Self {
        let mut tree = Self { t, rules, nodes: Vec::new() };
        tree.grow(None, 0, &state);
        tree
    }

    fn grow(&mut self, parent: Option<&str>, depth: usize, state: &impl Fn(&str) -> &'static str) {
        for (key, blueprint) in &self.rules.technologies {
            if self.requirements(key).next() == parent {
                let (x, y) = (14 + depth.min(MAX_DEPTH) * INDENT, self.nodes.len() * ROW + ROW / 2);
                self.nodes.push(Node {
                    key,
                    x,
                    y,
                    state: state(key),
                    is_choice: blueprint.choice.is_some(),
                });
                self.grow(Some(key), depth + 1, state);
            }
        }
    }

    /// The technologies among them. The first is the branch that it hangs from.
    fn requirements(&self, key: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        let technologies = &self.rules.technologies;
        technologies
            .get(key)
            .into_iter()
            .flat_map(|blueprint| &blueprint.requires)
            .map(String::as_str)
            .filter(|key| technologies.contains_key(*key))
    }

    /// Each as its class and its path.
    fn edges(&self) -> Vec<(&'static str, String)> {
        let mut edges = Vec::new();
        for to in &self.nodes {
            let needed = self
                .requirements(to.key)
                .filter_map(|key| self.nodes.iter().find(|node| node.key == key));
            edges.extend(needed.enumerate().map(|(position, from)| match position {
                0 => ("branch", format!("M{} {}V{}q0 8 8 8H{}", from.x, from.y, to.y - 8, to.x)),
                _ => (
                    "also",
                    format!("M{} {}C0 {} 0 {} {} {}", from.x, from.y, from.y, to.y, to.x, to.y),
                ),
            }));
        }
        edges
    }
}
