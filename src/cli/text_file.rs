//! Reads a text file however an editor has saved it.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, bail};

use crate::rules::rulesets::line_at;

const MAX_BYTES: u64 = 1_024 * 1_024;

pub fn read(path: &Path) -> anyhow::Result<String> {
    let read = || {
        let mut bytes = Vec::new();
        let length = std::fs::File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
        if u64::try_from(length)? > MAX_BYTES {
            bail!("the file is larger than {MAX_BYTES} bytes");
        }
        decode(&bytes)
    };
    read().with_context(|| path.display().to_string())
}

/// Takes UTF-8 and UTF-16, with or without a byte-order mark, and any line ends.
fn decode(bytes: &[u8]) -> anyhow::Result<String> {
    let text = match bytes {
        // No file of ours starts with a character that is not ASCII, so a zero byte gives UTF-16 away.
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes.to_vec()).or_else(|error| {
            let valid = error.utf8_error().valid_up_to();
            let line = line_at(&String::from_utf8_lossy(&bytes[..valid]), valid);
            bail!("line {line}: this is not UTF-8. Save the file with the encoding UTF-8")
        })?,
    };
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> anyhow::Result<String> {
    let (pairs, rest) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    let text = String::from_utf16(&units).ok().filter(|_| rest.is_empty());
    text.context("this starts as UTF-16, but is damaged. Save the file with the encoding UTF-8")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_way_of_saving_gives_the_same_text() {
        let windows = "\u{feff}name = \"Zoë\"\r\n";
        let little: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [windows.as_bytes(), &little, &little[2..], &big, &big[2..]] {
            assert_eq!(decode(bytes).unwrap(), "name = \"Zoë\"\n");
        }
    }

    #[test]
    fn a_legacy_encoding_is_refused_with_its_line() {
        let error = decode(b"# settings\nname = \"Zo\xeb\"").unwrap_err();
        assert!(error.to_string().starts_with("line 2: this is not UTF-8"), "{error}");
    }
}
