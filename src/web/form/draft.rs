//! What someone has written is never lost. If the page that answers a failed post has no field for it, because
//! the writer has been expelled or the round has ended, it is shown to be copied.

use super::Form;

/// The fields that hold more than a line.
const FIELDS: [&str; 3] = ["body", "about", "reason"];

#[derive(Clone)]
pub struct Draft {
    field: &'static str,
    pub text: String,
}

impl Draft {
    pub fn has_field_in(&self, html: &str) -> bool {
        html.contains(&format!("name=\"{}\"", self.field))
    }
}

impl Form {
    pub fn draft(&self) -> Option<Draft> {
        let field = FIELDS.into_iter().find(|field| !self.is_empty(field))?;
        Some(Draft { field, text: self.text(field).to_owned() })
    }
}
