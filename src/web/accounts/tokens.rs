//! Makes and revokes the tokens that a player's programs use.

use askama::Template;

use crate::app::accounts::api_tokens::{ApiToken, Scope};
use crate::app::accounts::token::Token;
use crate::app::input::name::Name;
use crate::web::form::{Choice, Form};
use crate::web::http::cookies::NEW_LINK;
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::Page;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "accounts/tokens.html")]
struct Tokens<'a> {
    t: &'a Text,
    form: &'a Form,
    /// The one that has just been made.
    secret: Option<String>,
    tokens: Vec<ApiToken>,
    scopes: [Choice; 2],
}

pub async fn show(member: Member, mut form: Form) -> Response {
    let (t, id) = (&member.t, member.account.id);
    let tokens = member.site.read(move |app| app.tokens(id)).await?;
    let secret =
        member.new_link.as_ref().filter(|new| tokens.iter().any(|it| it.hash == new.hash()));
    let scopes = Scope::ALL.map(Scope::key).map(|key| {
        Choice::new(key, t.get(format!("scope-{key}"))).detail(&t.get(format!("scope-{key}-about")))
    });
    form.suggest("scope", Scope::Read.key());
    let page = Tokens { t, form: &form, secret: secret.map(Token::as_bearer), tokens, scopes };
    let response = Page::new(&member, t.get("tokens-title")).with_form(&form).respond(&page)?;
    NEW_LINK.clear(response, &member.site.options)
}

/// Takes either a `name` and a `scope`, or `revoke` with a token's id.
pub async fn post(member: Member, mut form: Form) -> Response {
    let (id, writer) = (member.account.id, &member.site.writer);
    if form.get("revoke").is_some() {
        let mut result = None;
        if let Some(token) = form.quantity("revoke") {
            result = Some(writer.run(move |app| app.revoke_token(id, token)).await);
        }
        form.unmark_fields();
        if let Some(done) = form.conclude(result, "revoked")? {
            return Ok(done);
        }
    } else if let (Some(name), Some(scope)) = (
        form.parse("name", Name::parse_title),
        form.choice("scope", &Scope::ALL.map(|scope| (scope.key(), scope))),
    ) {
        let (secret, context) = (member.secret_for(&form)?, form.context(id));
        let own = secret.clone();
        let result = writer.run(move |app| app.make_token(id, &own, &name, scope, &context)).await;
        if let Some(done) = form.conclude(Some(result), "new-token")? {
            return NEW_LINK.set(done, &secret, &member.site.options);
        }
    }
    show(member, form).await
}
