//! The technologies as a tree that grows to the right.

use askama::Template;
use askama::filters::HtmlSafe;

use super::Picture;
use crate::rules::Ruleset;
use crate::web::text::Text;

const COLUMN: usize = 151;
const WIDTH: usize = 137;
const ROW: usize = 54;
const HEIGHT: usize = 44;
const STATES: [&str; 5] = ["done", "ordered", "open", "later", "closed"];

#[derive(Template)]
#[template(path = "art/tree.html")]
pub struct Tree<'a> {
    t: &'a Text,
    rules: &'a Ruleset,
    nodes: Vec<Node<'a>>,
    rows: usize,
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
        let mut tree = Self { t, rules, nodes: Vec::new(), rows: 0 };
        tree.grow(None, 0, &state);
        tree
    }

    /// Each shares its row with the first that hangs from it.
    fn grow(&mut self, parent: Option<&str>, depth: usize, state: &impl Fn(&str) -> &'static str) {
        for (key, blueprint) in &self.rules.technologies {
            if self.requirements(key).next() == parent {
                let (row, is_choice) = (self.rows, blueprint.choice.is_some());
                self.nodes.push(Node {
                    key,
                    x: depth * COLUMN,
                    y: row * ROW,
                    state: state(key),
                    is_choice,
                });
                self.grow(Some(key), depth + 1, state);
                self.rows = self.rows.max(row + 1);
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

    fn width(&self) -> usize {
        self.nodes.iter().map(|node| node.x + WIDTH).max().unwrap_or(0)
    }

    /// Each as its class and its path, which keeps to the gaps between the nodes.
    fn edges(&self) -> Vec<(&'static str, String)> {
        let (mut edges, gap, middle) = (Vec::new(), (COLUMN - WIDTH) / 2, HEIGHT / 2);
        for to in &self.nodes {
            let needed = self
                .requirements(to.key)
                .filter_map(|key| self.nodes.iter().find(|node| node.key == key));
            edges.extend(needed.enumerate().map(|(position, from)| {
                let start = format!("M{} {}h{gap}", from.x + WIDTH, from.y + middle);
                let end = format!("V{}h{gap}", to.y + middle);
                match position {
                    0 => ("branch", start + &end),
                    _ => (
                        "also",
                        format!(
                            "{start}V{}H{}{end}",
                            to.y + usize::midpoint(HEIGHT, ROW),
                            to.x - gap
                        ),
                    ),
                }
            }));
        }
        edges
    }
}
