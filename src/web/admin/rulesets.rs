//! Exports, checks and keeps rulesets. `?from=NAME` and `?round=ID` fill the editor.

use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;
use actix_web::web::Path;
use askama::Template;

use crate::app::rulesets::{CheckedRuleset, RulesetLibrary, presets};
use crate::app::{App, Refusal, RoundId};
use crate::web::form::{Choice, Form, Problem, query};
use crate::web::http::error::{Error, Response, redirect};
use crate::web::http::visit::Admin;
use crate::web::page::Page;
use crate::web::page::confirm::Confirmation;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "admin/rulesets.html")]
struct Rulesets<'a> {
    t: &'a Text,
    form: &'a Form,
    /// Each name, with what its check says.
    entries: Vec<(&'a str, String)>,
}

pub async fn show(admin: Admin, mut form: Form) -> Response {
    let (t, library) = (&admin.t, admin.site.read(App::library).await?);
    if let Ok(id) = form.text("round").parse() {
        form.suggest("toml", &admin.site.read(move |app| app.ruleset_of(RoundId(id))).await?);
    }
    let from = form.text("from").to_owned();
    form.suggest(
        "toml",
        &library.text(&from).map_or_else(|| t.get("rulesets-example"), str::to_owned),
    );
    form.suggest("name", if presets::find(&from).is_some() { "" } else { &from });
    let verdict = |name| match library.check(library.text(name).unwrap_or_default()) {
        Ok(checked) => t.ruleset_summary(&checked),
        Err(faults) => t.refusal(&Refusal::BadRuleset(faults)),
    };
    let page = Rulesets {
        t,
        form: &form,
        entries: library.names().map(|name| (name, verdict(name))).collect(),
    };
    Page::new(&admin, t.get("rulesets-title")).with_form(&form).respond(&page)
}

/// Takes either `name` and `toml`, or `delete` with a name.
pub async fn post(admin: Admin, mut form: Form) -> Response {
    let [name, doomed] = ["name", "delete"].map(|field| form.text(field).trim().to_owned());
    if form.asks_first() && !doomed.is_empty() {
        let t = &admin.t;
        let question = t.say("confirm-delete-ruleset").with("name", &doomed);
        return Confirmation::new(t, &form, question, t.get("rulesets-delete"))
            .with([t.get("confirm-delete-ruleset-lost")])
            .respond(&admin);
    }
    let toml = form.text("toml").replace("\r\n", "\n");
    let done = query(&[
        ("notice", if doomed.is_empty() { "saved" } else { "forgotten" }),
        ("from", &name),
    ]);
    let context = if doomed.is_empty() {
        admin.context(&form, "save", None, &name)
    } else {
        admin.context(&form, "forget", None, &doomed)
    };
    let change = move |app: &App| {
        if doomed.is_empty() {
            app.save_ruleset(&name, &toml, &context)
        } else {
            app.forget_ruleset(&doomed, &context)
        }
    };
    match form.accept(admin.site.writer.run(change).await)? {
        Some(()) => Ok(redirect(&format!("{}?{done}", form.path))),
        None => show(admin, form).await,
    }
}

pub async fn download(admin: Admin, name: Path<String>) -> Response {
    let library = admin.site.read(App::library).await?;
    let toml = library.text(&name).ok_or(Error::NotFound)?.to_owned();
    let attachment = ContentDisposition::attachment(format!("{name}.toml"));
    Ok(HttpResponse::Ok().content_type("application/toml").insert_header(attachment).body(toml))
}

pub fn choices(library: &RulesetLibrary) -> Vec<Choice> {
    library.names().map(|name| Choice::new(name, name.to_owned())).collect()
}

/// Reads the field `ruleset`.
pub fn read(form: &mut Form, library: &RulesetLibrary) -> Option<CheckedRuleset> {
    form.parse("ruleset", |name| library.find(name).ok_or(Problem::Said("problem-ruleset")))
}
