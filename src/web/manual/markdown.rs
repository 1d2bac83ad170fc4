//! The manual as Markdown, for programs and language models.

use super::chapter::{Card, Part, Table};
use super::writer::ManualWriter;
use crate::app::view::RoundView;
use crate::web::text::Text;

pub fn markdown(t: &Text, view: &RoundView) -> String {
    let author = ManualWriter { t, rules: &view.rules, round: Some(&view.round) };
    let mut blocks = vec![heading(1, &t.get("manual-title")), escaped(&author.preface())];
    for chapter in author.chapters() {
        blocks.push(heading(2, &chapter.title));
        for part in chapter.parts {
            match part {
                Part::Heading(words) => blocks.push(heading(3, &words)),
                Part::Paragraph(words) => blocks.push(escaped(&words)),
                Part::Steps(steps) => {
                    let steps =
                        (1..).zip(&steps).map(|(number, it)| format!("{number}. {}", escaped(it)));
                    blocks.push(steps.collect::<Vec<_>>().join("\n"));
                }
                Part::Table(own) => blocks.extend([escaped(&own.caption), table(&own)]),
                Part::Cards(cards) => blocks.extend(cards.iter().flat_map(card)),
            }
        }
    }
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n") + "\n"
}

fn heading(level: usize, words: &str) -> String {
    format!("{} {}", "#".repeat(level), escaped(words))
}

fn table(table: &Table) -> String {
    let line = |first: &str, others: &[String]| {
        let cells = [first].into_iter().chain(others.iter().map(String::as_str)).map(escaped);
        format!("| {} |", cells.collect::<Vec<_>>().join(" | "))
    };
    let head = [line(&table.subject, &table.columns), "|---".repeat(table.columns.len() + 1) + "|"];
    let rows = table.rows.iter().map(|row| match &row.note {
        Some(note) => line(&format!("{} ({note})", row.name), &row.numbers),
        None => line(&row.name, &row.numbers),
    });
    head.into_iter().chain(rows).collect::<Vec<_>>().join("\n")
}

/// Its heading has the key by which commands name it.
fn card(card: &Card) -> [String; 3] {
    let traits = card.traits.iter().map(|(label, value)| format!("{label}: {value}"));
    let price = card.price.iter().map(|price| {
        let amounts = price.amounts.iter().map(|(_, amount)| amount.as_str());
        amounts.chain([price.ticks.as_str()]).collect::<Vec<_>>().join(", ")
    });
    let facts =
        card.tag.iter().cloned().chain(traits).chain(card.lines.iter().cloned()).chain(price);
    let facts: Vec<_> = facts.map(|fact| format!("- {}", escaped(&fact))).collect();
    let key = if card.key.is_empty() { String::new() } else { format!(" (`{}`)", card.key) };
    [heading(3, &card.name) + &key, escaped(&card.about), facts.join("\n")]
}

/// The names of rounds and the words of rulesets stay text.
fn escaped(words: &str) -> String {
    let (words, mut text) = (words.trim(), String::new());
    let digits =
        words.find(|c: char| !c.is_ascii_digit()).filter(|at| words[*at..].get(1..2) == Some(" "));
    for (at, c) in words.char_indices() {
        let begins_block =
            (at == 0 && "-+=".contains(c) && !words[1..].starts_with(char::is_numeric))
                || (Some(at) == digits && ".)".contains(c));
        if begins_block || r"\`*_[]<>#|&~".contains(c) {
            text.push('\\');
        }
        text.push(if c.is_control() { ' ' } else { c });
    }
    text
}

#[cfg(test)]
mod tests {
    use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

    use super::*;

    #[test]
    fn any_words_are_read_back_as_one_paragraph_of_the_same_text() {
        for words in [
            "<b>x</b> &amp; [a](b)",
            "- a",
            "1. a",
            "12) a",
            "# a",
            "+50 ore",
            "a *b* `c` ~~d~~ | e\\",
            "---",
            "    é",
        ] {
            let source = escaped(words);
            let read: String =
                Parser::new_ext(&source, Options::all() - Options::ENABLE_SMART_PUNCTUATION)
                    .map(|event| match event {
                        Event::Text(text) => text.into_string(),
                        Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph) => {
                            String::new()
                        }
                        other => panic!("{words} gives {other:?}"),
                    })
                    .collect();
            assert_eq!(read, words.trim());
        }
    }
}
