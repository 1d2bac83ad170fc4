//! Line icons on a grid of 24. Each stands beside its word, so screen readers skip them.

use askama::filters::Safe;

const PATHS: [(&str, &str); 19] = [
    ("ore", "M3 15 7 6l8-2 6 7-3 8-10 1zM7 6l4 6 10-1M11 12l-3 8"),
    ("crystal", "M12 2l6 6v8l-6 6-6-6V8zM6 8l6 3 6-3M12 11v11"),
    ("supplies", "M12 22V11M12 14C6 14 4 10 4 6c5 0 8 3 8 8zM12 11c0-5 3-8 8-8 0 5-3 8-8 8z"),
    ("alloy", "M2 19l2-6h7l1 6zM12 19l1-6h7l2 6zM7 13l2-6h6l2 6"),
    ("turns", "M6 3h12M6 21h12M8 3c0 7 8 11 8 18M16 3c0 7-8 11-8 18"),
    ("energy", "M14 2 5 14h6l-1 8 9-12h-6z"),
    ("planet", "M6 12a6 6 0 1 0 12 0 6 6 0 1 0-12 0M6 12c-6 4-5 7 7 3s12-8 4-7"),
    ("about", "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 11v6M12 7v.5"),
    ("join", "M6 22V3M6 4h13l-3 4 3 4H6"),
    ("build", "M2 21h20M5 21V10l5 3V10l5 3V3h4v18"),
    ("war", "M21 3 3 10l7 4 4 7zM21 3 10 14M6 18l-3 3"),
    ("defence", "M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5z"),
    (
        "friends",
        "M3 15a5 5 0 1 0 10 0 5 5 0 1 0-10 0M11 15a5 5 0 1 0 10 0 5 5 0 1 0-10 0M7 8a5 5 0 1 0 10 0A5 5 0 1 0 7 8",
    ),
    ("map", "M12 12c3-1 4 3 1 4-5 2-8-3-6-7 3-6 12-5 14 1M3 14c2 7 11 9 16 4"),
    ("news", "M4 10v4h4l9 5V5l-9 5zM20 10v4M8 14l1 6"),
    ("calculator", "M5 2h14v20H5zM8 6h8M9 12v.5M15 12v.5M9 17v.5M15 17v.5"),
    ("cancel", "M6 6l12 12M18 6 6 18"),
    ("mail", "M3 5h18v14H3zM3 6l9 7 9-7"),
    ("account", "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 21c1-8 15-8 16 0"),
];

pub fn icon(name: &str) -> Safe<String> {
    let path = PATHS.iter().find(|(known, _)| *known == name).map(|(_, path)| *path);
    debug_assert!(path.is_some(), "there is no icon {name}");
    Safe(format!(
        r#"<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>"#,
        path.unwrap_or_default()
    ))
}
