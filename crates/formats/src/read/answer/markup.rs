//! Taking LaTeX, HTML, bold type and row labels off a grid.

/// Commands whose first argument is no part of the grid.
const WITH_SETTING: [&str; 7] =
    ["begin", "end", "color", "textcolor", "cellcolor", "cline", "hspace"];

/// Tags that stand within a row.
const INLINE: [&str; 8] = ["td", "th", "b", "strong", "i", "em", "u", "span"];

const OTHER_UNITS: [&str; 7] = ["column", "col", "c", "box", "block", "subgrid", "region"];

pub fn plain(text: &str) -> String {
    let text = without_tags(&without_latex(text)).replace("**", "").replace(" Row ", "\nRow ");
    without_row_labels(&text)
}

/// Replaces each inline tag by a space, and any other tag by a line end, since it may touch the first
/// or the last row of a grid.
fn without_tags(text: &str) -> String {
    let mut pieces = text.split('<');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_tag = piece.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/');
        let (tag, rest) = piece.split_once('>').filter(|_| is_tag).unwrap_or(("", piece));
        let name = tag.trim_start_matches('/').split(' ').next().unwrap_or_default();
        plain.extend([if INLINE.contains(&name) { " " } else { "\n" }, rest]);
    }
    plain.replace('>', "\n")
}

fn without_latex(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once('\\') {
        plain += before;
        let name = &after[..after.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(after.len())];
        rest = &after[name.len()..];
        if let Some(next_row) = after.strip_prefix('\\') {
            plain.push('\n');
            // A length, as in `[2pt]`, may follow.
            let length = next_row.strip_prefix('[').and_then(|it| it.split_once(']'));
            let length = length.filter(|(length, _)| length.ends_with(char::is_alphabetic));
            rest = length.map_or(next_row, |(_, after)| after).trim_start();
        } else if name.starts_with('n') && !["newline", "noalign", "neq"].contains(&name) {
            // Some logs keep line ends escaped.
            plain.push('\n');
            rest = &after[1..];
        } else if WITH_SETTING.contains(&name) {
            let has_columns = ["{array}", "{tabular}"].iter().any(|it| rest.starts_with(it));
            rest = after_argument(rest);
            if name == "begin" && has_columns {
                rest = after_argument(rest);
            }
            plain.push(if matches!(name, "begin" | "end") { '\n' } else { ' ' });
        } else if name.is_empty() {
            rest = rest.strip_prefix(['[', ']', '(', ')']).unwrap_or(rest);
        }
    }
    (plain + rest).replace(['&', '$'], " ")
}

fn after_argument(text: &str) -> &str {
    let Some(inside) = text.strip_prefix('{') else { return text };
    let mut depth = 1;
    let end = inside.find(|symbol| {
        depth += i32::from(symbol == '{') - i32::from(symbol == '}');
        depth == 0
    });
    end.map_or("", |end| &inside[end + 1..])
}

/// Removes row numbers and bullets, but only from a run of lines that all have them. A single row
/// such as `53. .7. ...` looks numbered too, and a leading dash may be a blank cell.
fn without_row_labels(text: &str) -> String {
    let mut lines = Vec::from_iter(text.lines().map(|line| if is_check(line) { "" } else { line }));
    let numbered = lines.iter().enumerate().filter_map(|(at, line)| Some((at, numbered(line)?)));
    let numbered = Vec::from_iter(numbered);
    let runs = numbered.chunk_by(|(_, first), (_, second)| first.0 + 1 == second.0);
    for &(at, (_, rest)) in runs.filter(|run| run.len() > 2).flatten() {
        lines[at] = rest;
    }
    let is_bulleted = |line: &str| line.starts_with("- ") || line.starts_with("* ");
    let lists = lines.chunk_by_mut(|first, second| is_bulleted(first) && is_bulleted(second));
    lists.filter(|list| list.len() > 3).flatten().for_each(|line| *line = &line[2..]);
    lines.join("\n")
}

/// Whether the line lists a column or a box, as a model does when it checks its grid.
fn is_check(line: &str) -> bool {
    let word = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    let word = &word[..word.find(|c: char| !c.is_alphabetic()).unwrap_or(word.len())];
    numbered(line).is_some() && OTHER_UNITS.iter().any(|unit| unit.eq_ignore_ascii_case(word))
}

/// The number and the rest of `3. …`, `3) …` or `- Row 3: …`.
fn numbered(line: &str) -> Option<(u16, &str)> {
    let label = line.trim_start_matches(|c: char| c.is_alphabetic() || " \t-*{(".contains(c));
    let (number, rest) = label.split_at(label.find(|c: char| !c.is_ascii_digit())?);
    let has_word = line[..line.len() - label.len()].contains(char::is_alphabetic);
    let ends: &[char] = if has_word { &['.', ')', ':', '=', '-', '–'] } else { &['.', ')', ':'] };
    let rest = rest.trim_start_matches([' ', '}']).strip_prefix(ends)?;
    Some((number.parse::<u8>().ok()?.into(), rest))
}
