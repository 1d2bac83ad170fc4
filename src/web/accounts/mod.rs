//! Registering, logging in, and looking after one's account.

mod delete;
mod email;
mod export;
mod forgot;
mod household;
mod login;
mod login_code;
mod logins;
mod logout;
mod password;
mod preferences;
mod provider;
pub mod register;
mod reset;
mod second_click;
mod sessions;
mod tokens;
mod two_factor;

use askama::Template;

use super::form::{Form, query};
use super::http::cookies;
use super::http::error::{Error, Response, Result, redirect};
use super::http::route::{Route, form, page};
use super::http::visit::{Member, Visit};
use super::page::Page;
use super::text::Text;
use crate::app::accounts::Purpose;
use crate::app::accounts::password::Password;
use crate::app::accounts::token::Token;
use crate::app::{self, Account, App, Mute, Refusal};

pub fn routes() -> Vec<Route> {
    vec![
        form("/register", register::show, register::post),
        form("/setup/{token}", register::show, register::post),
        form("/login", login::show, login::post),
        form("/login/code", login_code::show, login_code::post),
        page("/login/with/{provider}", provider::leave),
        page("/login/from/{provider}", provider::come_back),
        form("/logout", logout::show, logout::post),
        form("/reset/{token}", reset::show, reset::post),
        form("/account", show, acknowledge_name),
        form("/forgot", forgot::show, forgot::post),
        form("/confirm/{token}", email::show_link, email::post_link),
        form("/account/email", email::show, email::post),
        form("/account/household", household::show, household::post),
        form("/account/tokens", tokens::show, tokens::post),
        page("/account/export", export::download),
        form("/account/preferences", preferences::show, preferences::post),
        form("/account/password", password::show, password::post),
        form("/account/two-factor", two_factor::show, two_factor::post),
        form("/account/sessions", sessions::show, sessions::post),
        form("/account/logins", logins::show, logins::post),
        form("/account/delete", delete::show, delete::post),
    ]
}

#[derive(Template)]
#[template(path = "accounts/index.html")]
struct AccountPage<'a> {
    t: &'a Text,
    account: &'a Account,
    mute: Option<&'a Mute>,
    has_mail: bool,
    has_providers: bool,
}

pub async fn show(member: Member, form: Form) -> Response {
    let page = AccountPage {
        t: &member.t,
        account: &member.account,
        mute: member.account.mute_at(member.site.app.now()),
        has_mail: member.site.options.has_mail,
        has_providers: !member.site.options.providers.is_empty(),
    };
    Page::new(&member, member.t.get("account-title")).with_form(&form).respond(&page)
}

/// The button for this is on every page, while the account has been renamed.
async fn acknowledge_name(member: Member) -> Response {
    let id = member.account.id;
    member.site.writer.run(move |app| app.acknowledge_name(id)).await?;
    Ok(redirect("/account"))
}

/// Hands the browser its new session. If that awaits a code, the way to `destination` leads by the page for it.
async fn logged_in(visit: &Visit, session: &Token, destination: &str) -> Response {
    let answer = if note_browser(visit, session).await? {
        redirect(&format!("/login/code?{}", query(&[("next", destination)])))
    } else {
        redirect(destination)
    };
    cookies::SESSION.set(answer, session, &visit.site.options)
}

/// Names the browser for the list of sessions, and ends the one that it had. Returns whether the new one awaits a code.
async fn note_browser(visit: &Visit, session: &Token) -> Result<bool> {
    let (session, browser, former) = (session.clone(), visit.browser(), visit.session.clone());
    let note = move |app: &App| {
        former.map_or(Ok(()), |former| app.log_out(&former))?;
        app.note_browser(&session, browser)
    };
    let noted = visit.site.writer.run(note).await?;
    Ok(noted.is_some_and(|session| session.awaits_code))
}

/// Every guess at a password goes through here, and so through the limits.
async fn is_password_of(visit: &Visit, account: Option<&Account>, typed: &str) -> Result<bool> {
    let (site, network, id) = (&visit.site, visit.network, account.map(|account| account.id));
    if site.options.rate_limits {
        let mut wait = site.read(move |app| app.wait_for_guess(network, id)).await?;
        if wait.is_zero() {
            wait = site.writer.run(move |app| app.count_guess(network, id)).await?;
        }
        if !wait.is_zero() {
            return Err(Error::RateLimited(wait));
        }
    }
    let hash = account.filter(|it| it.has_password()).map(|it| it.password_hash.clone());
    Ok(visit.site.hasher.verify(Password::attempt(typed), hash).await?)
}

/// Checks the `current` field, with which a member confirms a grave change. One who has no password
/// must have logged in a moment ago.
async fn confirm(member: &Member, form: &mut Form) -> Result<bool> {
    if !member.account.has_password() {
        let session = member.session()?;
        let is_fresh = member.site.read(move |app| app.is_confirmed(&session)).await?;
        if !is_fresh {
            refuse(form, Refusal::LogInAgain)?;
        }
        return Ok(is_fresh);
    }
    let is_right = is_password_of(member, Some(&member.account), form.text("current")).await?;
    if !is_right {
        form.refuse("current", Refusal::WrongPassword);
    }
    Ok(is_right)
}

fn refuse(form: &mut Form, refusal: Refusal) -> Result<()> {
    form.accept::<()>(Err(app::Error::from(refusal).into())).map(drop)
}

/// The one-time link in the path, if it is still good and for the right purpose.
async fn live_link(visit: &Visit, text: &str, is_right: fn(Purpose) -> bool) -> Result<Token> {
    let link = Token::parse(text).ok_or(Error::LinkSpent)?;
    let asked = link.clone();
    let purpose = visit.site.read(move |app| app.purpose_of_link(&asked)).await?;
    purpose.is_some_and(is_right).then_some(link).ok_or(Error::LinkSpent)
}

/// The pages that need a mail server exist only with one.
fn check_mail(visit: &Visit) -> Result<()> {
    if visit.site.options.has_mail { Ok(()) } else { Err(Error::NotFound) }
}

/// Before anything that makes the server send a message at once.
pub fn check_mail_limits(member: &Member) -> Result<()> {
    member.site.limits.letters_from.check(&member.network)?;
    member.site.limits.letters_for.check(&member.account.id)
}
