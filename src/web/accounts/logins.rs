//! Links an account to a login provider, and unlinks it.

use std::sync::Arc;

use askama::Template;

use super::confirm;
use crate::app::accounts::token::Token;
use crate::runtime::provider::Provider;
use crate::web::form::Form;
use crate::web::http::error::{Error, Response, Result, redirect};
use crate::web::http::visit::Member;
use crate::web::page::Page;
use crate::web::text::Text;

pub const PATH: &str = "/account/logins";

#[derive(Template)]
#[template(path = "accounts/logins.html")]
struct Logins<'a> {
    t: &'a Text,
    form: &'a Form,
    has_password: bool,
    /// Each with whether it is linked.
    providers: Vec<(&'a Arc<Provider>, bool)>,
    /// The one to go on to. A post cannot redirect to another site, which the content security policy forbids.
    chosen: Option<&'a Arc<Provider>>,
    pass: Token,
}

/// For the address that begins a link, so that no other site can send the browser there.
pub fn pass(member: &Member) -> Result<Token> {
    Ok(member.session()?.derive("link a login")?)
}

pub async fn show(member: Member, form: Form) -> Response {
    let (t, id, providers) = (&member.t, member.account.id, &member.site.options.providers);
    if providers.is_empty() {
        return Err(Error::NotFound);
    }
    let linked = member.site.read(move |app| app.identities(id)).await?;
    let is_linked = |provider: &Provider| linked.iter().any(|it| it.issuer == provider.issuer);
    let page = Logins {
        t,
        form: &form,
        has_password: member.account.has_password(),
        providers: providers.iter().map(|provider| (provider, is_linked(provider))).collect(),
        chosen: providers.iter().find(|provider| provider.key == form.text("go")),
        pass: pass(&member)?,
    };
    Page::new(&member, t.get("logins-title")).with_form(&form).respond(&page)
}

/// Takes either `link` or `unlink`, with a provider's key.
pub async fn post(member: Member, mut form: Form) -> Response {
    let field = if form.get("unlink").is_some() { "unlink" } else { "link" };
    let providers = &member.site.options.providers;
    let provider = providers.iter().find(|it| it.key == form.text(field)).ok_or(Error::NotFound)?;
    if confirm(&member, &mut form).await? {
        let (account, session) = (member.account.clone(), member.session()?);
        if field == "link" {
            if account.has_password() {
                member.site.writer.run(move |app| app.confirm_session(&session)).await?;
            }
            return Ok(redirect(&format!("{PATH}?go={}", provider.key)));
        }
        let issuer = provider.issuer.clone();
        let result =
            member.site.writer.run(move |app| app.unlink_identity(&account, &issuer)).await;
        if let Some(done) = form.conclude(Some(result), "unlinked")? {
            return Ok(done);
        }
    }
    show(member, form).await
}
