//! Reads a text file: UTF-8, unless a byte-order mark says that it is UTF-16.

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

fn decode(bytes: &[u8]) -> anyhow::Result<String> {
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        let line = line_at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default());
        bail!(
            "line {line}: this is not {}. Save the file with the encoding UTF-8",
            encoding.name()
        );
    }
    // A ruleset is stored under the hash of its text, which must not depend on the editor.
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_way_of_saving_gives_the_same_text() {
        let windows = "\u{feff}name = \"Zoë\"\r\n";
        let little: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [windows.as_bytes(), &little, &big] {
            assert_eq!(decode(bytes).unwrap(), "name = \"Zoë\"\n");
        }
    }

    #[test]
    fn bytes_that_are_not_text_are_refused_with_their_file_and_line() {
        let cases: [(&[u8], _); 2] = [
            (b"# settings\nname = \"Zo\xeb\"", "line 2: this is not UTF-8"),
            (b"\xff\xfe#\0\n\0n", "line 2: this is not UTF-16LE"),
        ];
        for (bytes, cause) in cases {
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&file, bytes).unwrap();
            let error = format!("{:#}", read(file.path()).unwrap_err());
            assert!(error.starts_with(&format!("{}: {cause}.", file.path().display())), "{error}");
        }
    }
}
