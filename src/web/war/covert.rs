use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::rules::Action;
use crate::rules::rulesets::Covert;
use crate::rules::war::covert::Operation;
use crate::web::form::{Choice, Form};
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::in_round::{InRound, play};
use crate::web::planets::affordability::Affordability;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "war/covert.html")]
struct CovertPage<'a> {
    t: &'a Text,
    form: &'a Form,
    terms: &'a Covert,
    affordability: Affordability<'a>,
    operations: Vec<Choice>,
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let page = InRound::load(&member, *id, &form).await?;

    let (t, terms) = (&page.t, &page.view.rules.covert);
    let choice = |operation: Operation| {
        let key = operation.key();
        let about = t.say(format!("covert-{key}-about")).with("percent", terms.steal_percent);
        Choice::new(key, t.get(format!("covert-{key}"))).detail(&about)
    };
    page.respond(
        "covert",
        &CovertPage {
            t,
            form: &form,
            affordability: page.affordability()?,
            terms,
            operations: Operation::ALL.map(choice).into(),
        },
    )
}

pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let operations = Operation::ALL.map(|operation| (operation.key(), operation));
    let fields = form.coordinates("target").zip(form.choice("operation", &operations));
    let action = fields.map(|(target, operation)| Action::Covert { operation, target });
    play(member, id, form, action, show).await
}
