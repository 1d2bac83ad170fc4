//! Turns two-factor login on and off, and makes recovery codes.

use askama::Template;
use qrcode::QrCode;
use qrcode::render::svg;

use super::confirm;
use crate::app::accounts::two_factor::{Authenticator, RecoveryCodes};
use crate::app::{self, App};
use crate::web::form::{Form, Problem};
use crate::web::http::cookies::NEW_LINK;
use crate::web::http::error::{Response, Result};
use crate::web::http::standing;
use crate::web::http::visit::Member;
use crate::web::page::Page;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "accounts/two_factor.html")]
struct TwoFactor<'a> {
    t: &'a Text,
    form: &'a Form,
    has_password: bool,
    is_owed: bool,
    /// While it is off.
    setup: Option<Setup>,
    codes_left: usize,
    /// Those that have just been made.
    codes: Option<RecoveryCodes>,
}

struct Setup {
    secret: String,
    url: String,
    /// Markup.
    qr_code: String,
}

impl Setup {
    /// A refused form keeps its secret, which the app already has.
    fn new(member: &Member, form: &Form) -> Result<Self> {
        let kept = Authenticator::parse(form.text("secret")).filter(|_| form.is_refused());
        let authenticator = kept.map_or_else(Authenticator::generate, Ok)?;
        let url = authenticator.url(&member.site.name(), &member.account.name)?;
        let file = QrCode::new(&url).map_err(app::Error::internal)?.render::<svg::Color>().build();
        // Without the XML declaration.
        let qr_code = file[file.find("<svg").unwrap_or(0)..].to_owned();
        Ok(Self { secret: authenticator.base32(), url, qr_code })
    }
}

#[derive(Clone, Copy)]
enum Change {
    On,
    NewCodes,
    Off,
}

pub async fn show(member: Member, form: Form) -> Response {
    let (t, account, fresh) = (&member.t, &member.account, member.new_link.clone());
    let id = account.id;
    let (codes_left, codes) =
        member.site.read(move |app| app.recovery_codes(id, fresh.as_ref())).await?;
    let page = TwoFactor {
        t,
        form: &form,
        has_password: account.has_password(),
        is_owed: standing::lacks_two_factor(account, &member.site.options),
        setup: (!account.has_two_factor).then(|| Setup::new(&member, &form)).transpose()?,
        codes_left,
        codes,
    };
    let response = Page::new(&member, t.get("two-factor-title")).with_form(&form).respond(&page)?;
    NEW_LINK.clear(response, &member.site.options)
}

pub async fn post(member: Member, mut form: Form) -> Response {
    let changes = [("on", Change::On), ("codes", Change::NewCodes), ("off", Change::Off)];
    let Some(change) = form.choice("action", &changes) else { return show(member, form).await };
    if !confirm(&member, &mut form).await? {
        return show(member, form).await;
    }
    let (secret, typed) = (member.secret_for(&form)?, form.text("otp").to_owned());
    let (account, session, codes) =
        (member.account.clone(), member.session()?, RecoveryCodes::of(&secret)?);
    let writer = &member.site.writer;
    let (result, notice) = match change {
        Change::On => {
            let Some(authenticator) = Authenticator::parse(form.text("secret")) else {
                form.refuse("action", Problem::Said("problem-choice"));
                return show(member, form).await;
            };
            let turn_on = move |app: &App| {
                app.turn_on_two_factor(&account, &session, &authenticator, &typed, &codes)
            };
            (writer.run(turn_on).await, "two-factor-on")
        }
        Change::NewCodes => {
            let renew = move |app: &App| app.renew_recovery_codes(account.id, &typed, &codes);
            (writer.run(renew).await, "new-codes")
        }
        Change::Off => {
            let turn_off = move |app: &App| app.turn_off_two_factor(account.id, &typed);
            (writer.run(turn_off).await, "two-factor-off")
        }
    };
    match form.conclude(Some(result), notice)? {
        Some(done) => NEW_LINK.set(done, &secret, &member.site.options),
        None => show(member, form).await,
    }
}
