//! Turns what a player has written into HTML. Only the elements named here can come out: HTML that was
//! typed is shown as text, so there is nothing to clean afterwards. No word is ever dropped: what Markdown
//! would leave out, or what is not allowed, is shown as it was typed.

mod disguise;

use std::fmt::{self, Write};

use askama::filters::HtmlSafe;
use linkify::{LinkFinder, LinkKind};
use pulldown_cmark::{
    CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd, TextMergeWithOffset,
};
use url::Url;

use self::disguise::{disguise, reveal};

/// Deeper quotes, lists and emphases are shown as they were typed.
const MAX_DEPTH: usize = 8;

pub struct Markdown<'a>(pub &'a str);

/// A whole page of the host's. Its headings are real ones, and it can link to a mail address.
pub struct Document<'a>(pub &'a str);

impl HtmlSafe for Markdown<'_> {}
impl HtmlSafe for Document<'_> {}

impl fmt::Display for Markdown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        render(f, self.0, false)
    }
}

impl fmt::Display for Document<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        render(f, self.0, true)
    }
}

fn render(f: &mut fmt::Formatter<'_>, text: &str, is_document: bool) -> fmt::Result {
    let text = disguise(text);
    let parser = Parser::new_ext(&text, Options::ENABLE_STRIKETHROUGH).into_offset_iter();
    let mut events = TextMergeWithOffset::new(parser).peekable();
    // What ends each open element.
    let mut ends: Vec<&str> = Vec::new();
    while let Some((event, range)) = events.next() {
        let is_literal = ends.iter().any(|end| matches!(*end, "</a>" | "</pre>"));
        let write = if is_literal { escaped } else { linked };
        match event {
            Event::Start(tag) => {
                let is_empty = matches!(events.peek(), Some((Event::End(_), _)));
                let is_shown = ends.len() < MAX_DEPTH
                    && !is_empty
                    && is_allowed(&tag, &text[range.clone()], is_literal, is_document);
                if is_shown {
                    ends.push(open(f, &tag, &text[range], is_document)?);
                } else {
                    skip_element(events.by_ref().map(|(event, _)| event));
                    let typed = reveal(&text[range]);
                    let (start, end) = frame(tag.to_end());
                    f.write_str(start).and(write(f, &typed)).and(f.write_str(end))?;
                }
            }
            Event::End(_) => f.write_str(ends.pop().unwrap_or_default())?,
            Event::Text(text) => write(f, &reveal(&text))?,
            Event::Html(text) | Event::InlineHtml(text) => escaped(f, &reveal(&text))?,
            Event::Code(text) => {
                f.write_str("<code>")
                    .and(escaped(f, &reveal(&text)))
                    .and(f.write_str("</code>"))?;
            }
            Event::SoftBreak | Event::HardBreak => f.write_str("<br>")?,
            Event::Rule => f.write_str("<hr>")?,
            _ => {}
        }
    }
    Ok(())
}

/// A link must lead to a safe place, say something, and have no title, which only a mouse would show.
fn is_allowed(tag: &Tag, typed: &str, is_literal: bool, is_document: bool) -> bool {
    match tag {
        Tag::Link { dest_url, title, .. } | Tag::Image { dest_url, title, .. } => {
            let is_blank = typed.trim_start_matches(['!', '[']).trim_start().starts_with(']');
            let address = reveal(dest_url);
            let is_mail = is_document && address.starts_with("mailto:");
            !is_literal && !is_blank && title.is_empty() && (is_mail || is_safe(&address))
        }
        _ => true,
    }
}

/// Up to the end of the element that has just started.
fn skip_element<'a>(events: impl Iterator<Item = Event<'a>>) {
    let mut depth = 1;
    for event in events {
        depth +=
            i32::from(matches!(event, Event::Start(_))) - i32::from(matches!(event, Event::End(_)));
        if depth == 0 {
            return;
        }
    }
}

/// What goes around an element that is shown as it was typed.
fn frame(element: TagEnd) -> (&'static str, &'static str) {
    match element {
        TagEnd::Item => ("<li>", "</li>"),
        TagEnd::Emphasis
        | TagEnd::Strong
        | TagEnd::Strikethrough
        | TagEnd::Link
        | TagEnd::Image => ("", ""),
        _ => ("<p>", "</p>"),
    }
}

/// Writes the start of an element, and returns its end. A picture becomes a link, so that reading a post
/// tells no other host of it.
fn open(
    f: &mut fmt::Formatter<'_>,
    tag: &Tag,
    typed: &str,
    is_document: bool,
) -> Result<&'static str, fmt::Error> {
    let (start, end) = match tag {
        Tag::Paragraph | Tag::HtmlBlock => ("<p>", "</p>"),
        Tag::Heading { .. } if !is_document => ("<p><strong>", "</strong></p>"),
        Tag::Heading { level, .. } if *level <= HeadingLevel::H2 => ("<h2>", "</h2>"),
        Tag::Heading { .. } => ("<h3>", "</h3>"),
        Tag::BlockQuote(_) => ("<blockquote>", "</blockquote>"),
        Tag::CodeBlock(CodeBlockKind::Fenced(first_line)) if !first_line.is_empty() => {
            f.write_str("<pre>").and(escaped(f, &reveal(first_line))).and(f.write_char('\n'))?;
            ("", "</pre>")
        }
        Tag::CodeBlock(_) => ("<pre>", "</pre>"),
        Tag::List(Some(_)) => ("<ol>", "</ol>"),
        Tag::List(None) => ("<ul>", "</ul>"),
        // Each keeps its own number, which may be a tick or a rank.
        Tag::Item => match typed
            .trim_start_matches([' ', '\t', '\n', '>'])
            .split(|c: char| !c.is_ascii_digit())
            .next()
        {
            None | Some("") => ("<li>", "</li>"),
            Some(number) => return write!(f, "<li value=\"{number}\">").map(|()| "</li>"),
        },
        Tag::Emphasis => ("<em>", "</em>"),
        Tag::Strong => ("<strong>", "</strong>"),
        Tag::Strikethrough => ("<del>", "</del>"),
        Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
            return open_link(f, &reveal(dest_url)).map(|()| "</a>");
        }
        _ => ("", ""),
    };
    f.write_str(start).map(|()| end)
}

/// A page of this site, or of the web.
fn is_safe(address: &str) -> bool {
    let is_own = address.starts_with('/') && !address.starts_with("//");
    let is_web = (address.starts_with("https://") || address.starts_with("http://"))
        && Url::parse(address).is_ok();
    (is_own || is_web)
        && !address.contains(|c: char| c == '\\' || c.is_control() || c.is_whitespace())
}

fn open_link(f: &mut fmt::Formatter<'_>, address: &str) -> fmt::Result {
    f.write_str("<a rel=\"nofollow ugc noreferrer\" href=\"")
        .and(escaped(f, address))
        .and(f.write_str("\">"))
}

/// Makes links of the bare addresses in it, since that is how people paste them.
fn linked(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    for span in LinkFinder::new().kinds(&[LinkKind::Url]).spans(text) {
        let part = span.as_str();
        if span.kind().is_some() && is_safe(part) {
            open_link(f, part).and(escaped(f, part)).and(f.write_str("</a>"))?;
        } else {
            escaped(f, part)?;
        }
    }
    Ok(())
}

fn escaped(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    let Ok(text) = askama::filters::escape(text, askama::filters::Html);
    write!(f, "{text}")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::fixture::seeded;

    fn html(text: &str) -> String {
        Markdown(text).to_string().replace(" rel=\"nofollow ugc noreferrer\"", "")
    }

    #[test]
    fn marks_become_elements_and_all_else_stays_text() {
        let cases = [
            (
                "*a* **b** ~~c~~ `<d>`\ne",
                "<p><em>a</em> <strong>b</strong> <del>c</del> <code>&#60;d&#62;</code><br>e</p>",
            ),
            ("# a\n3. b", "<p><strong>a</strong></p><ol><li value=\"3\">b</li></ol>"),
            ("<script>a()</script>", "<p>&#60;script&#62;a()&#60;/script&#62;</p>"),
            (
                "[a](/rounds/1) [b](javascript:c) [d](//e.example) [f](/\\\\g)",
                "<p><a href=\"/rounds/1\">a</a> [b](javascript:c) [d](//e.example) [f](/\\\\g)</p>",
            ),
            ("![a](https://b.example/c.png)", "<p><a href=\"https://b.example/c.png\">a</a></p>"),
            ("[a](https://a.example/\"b)", "<p><a href=\"https://a.example/&#34;b\">a</a></p>"),
        ];
        for (text, expected) in cases {
            assert_eq!(html(text), expected);
        }
        assert_eq!(html(&">".repeat(4_000)).matches("<blockquote>").count(), MAX_DEPTH);
    }

    #[test]
    fn a_pasted_address_becomes_a_link_without_the_punctuation_around_it() {
        let cases = [
            ("See ", "https://a.example/b?c=1", "."),
            ("", "https://a.example/wiki/Mercury_(planet)", ""),
            ("(see ", "https://a.example/wiki/Mercury_(planet)", "), then"),
            ("(", "http://localhost:8080/rounds/1", ")"),
            ("_see ", "https://a.example/wiki/Mercury_(planet)", " now"),
            ("", "https://a.example/wiki/C++_(planet)_(b)_", ""),
            ("", "https://a.example/__init__/~a~/*b*/c", ""),
            ("Siehe ", "https://a.example/Überfall", "!"),
        ];
        for (before, address, after) in cases {
            assert_eq!(
                html(&format!("{before}{address}{after}")),
                format!("<p>{before}<a href=\"{address}\">{address}</a>{after}</p>")
            );
        }
        for text in ["javascript://a.example/b", "ftp://a.example", "a@b.example", "/rounds/1"] {
            assert_eq!(html(text), format!("<p>{text}</p>"));
        }
    }

    #[test]
    fn what_markdown_would_swallow_is_shown_as_it_was_typed() {
        let texts = [
            "[target]: 1:2:3",
            "[attack](1:2:3)",
            "[a](/rounds/1 title)",
            "[a](/rounds/1 (at dawn))",
            "[](/rounds/1) [ ](/rounds/2)",
            "2*3*4 and 2**8**2",
            "+ 500 ore",
            "#",
            "```at dawn",
            r"¯\_(ツ)_/¯",
        ];
        for text in texts {
            assert_eq!(html(text), format!("<p>{text}</p>"));
        }
        let cases = [
            ("Go\n\n[a]: 1:2:3\n[a]: 1:2:4", "<p>Go</p><p>[a]: 1:2:3<br>[a]: 1:2:4</p>"),
            (">5000 ships &copy;", "<p>&#62;5000 ships &#38;copy;</p>"),
            ("```tick 5\ngo\n```", "<pre>tick 5\ngo\n</pre>"),
            ("12. go\n20. land", "<ol><li value=\"12\">go</li><li value=\"20\">land</li></ol>"),
            (
                "**http://a/b_c**",
                "<p><strong><a href=\"http://a/b_c\">http://a/b_c</a></strong></p>",
            ),
        ];
        for (text, expected) in cases {
            assert_eq!(html(text), expected);
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn no_word_is_lost(text in "(Q|Q|7|7\\. |- |> |>|<|\\[|\\]|\\]:|\\]\\(|\\)|\"|!|```|`|\\*|_|~~|#|&|;|\\\\|\n|\n\n| |/|http://a/){0,30}") {
            let html = html(&text);
            for word in ['Q', '7'] {
                prop_assert!(html.matches(word).count() >= text.matches(word).count(), "{}", html);
            }
        }

        #[test]
        fn no_text_makes_another_element_or_attribute(text in "(<|>|\"|'|\\[|\\]|\\(|\\)|!|`|\\*|\n| |/|&#60;|img|onerror=|javascript:|http://a){0,40}") {
            let page = scraper::Html::parse_fragment(&html(&text));
            let allowed = "html p strong em del blockquote pre code ol ul li a br hr";
            for element in page.root_element().descendent_elements().map(|element| element.value().clone()) {
                prop_assert!(allowed.split(' ').any(|name| name == element.name()), "{:?}", element);
                prop_assert!(element.attrs().all(|(name, value)| name == "href" && (value.starts_with('/') || value.starts_with("http://"))));
            }
        }
    }
}
