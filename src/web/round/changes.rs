//! How the rules of a round have changed while it ran.

use actix_web::web::Path;
use askama::Template;

use super::InRound;
use crate::app::RoundId;
use crate::app::view::{Reader, RuleChange};
use crate::web::error::Response;
use crate::web::form::Form;
use crate::web::text::Text;
use crate::web::visit::Visit;

#[derive(Template)]
#[template(path = "round/changes.html")]
struct Changes<'a> {
    t: &'a Text,
    changes: Vec<RuleChange>,
}

pub async fn show(visit: Visit, id: Path<RoundId>, form: Form) -> Response {
    let (page, changes) =
        InRound::load_with(&visit, *id, &form, |reader: &mut Reader| Reader::rule_changes(reader))
            .await?;
    page.respond("changes", &Changes { t: &page.t, changes })
}
