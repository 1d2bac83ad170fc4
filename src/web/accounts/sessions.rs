//! Lists the browsers in which an account is logged in, and logs them out.

use askama::Template;

use crate::app::App;
use crate::app::accounts::sessions::Session;
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::Page;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "accounts/sessions.html")]
struct Sessions<'a> {
    t: &'a Text,
    form: &'a Form,
    sessions: Vec<Session>,
    own_hash: String,
}

impl Sessions<'_> {
    fn browser(&self, session: &Session) -> String {
        session.browser.clone().unwrap_or_else(|| self.t.get("sessions-unknown"))
    }
}

pub async fn show(member: Member, form: Form) -> Response {
    let (t, id) = (&member.t, member.account.id);
    let sessions = member.site.read(move |app| app.sessions(id)).await?;
    let page = Sessions { t, form: &form, sessions, own_hash: member.session()?.hash() };
    Page::new(&member, t.get("sessions-title")).with_form(&form).respond(&page)
}

pub async fn post(member: Member, mut form: Form) -> Response {
    let (id, own, chosen) = (member.account.id, member.session()?, form.text("session").to_owned());
    let mut result = None;
    if let Some(all) = form.choice("action", &[("end", false), ("end-others", true)]) {
        let end = move |app: &App| {
            if all { app.end_other_sessions(id, &own) } else { app.end_session(id, &chosen) }
        };
        result = Some(member.site.writer.run(end).await);
    }
    match form.conclude(result, "sessions-ended")? {
        Some(done) => Ok(done),
        None => show(member, form).await,
    }
}
