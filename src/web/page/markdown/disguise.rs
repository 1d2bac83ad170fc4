//! Hides from the parser the signs that a player hardly means as Markdown, and that it would swallow.
//! Each is swapped for a control character, which no post can hold, and swapped back afterwards.

use linkify::{LinkFinder, LinkKind};

/// Each sign with its disguise.
const SIGNS: [(char, char); 8] = [
    (':', '\u{1}'),
    ('&', '\u{2}'),
    ('*', '\u{3}'),
    ('_', '\u{4}'),
    ('~', '\u{5}'),
    ('+', '\u{6}'),
    ('>', '\u{7}'),
    ('\\', '\u{8}'),
];

pub fn disguise(text: &str) -> String {
    let mut disguised = String::with_capacity(text.len());
    for span in LinkFinder::new().kinds(&[LinkKind::Url]).spans(text) {
        // The marks at an address's end may close an emphasis around it.
        let inner = span.kind().map_or("", |_| span.as_str().trim_end_matches(['*', '_', '~']));
        for (offset, sign) in span.as_str().char_indices() {
            let (before, after) = text.split_at(span.start() + offset);
            let is_in_address = offset < inner.len() && matches!(sign, '*' | '_' | '~');
            let is_hidden = is_in_address || is_plain(before, sign, &after[sign.len_utf8()..]);
            let pair = SIGNS.iter().find(|(known, _)| is_hidden && *known == sign);
            disguised.push(pair.map_or(sign, |(_, disguise)| *disguise));
        }
    }
    disguised
}

/// Whether a sign stands for itself, between the text before and the text after it.
fn is_plain(before: &str, sign: char, after: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    match sign {
        // `[target]: 1:2:3` would define a link.
        ':' => before.ends_with(']'),
        // `&copy;` would be an entity, and `+ 500` a list. After a backslash they are plain already.
        '&' | '+' => (before.len() - before.trim_end_matches('\\').len()).is_multiple_of(2),
        // `2*3*4` is a product.
        '*' => {
            before.trim_end_matches('*').ends_with(is_digit)
                && after.trim_start_matches('*').starts_with(is_digit)
        }
        // `>5000` is no quote.
        '>' => after.starts_with(is_digit) && (before.is_empty() || before.ends_with('\n')),
        // The arms of a shrug.
        '\\' => before.ends_with('¯'),
        '_' => before.ends_with("¯\\") || after.starts_with("/¯"),
        _ => false,
    }
}

pub fn reveal(text: &str) -> String {
    let sign = |c| SIGNS.iter().find(|(_, disguise)| *disguise == c).map_or(c, |(sign, _)| *sign);
    text.chars().map(sign).collect()
}
