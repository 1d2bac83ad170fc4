//! A browser without JavaScript, for servers that a test has started on loopback.

use std::collections::BTreeMap;

use scraper::{ElementRef, Html, Selector};
use ureq::http::{HeaderMap, Request};

pub const PASSWORD: &str = "correct horse";

#[derive(Clone)]
pub struct Browser {
    agent: ureq::Agent,
    pub base_url: String,
    /// A second server, which gets every other request.
    pub other_url: Option<String>,
    pub cookies: BTreeMap<String, String>,
    /// Sent with every request.
    pub headers: Vec<(&'static str, String)>,
}

pub struct Page {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
}

/// A form as it would be sent.
#[derive(Clone)]
pub struct FilledForm {
    pub action: String,
    pub values: BTreeMap<String, String>,
}

impl FilledForm {
    pub fn with(&self, field: &str, value: &str) -> Self {
        let mut form = self.clone();
        form.values.insert(field.into(), value.into());
        form
    }

    pub fn body(&self) -> String {
        serde_urlencoded::to_string(&self.values).unwrap()
    }
}

impl Browser {
    pub fn new(base_url: &str) -> Self {
        let config = ureq::config::Config::builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(None);
        let agent = config.build().into();
        Self {
            agent,
            base_url: base_url.to_owned(),
            other_url: None,
            cookies: BTreeMap::new(),
            headers: Vec::new(),
        }
    }

    pub fn get(&mut self, path: &str) -> Page {
        self.request("GET", path, "")
    }

    pub fn request(&mut self, method: &str, path: &str, body: &str) -> Page {
        self.try_request(method, path, body).unwrap()
    }

    /// For a server that may be gone.
    pub fn try_request(
        &mut self,
        method: &str,
        path: &str,
        body: &str,
    ) -> Result<Page, ureq::Error> {
        let mut path = path.strip_prefix(&self.base_url).unwrap_or(path);
        if let Some(other) = &mut self.other_url {
            path = path.strip_prefix(other.as_str()).unwrap_or(path);
            std::mem::swap(other, &mut self.base_url);
        }
        assert!(path.starts_with('/'), "{path} is not on the server under test");
        let cookies: Vec<_> =
            self.cookies.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let mut request = Request::builder().method(method).uri(format!("{}{path}", self.base_url));
        let usual = [
            ("cookie", cookies.join("; ")),
            ("content-type", "application/x-www-form-urlencoded".into()),
        ];
        for (name, value) in usual.iter().chain(&self.headers).cloned().collect::<BTreeMap<_, _>>()
        {
            request = request.header(name, value);
        }
        let response = match method {
            "GET" | "HEAD" => self.agent.run(request.body(()).unwrap()),
            _ => self.agent.run(request.body(body).unwrap()),
        };
        let (head, mut body) = response?.into_parts();
        for cookie in head.headers.get_all("set-cookie") {
            let (name, value) =
                cookie.to_str().unwrap().split(';').next().unwrap().split_once('=').unwrap();
            self.cookies.insert(name.into(), value.into());
        }
        Ok(Page {
            status: head.status.as_u16(),
            headers: head.headers,
            body: String::from_utf8_lossy(&body.read_to_vec()?).into_owned(),
        })
    }

    /// Opens a page, and fills in the first form that has these fields. A value for a hidden field
    /// picks the form that holds that value, and one for a button presses it.
    pub fn fill(&mut self, path: &str, values: &[(&str, &str)]) -> FilledForm {
        let page = self.get(path);
        assert_eq!(page.status, 200, "GET {path}");
        let filled = page.fill("form[method=post]", values);
        filled.unwrap_or_else(|| panic!("{path} has no form for {values:?}"))
    }

    pub fn send(&mut self, form: &FilledForm) -> Page {
        self.request("POST", &form.action, &form.body())
    }

    pub fn submit(&mut self, path: &str, values: &[(&str, &str)]) -> Page {
        let form = self.fill(path, values);
        self.send(&form)
    }

    /// Submits a form that must be accepted, and follows the redirect.
    pub fn succeed(&mut self, path: &str, values: &[(&str, &str)]) -> Page {
        let page = self.submit(path, values);
        assert_eq!(page.status, 303, "POST {path}: {}", page.text("main"));
        self.get(page.header("location"))
    }

    /// Submits a form that must be refused, and gives the reason shown.
    pub fn fail(&mut self, path: &str, values: &[(&str, &str)]) -> String {
        let page = self.submit(path, values);
        assert_eq!(page.status, 422, "POST {path} with {values:?}");
        page.text("[role=alert], .problem")
    }

    pub fn register(&mut self, name: &str) {
        self.succeed("/register", &[("name", name), ("password", PASSWORD)]);
    }

    pub fn json(&mut self, path: &str) -> serde_json::Value {
        serde_json::from_str(&self.get(path).body).unwrap()
    }
}

fn fill(form: ElementRef, typed: &[(&str, &str)]) -> Option<FilledForm> {
    let mut values = BTreeMap::new();
    for input in form.select(&selector("input, textarea")) {
        let (name, value) = (input.attr("name")?, input.attr("value").unwrap_or_default());
        let typed = typed.iter().find(|(field, _)| *field == name).map(|(_, value)| *value);
        match input.attr("type") {
            Some("hidden") if typed.is_some_and(|typed| typed != value) => return None,
            Some("radio" | "checkbox") if typed.is_none() && input.attr("checked").is_none() => {}
            _ => drop(values.insert(name.to_owned(), typed.unwrap_or(value).to_owned())),
        }
    }
    for select in form.select(&selector("select")) {
        let (name, chosen) = (select.attr("name")?, select.select(&selector("[selected]")).next()?);
        let typed = typed.iter().find(|(field, _)| *field == name).map(|(_, value)| *value);
        values.insert(name.to_owned(), typed.or(chosen.attr("value"))?.to_owned());
    }
    for button in form.select(&selector("button[name]")) {
        let pressed =
            button.attr("name").zip(button.attr("value")).filter(|own| typed.contains(own));
        values.extend(pressed.map(|(name, value)| (name.to_owned(), value.to_owned())));
    }
    let (action, _anchor) =
        form.attr("action")?.split_once('#').unwrap_or((form.attr("action")?, ""));
    let has_all = typed.iter().all(|(field, _)| values.contains_key(*field));
    has_all.then(|| FilledForm { action: action.to_owned(), values })
}

fn selector(css: &str) -> Selector {
    Selector::parse(css).unwrap()
}

impl Page {
    /// The first form that `css` selects and that has these fields.
    pub fn fill(&self, css: &str, values: &[(&str, &str)]) -> Option<FilledForm> {
        Html::parse_document(&self.body).select(&selector(css)).find_map(|form| fill(form, values))
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// The text of each element that `css` selects, with its white space tidied.
    pub fn texts(&self, css: &str) -> Vec<String> {
        let text = |element: ElementRef| {
            element.text().flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
        };
        Html::parse_document(&self.body).select(&selector(css)).map(text).collect()
    }

    pub fn text(&self, css: &str) -> String {
        self.texts(css).join("\n")
    }

    pub fn attributes(&self, css: &str, name: &str) -> Vec<String> {
        let html = Html::parse_document(&self.body);
        html.select(&selector(css))
            .filter_map(|element| element.attr(name))
            .map(str::to_owned)
            .collect()
    }
}

/// Fails with both texts, where `assert!(a.contains(b))` would show neither.
#[track_caller]
pub fn assert_says(text: &str, expected: &str) {
    assert!(text.contains(expected), "expected {expected:?} in:\n{text}");
}
