//! Sets the site's name, logo, colour, welcome, links and pages.

use askama::Template;

use crate::app::Refusal;
use crate::app::hosting::branding::{self, Link, Logo, MAX_LINKS, MAX_LOGO_BYTES, PAGES};
use crate::app::input::long_text::LongText;
use crate::app::input::name::Name;
use crate::web::form::{Choice, Form, Problem};
use crate::web::http::error::Response;
use crate::web::http::visit::Admin;
use crate::web::page::Page;
use crate::web::text::Text;

type Parts = Vec<(&'static str, String)>;
type Parser = fn(&str) -> Result<String, Problem>;

#[derive(Template)]
#[template(path = "admin/branding.html")]
struct BrandingPage<'a> {
    t: &'a Text,
    form: &'a Form,
    has_logo: bool,
    consent: [Choice; 2],
}

/// Each field is named as its part. An empty one removes it.
fn fields() -> impl Iterator<Item = (&'static str, Parser)> {
    let page: Parser = |typed| Ok(LongText::page(typed)?.as_str().into());
    let own: [(_, Parser); 5] = [
        ("name", |typed| Ok(Name::parse_title(typed)?.as_str().into())),
        ("accent", |typed| branding::colour(typed).ok_or(Problem::Said("branding-bad-colour"))),
        ("welcome", |typed| Ok(LongText::post(typed)?.as_str().into())),
        ("links", links),
        ("consent", |typed| Ok(if typed == "off" { "" } else { "on" }.into())),
    ];
    own.into_iter().chain(PAGES.map(|name| (name, page)))
}

fn links(typed: &str) -> Result<String, Problem> {
    let text = LongText::post(typed)?;
    let lines: Vec<_> = text.as_str().lines().filter(|line| !line.trim().is_empty()).collect();
    if let Some(line) = lines.iter().find(|line| Link::parse(line).is_none()) {
        return Err(Refusal::BadLink((*line).into()).into());
    }
    if lines.len() > MAX_LINKS {
        return Err(Refusal::TooManyLinks { max: MAX_LINKS }.into());
    }
    Ok(lines.join("\n"))
}

pub async fn show(admin: Admin, mut form: Form) -> Response {
    // Stale values would be saved over those of another server.
    admin.site.read_branding().await;
    let (t, branding) = (&admin.t, admin.site.branding());
    form.suggest("consent", branding.get("consent").unwrap_or("off"));
    fields().for_each(|(name, _)| form.suggest(name, branding.get(name).unwrap_or_default()));
    form.note_drawn(fields().map(|(name, _)| name));
    let consent = ["off", "on"].map(|it| Choice::new(it, t.get(format!("branding-consent-{it}"))));
    let page = BrandingPage { t, form: &form, has_logo: branding.logo.is_some(), consent };
    Page::new(&admin, t.get("branding-title")).with_form(&form).respond(&page)
}

/// Takes a logo, or the `action` that removes it, or any of the fields. Those that are absent stay as they are.
pub async fn post(admin: Admin, mut form: Form) -> Response {
    let parts = match form.upload.take() {
        Some(file) => logo(&mut form, file.into()),
        None if form.text("action") == "remove" => Some(vec![("logo", String::new())]),
        None => texts(&mut form),
    };
    let mut result = None;
    if let Some(parts) = parts {
        let names: Vec<_> = parts.iter().map(|(name, _)| *name).collect();
        let context = admin.context(&form, "brand", None, &names.join(", "));
        result = Some(admin.site.writer.run(move |app| app.brand(&parts, &context)).await);
        admin.site.read_branding().await;
    }
    match form.conclude(result, "kept")? {
        Some(done) => Ok(done),
        None => show(admin, form).await,
    }
}

fn logo(form: &mut Form, file: Vec<u8>) -> Option<Parts> {
    let refusal = match Logo::parse(file) {
        Some(logo) if logo.bytes.len() <= MAX_LOGO_BYTES => {
            return Some(vec![("logo", logo.as_text())]);
        }
        Some(_) => Refusal::LogoTooLarge { max: MAX_LOGO_BYTES / 1_024 },
        None => Refusal::BadLogo,
    };
    form.refuse("logo", refusal);
    form.unmark_fields();
    None
}

fn texts(form: &mut Form) -> Option<Parts> {
    if form.text("consent") == "on" && form.get("terms").is_some() && form.is_empty("terms") {
        form.refuse("terms", Problem::Said("branding-no-terms"));
    }
    let mut parts = Parts::new();
    for (name, parse) in fields() {
        if form.is_changed(name) {
            let text =
                if form.is_empty(name) { Some(String::new()) } else { form.parse(name, parse) };
            parts.extend(text.map(|text| (name, text)));
        }
    }
    (!form.is_refused()).then_some(parts)
}
