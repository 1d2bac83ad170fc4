//! How the rules of a round have changed while it ran.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::view::{Reader, RuleChange};
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Visit;
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "rounds/rule_changes.html")]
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
