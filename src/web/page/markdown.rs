//! Turns what a player has written into HTML. Only the elements named here can come out: HTML that was
//! typed is shown as text, so there is nothing to clean afterwards.

use std::fmt;

use askama::filters::HtmlSafe;
use linkify::{LinkFinder, LinkKind};
use pulldown_cmark::{Event, Options, Parser, Tag, TextMergeStream};
use url::Url;

/// Deeper quotes, lists and emphases are shown without their marks.
const MAX_DEPTH: usize = 8;

pub struct Markdown<'a>(pub &'a str);

impl HtmlSafe for Markdown<'_> {}

impl fmt::Display for Markdown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // What ends each open element.
        let mut ends: Vec<&str> = Vec::new();
        for event in TextMergeStream::new(Parser::new_ext(self.0, Options::ENABLE_STRIKETHROUGH)) {
            let is_literal = ends.iter().any(|end| matches!(*end, "</a>" | "</pre>"));
            match event {
                Event::Start(_) if ends.len() >= MAX_DEPTH => ends.push(" "),
                Event::Start(tag) => ends.push(open(f, &tag, is_literal)?),
                Event::End(_) => f.write_str(ends.pop().unwrap_or_default())?,
                Event::Text(text) if !is_literal => linked(f, &text)?,
                Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                    escaped(f, &text)?;
                }
                Event::Code(text) => {
                    f.write_str("<code>").and(escaped(f, &text)).and(f.write_str("</code>"))?;
                }
                Event::SoftBreak | Event::HardBreak => f.write_str("<br>")?,
                Event::Rule => f.write_str("<hr>")?,
                _ => {}
            }
        }
        Ok(())
    }
}

/// Writes the start of an element, and returns its end. A picture becomes a link, so that reading a post
/// tells no other host of it.
fn open(
    f: &mut fmt::Formatter<'_>,
    tag: &Tag,
    is_literal: bool,
) -> Result<&'static str, fmt::Error> {
    let (start, end) = match tag {
        Tag::Paragraph | Tag::HtmlBlock => ("<p>", "</p>"),
        Tag::Heading { .. } => ("<p><strong>", "</strong></p>"),
        Tag::BlockQuote(_) => ("<blockquote>", "</blockquote>"),
        Tag::CodeBlock(_) => ("<pre>", "</pre>"),
        Tag::List(Some(first)) => return write!(f, "<ol start=\"{first}\">").map(|()| "</ol>"),
        Tag::List(None) => ("<ul>", "</ul>"),
        Tag::Item => ("<li>", "</li>"),
        Tag::Emphasis => ("<em>", "</em>"),
        Tag::Strong => ("<strong>", "</strong>"),
        Tag::Strikethrough => ("<del>", "</del>"),
        Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }
            if !is_literal && is_safe(dest_url) =>
        {
            return open_link(f, dest_url).map(|()| "</a>");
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
            ("# a\n3. b", "<p><strong>a</strong></p><ol start=\"3\"><li>b</li></ol>"),
            ("<script>a()</script>", "<p>&#60;script&#62;a()&#60;/script&#62;</p>"),
            (
                "[a](/rounds/1) [b](javascript:c) [d](//e.example) [f](/\\\\g)",
                "<p><a href=\"/rounds/1\">a</a> b d f</p>",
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

    proptest! {
        #![proptest_config(seeded(500))]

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
