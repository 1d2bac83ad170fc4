//! Words for why a mail or a webhook call has failed.

use super::Text;

impl Text {
    /// A cause is stored in English, and may end in a status code. Its words name its message.
    pub fn delivery_failure(&self, cause: &str) -> String {
        let words = cause.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
        let id = format!("failure-{}", words.replace('\'', "").replace(' ', "-"));
        let translated = self.try_get(&id).map(|translated| translated + &cause[words.len()..]);
        self.say("alerts-failure").with("cause", translated.as_deref().unwrap_or(cause)).worded()
    }
}
