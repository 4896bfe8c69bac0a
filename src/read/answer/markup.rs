//! Taking LaTeX, bold type and row numbers off a grid.

/// Commands whose first argument is no part of the grid.
const WITH_SETTING: [&str; 7] =
    ["begin", "end", "color", "textcolor", "cellcolor", "cline", "hspace"];

pub fn plain(text: &str) -> String {
    // Tags may touch the first and last rows.
    let text = without_latex(text).replace("**", "").replace('<', "\n<").replace('>', ">\n");
    without_row_numbers(&text)
}

fn without_latex(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once('\\') {
        plain += before;
        let name = &after[..after.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(after.len())];
        rest = &after[name.len()..];
        if let Some(next_row) = after.strip_prefix('\\') {
            plain.push('\n');
            rest = next_row.trim_start();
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

/// A row such as `53. .7. ...` looks numbered too, so a number counts only among others in order.
fn without_row_numbers(text: &str) -> String {
    let mut lines = Vec::from_iter(text.lines());
    let numbered = lines.iter().enumerate().filter_map(|(at, line)| Some((at, numbered(line)?)));
    let numbered = Vec::from_iter(numbered);
    let runs = numbered.chunk_by(|(_, first), (_, second)| first.0 + 1 == second.0);
    for &(at, (_, rest)) in runs.filter(|run| run.len() > 2).flatten() {
        lines[at] = rest;
    }
    lines.join("\n")
}

/// The number and the rest of `3. …`, `3) …` or `- Row 3: …`.
fn numbered(line: &str) -> Option<(u16, &str)> {
    let label = line.trim_start_matches(|c: char| c.is_alphabetic() || " \t-*{(".contains(c));
    let (number, rest) = label.split_at(label.find(|c: char| !c.is_ascii_digit())?);
    let rest = rest.trim_start_matches([' ', '}']).strip_prefix(['.', ')', ':', '='])?;
    Some((number.parse::<u8>().ok()?.into(), rest))
}
