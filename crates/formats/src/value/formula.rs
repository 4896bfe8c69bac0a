//! Text that a spreadsheet would run.

/// Whether CSV needs an apostrophe before the text. A signed number is only a number. Text that
/// already has apostrophes before a formula gets one more, so that reading can take one off.
pub(crate) fn is_guarded(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    let is_number = || text.replacen(',', ".", 1).parse().is_ok_and(f64::is_finite);
    text.starts_with(['=', '+', '-', '@', '\t', '\r']) && !is_number()
}
