//! Line icons. Each stands beside its word, so screen readers skip them.

use askama::filters::Safe;

use crate::web::text::Text;

impl Text {
    pub fn icon(&self, name: &str) -> Safe<String> {
        let path = self.theme.drawings.icons.get(name);
        debug_assert!(path.is_some(), "there is no icon {name}");
        let icon = |path| {
            format!(
                r#"<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{path}"/></svg>"#
            )
        };
        Safe(path.map(icon).unwrap_or_default())
    }
}
