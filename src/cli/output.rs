//! What the subcommands print.

use indicatif::{ProgressBar, ProgressStyle};

use crate::app::Progress;

/// Like `println!`, but a closed pipe is an error to return, not a panic.
macro_rules! say {
    ($($format:tt)*) => {
        std::io::Write::write_fmt(&mut std::io::stdout(), format_args!("{}\n", format_args!($($format)*)))
    };
}
pub(super) use say;

/// Runs a long job under a progress bar. The bar is on stderr, and only if that is a terminal.
pub fn with_progress<T>(label: &'static str, job: impl FnOnce(Progress) -> T) -> T {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(1).with_style(style).with_message(label);
    let result = job(&mut |done, total| {
        bar.set_length(total.unsigned_abs());
        bar.set_position(done.unsigned_abs());
    });
    bar.finish_and_clear();
    result
}
