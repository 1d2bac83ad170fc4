//! Finds what a translation lacks or has wrong, by comparing it with English.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::{FluentBundle, FluentResource};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser;
use unic_langid::LanguageIdentifier;

use super::translation::Translation;
use crate::rules::rulesets::line_at;

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub struct Findings {
    /// Each begins with its file's name.
    pub faults: Vec<String>,
    /// The ids of the messages that are shown in English, and those that lack a plural form, with that.
    pub missing: Vec<String>,
}

/// What a message or a term takes from elsewhere.
#[derive(Default)]
struct Uses<'a> {
    file: &'a str,
    values: BTreeSet<&'a str>,
    /// The values that it prints, unlike those that only choose a form.
    shown: BTreeSet<&'a str>,
    /// Other messages, and terms with their dash.
    references: BTreeSet<String>,
    /// The names of the variants that a value chooses from.
    forms: BTreeSet<&'a str>,
    functions: BTreeSet<&'a str>,
}

impl<'a> Uses<'a> {
    fn pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&'a str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline, true),
            Expression::Select { selector, variants } => {
                self.inline(selector, false);
                let is_by_value = matches!(selector, InlineExpression::VariableReference { .. });
                for variant in variants {
                    self.pattern(&variant.value);
                    if let VariantKey::Identifier { name } = variant.key {
                        self.forms.extend(is_by_value.then_some(name));
                    }
                }
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&'a str>, is_shown: bool) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.values.insert(id.name);
                self.shown.extend(is_shown.then_some(id.name));
            }
            InlineExpression::MessageReference { id, attribute } => {
                let attribute = attribute.as_ref().map(|it| format!(".{}", it.name));
                self.references.insert(id.name.to_owned() + &attribute.unwrap_or_default());
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.insert(format!("-{}", id.name));
            }
            InlineExpression::FunctionReference { id, .. } => {
                self.functions.insert(id.name);
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}

type Messages<'a> = BTreeMap<String, Uses<'a>>;

impl Translation {
    /// The messages that come with the program count as translated.
    pub fn check(&self) -> Findings {
        let base = LanguageIdentifier::from_parts(self.language.language, None, None, &[]);
        let (english, built_in) = (Self::english(), Self::built_in(base));
        let mut faults = Vec::new();
        let [english, built_in, own] = [&english, &built_in, self].map(|it| it.read(&mut faults));
        let layers = [&own, &built_in, &english];
        for (id, uses) in &own {
            let mut fault = |what: String| faults.push(format!("{}: {id}: {what}", uses.file));
            uses.functions.iter().for_each(|it| fault(format!("there is no function {it}")));
            let is_unknown = |it: &&String| find(it, &layers).is_none();
            let unknown = uses.references.iter().filter(is_unknown);
            unknown.for_each(|it| fault(format!("it refers to {it}, which does not exist")));
            if uses.references.iter().any(|it| reached(it, &layers).contains_key(id.as_str())) {
                fault("it refers to itself".into());
            }
            // A term has values and forms of its own.
            if id.starts_with('-') {
                continue;
            }
            if !english.contains_key(id) {
                fault("there is no such message".into());
                continue;
            }
            let (original, translated) = (whole(id, &[&english]), whole(id, &layers));
            let unknown = translated.values.difference(&original.values);
            unknown.for_each(|it| fault(format!("there is no value ${it}")));
            let lost = original.shown.difference(&translated.shown);
            lost.for_each(|it| fault(format!("it leaves out ${it}")));
            let unknown = uses.forms.difference(&original.forms).filter(|it| !PLURALS.contains(it));
            unknown.for_each(|it| fault(format!("the form [{it}] is never chosen")));
        }
        let is_missing = |id: &String| !own.contains_key(id) && !built_in.contains_key(id);
        let mut missing: Vec<_> = english.keys().filter(|id| is_missing(id)).cloned().collect();
        let plurals = plurals_of(&self.language);
        for (id, uses) in own.iter().filter(|(_, uses)| uses.forms.contains("one")) {
            let lacked = plurals.iter().filter(|form| !uses.forms.contains(form.as_str()));
            missing.extend(lacked.map(|form| format!("{id} [{form}]")));
        }
        Findings { faults, missing }
    }

    fn read(&self, faults: &mut Vec<String>) -> Messages<'_> {
        let mut messages = Messages::new();
        for (file, text) in &self.files {
            let resource = parser::parse(text.as_str()).unwrap_or_else(|(rest, errors)| {
                for error in errors {
                    let start = error.slice.as_ref().unwrap_or(&error.pos).start;
                    let has_tab = error
                        .slice
                        .clone()
                        .and_then(|it| text.get(it))
                        .is_some_and(|it| it.contains("\n\t"));
                    let hint = if has_tab { ". Indent with spaces, not tabs" } else { "" };
                    faults.push(format!("{file}: line {}: {error}{hint}", line_at(text, start)));
                }
                rest
            });
            for entry in resource.body {
                let (id, pattern) = match entry {
                    Entry::Message(message) => (message.id.name.to_owned(), message.value),
                    Entry::Term(term) => (format!("-{}", term.id.name), Some(term.value)),
                    _ => continue,
                };
                let mut uses = Uses { file, ..Uses::default() };
                match pattern {
                    Some(pattern) => uses.pattern(&pattern),
                    None => faults.push(format!("{file}: {id}: it has no text")),
                }
                if let Some(earlier) = messages.insert(id.clone(), uses) {
                    faults.push(format!("{file}: {id}: {} has it already", earlier.file));
                }
            }
        }
        messages
    }
}

/// The forms that the language has for everyday numbers, beside `other`, which any form with a `*` stands in for.
fn plurals_of(language: &LanguageIdentifier) -> BTreeSet<String> {
    let variants = PLURALS.map(|form| format!("[{form}] {form}\n")).concat();
    let probe = format!("form = {{ $n ->\n{}}}", variants.replace("[other]", "*[other]"));
    let mut bundle = FluentBundle::new(vec![language.clone()]);
    bundle.add_resource_overriding(FluentResource::try_new(probe).unwrap_or_else(|(rest, _)| rest));
    let form = |number: u8| {
        let (pattern, values) =
            (bundle.get_message("form")?.value()?, [("n", number)].into_iter().collect());
        Some(bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned())
    };
    (0..=120).filter_map(form).filter(|form| form != "other").collect()
}

/// In the first layer that has it.
fn find<'m, 'a>(id: &str, layers: &[&'m Messages<'a>]) -> Option<&'m Uses<'a>> {
    layers.iter().find_map(|layer| layer.get(id))
}

/// A message, and all that it refers to at any remove.
fn reached<'m, 'a>(id: &'m str, layers: &[&'m Messages<'a>]) -> BTreeMap<&'m str, &'m Uses<'a>> {
    let (mut open, mut reached) = (vec![id], BTreeMap::new());
    while let Some(id) = open.pop() {
        if let Some(uses) = find(id, layers).filter(|uses| reached.insert(id, *uses).is_none()) {
            open.extend(uses.references.iter().map(String::as_str));
        }
    }
    reached
}

/// What a message uses together with the messages that it refers to. A term sees none of its values.
fn whole<'a>(id: &str, layers: &[&Messages<'a>]) -> Uses<'a> {
    let mut whole = Uses::default();
    for (_, uses) in reached(id, layers).into_iter().filter(|(id, _)| !id.starts_with('-')) {
        whole.values.extend(&uses.values);
        whole.shown.extend(&uses.shown);
        whole.forms.extend(&uses.forms);
    }
    whole
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(language: &str, text: &str) -> Findings {
        let files = [("a.ftl".to_owned(), text.to_owned())].into();
        Translation { language: language.parse().unwrap(), files }.check()
    }

    #[test]
    fn german_is_whole_and_right() {
        let mut german = Translation::built_in("de".parse().unwrap());
        // Under another name, so that nothing is filled in for it.
        german.language = "nl".parse().unwrap();
        let Findings { faults, missing } = german.check();
        assert_eq!((faults, missing), (vec![], vec![]));
    }

    #[test]
    fn each_kind_of_fault_is_named() {
        let cases = [
            ("regster = x", "a.ftl: regster: there is no such message"),
            ("register = { $n }", "a.ftl: register: there is no value $n"),
            ("turns = tours", "a.ftl: turns: it leaves out $count"),
            ("register = { -x }", "a.ftl: register: it refers to -x, which does not exist"),
            ("-a = { -a }", "a.ftl: -a: it refers to itself"),
            ("register = { skip.a }", "a.ftl: register: it refers to skip.a, which does not exist"),
            (
                "turns = { $count ->\n*[un] { $count }\n}",
                "a.ftl: turns: the form [un] is never chosen",
            ),
            ("register = { LOUD() }", "a.ftl: register: there is no function LOUD"),
            ("register = a\nregister = b", "a.ftl: register: a.ftl has it already"),
            ("register =\n  .a = b", "a.ftl: register: it has no text"),
            ("skip = a\nregister b", "a.ftl: line 2: Expected a token starting with \"=\""),
        ];
        for (text, fault) in cases {
            assert_eq!(check("fr", text).faults, [fault]);
        }
    }

    #[test]
    fn a_plural_lacks_the_forms_that_its_language_has_beside() {
        let text = "turns = { $count ->\n[one] a\n[many] b\n*[other] { $count }\n}";
        let lacked = |language| {
            check(language, text)
                .missing
                .into_iter()
                .filter(|it| it.contains('['))
                .collect::<Vec<_>>()
        };
        assert_eq!([lacked("pl"), lacked("fr")], [vec!["turns [few]"], vec![]]);
    }

    #[test]
    fn only_a_new_language_lacks_what_its_files_leave_out() {
        let text = "-it = compte\nregister = Créer un { -it }";
        let [french, german] = ["fr", "de"].map(|language| check(language, text));
        assert!(french.faults.is_empty() && french.missing.contains(&"turns".to_owned()));
        assert!(!french.missing.contains(&"register".to_owned()));
        assert!(german.missing.is_empty());
    }
}
