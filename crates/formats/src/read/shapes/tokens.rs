//! The values of a text that has separators between them.

pub fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || ",;|/[](){}\"'".contains(symbol)
}

pub fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|token| !token.is_empty())
}
