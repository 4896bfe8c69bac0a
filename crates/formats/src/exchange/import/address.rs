//! The parts of a web address.

use percent_encoding::percent_decode;

pub(super) struct Address<'a> {
    /// Without the first slash.
    pub path: &'a str,
    query: &'a str,
    pub fragment: &'a str,
}

impl<'a> Address<'a> {
    /// The address, if it is at one of these domains or under one. It may lack its `https://`.
    pub fn at(domains: &[&str], text: &'a str) -> Option<Self> {
        let text = ["https://", "http://"]
            .iter()
            .find_map(|scheme| after_prefix(text, scheme))
            .unwrap_or(text);
        // Most texts are grids, so look no further than a host could reach.
        let end = text.bytes().take(48).position(|byte| matches!(byte, b'/' | b'?'))?;
        let (host, rest) = text.split_at(end);
        let is_under = |domain: &&str| {
            let Some(start) = host.len().checked_sub(domain.len()) else { return false };
            host.split_at_checked(start).is_some_and(|(before, name)| {
                name.eq_ignore_ascii_case(domain)
                    && (before.is_empty() || before.ends_with('.'))
                    && before.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'.')
            })
        };
        if !domains.iter().any(is_under) {
            return None;
        }
        let (rest, fragment) = rest.split_once('#').unwrap_or((rest, ""));
        let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
        Some(Self { path: path.trim_start_matches('/'), query, fragment })
    }

    /// The value of a parameter, still percent-encoded.
    pub fn parameter(&self, name: &str) -> Option<&'a str> {
        self.query.split(['&', '?']).find_map(|pair| after_prefix(pair, name)?.strip_prefix('='))
    }
}

/// What follows the prefix, which is matched without regard to case.
fn after_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// Undoes percent-encoding, twice over since a link that was passed on may have two layers.
pub(super) fn unescaped(text: &str) -> String {
    let once = Vec::from_iter(percent_decode(text.as_bytes()));
    percent_decode(&once).decode_utf8_lossy().into_owned()
}
