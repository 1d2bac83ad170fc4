//! Gives a second click the answer of the first, on the forms that begin or end a session or use up a link.
//! A browser drops the first answer, and with it the new session's cookie.

use actix_web::HttpResponse;

use super::{is_password_of, logged_in};
use crate::app::accounts::receipt::{Accepted, Receipt};
use crate::app::accounts::token::Token;
use crate::web::form::Form;
use crate::web::http::error::{Response, Result, redirect};
use crate::web::http::visit::Visit;

pub struct SecondClick {
    pub receipt: Receipt,
    password: String,
}

impl SecondClick {
    pub fn of(form: &Form) -> Self {
        Self {
            receipt: Receipt::new(form.text("key"), &form.path, form.text("name")),
            password: form.text("password").to_owned(),
        }
    }

    /// Turns a failed `answer` into the redirect to `destination`, if the same form has been accepted. This is
    /// asked last, since the two posts may run side by side. It opens a session only for the right password.
    pub async fn mend(self, answer: Response, visit: &Visit, destination: &str) -> Response {
        if answer.as_ref().map(HttpResponse::status).is_ok_and(|status| status.is_redirection()) {
            return answer;
        }
        let receipt = self.receipt.clone();
        if let Some(Accepted::Done) =
            visit.site.read(move |app| app.accepted_before(&receipt)).await?
        {
            return Ok(redirect(destination));
        }
        match self.session(visit).await? {
            Some(session) => logged_in(visit, &session, destination).await,
            None => answer,
        }
    }

    /// A new one, if the same form has logged its sender in.
    pub async fn session(self, visit: &Visit) -> Result<Option<Token>> {
        let Self { receipt, password } = self;
        match visit.site.read(move |app| app.accepted_before(&receipt)).await? {
            Some(Accepted::LoggedIn(account))
                if is_password_of(visit, Some(&account), &password).await? =>
            {
                Ok(Some(visit.site.writer.run(move |app| app.log_in(&account)).await?))
            }
            _ => Ok(None),
        }
    }
}
