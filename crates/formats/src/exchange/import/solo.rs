//! The game IDs of Simon Tatham's Solo: `PARAMETERS:CLUES`, then the walls of a jigsaw's regions,
//! then the walls and sums of a killer's cages, with commas between.

use super::address::{Address, unescaped};
use super::outcome::{Import, quoted};
use super::parts::{MOST_SIZE, Parts, neighbours, patches};

struct Parameters<'a> {
    /// The rows and columns of a box. For a jigsaw each box is one row, until its regions are read.
    boxes: (usize, usize),
    /// `j` for jigsaw, `x` for diagonals and `k` for killer, among others that only guide a generator.
    flags: &'a str,
}

/// Reads `3x3`, `2x3xk` or `9jk`.
fn parameters(text: &str) -> Option<Parameters<'_>> {
    let (first, rest) = leading_number(text)?;
    let (boxes, flags) = match rest.strip_prefix('x').and_then(leading_number) {
        Some((second, flags)) => ((first, second), flags),
        None if rest.starts_with('j') => ((1, first), rest),
        None => return None,
    };
    let is_sound = (2..=MOST_SIZE).contains(&boxes.0.checked_mul(boxes.1)?)
        && flags.bytes().all(|flag| b"jxkrmadtbieu248".contains(&flag));
    is_sound.then_some(Parameters { boxes, flags })
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

/// The game ID in a link to Solo's web page.
fn linked(text: &str) -> Option<&str> {
    let address = Address::at(&["chiark.greenend.org.uk"], text)?;
    (address.path.ends_with("solo.html") && !address.fragment.is_empty())
        .then_some(address.fragment)
}

/// The parameters, and the rest from its colon or hash on.
fn split(id: &str) -> Option<(Parameters<'_>, &str)> {
    let end = id.bytes().take(16).position(|byte| matches!(byte, b':' | b'#'))?;
    Some((parameters(&id[..end])?, &id[end..]))
}

pub(super) fn is_known(text: &str) -> bool {
    // Solo writes runs of blanks as letters. That tells a game ID from a labelled grid such as `4x4:1004…`.
    let has_runs = |rest: &str| {
        rest.contains(|c: char| c == '_' || c.is_ascii_lowercase()) && !rest.contains(['.', ' '])
    };
    split(text).is_some_and(|(_, rest)| rest.starts_with('#') || has_runs(rest))
        || linked(text).is_some()
}

pub(super) fn import(text: &str) -> Result<Import, String> {
    let id = unescaped(linked(text).unwrap_or(text));
    let (Parameters { boxes: (high, wide), flags }, rest) =
        split(&id).ok_or("the link holds no Solo game ID")?;
    let description = rest.strip_prefix(':').ok_or(
        "this is a random seed, which only Solo can turn into a puzzle: \
         give the game ID, which has a colon in place of the #",
    )?;
    let (mut parts, mut fields) = (Parts::boxed(high, wide), description.split(','));
    let size = parts.size;
    let mut next =
        |what: &str| fields.next().ok_or_else(|| format!("the Solo ID lacks its {what}"));
    let clues = numbers(next("clues")?, size, "clues")?;
    if let Some(clue) = clues.iter().find(|&&clue| clue as usize > size) {
        return Err(format!("the Solo ID has the clue {clue}, but the digits are 1 to {size}"));
    }
    parts.digits = clues.iter().map(|&clue| clue as u8).collect();
    if flags.contains('j') {
        parts.regions = walled(next("regions")?, size, "regions")?;
    }
    if flags.contains('k') {
        let cages = walled(next("cages")?, size, "cages")?;
        parts.add_cages(&cages, &numbers(next("sums")?, size, "sums")?)?;
    }
    if flags.contains('x') {
        parts.add_diagonals();
    }
    match fields.next() {
        Some(more) => Err(format!("the Solo ID goes on past its end, with {}", quoted(more))),
        None => Ok(parts.grid()?.into()),
    }
}

fn misfit(what: &str, size: usize) -> String {
    format!("the {what} of the Solo ID do not make a {size}x{size} grid")
}

/// A number for each cell. The letters stand for 1 to 26 blanks, and `_` parts two numbers.
fn numbers(mut text: &str, size: usize, what: &str) -> Result<Vec<u32>, String> {
    let mut numbers = Vec::new();
    while !text.is_empty() && numbers.len() <= size * size {
        text = match text.as_bytes()[0] {
            b'_' => &text[1..],
            letter @ b'a'..=b'z' => {
                numbers.extend((b'a'..=letter).map(|_| 0));
                &text[1..]
            }
            _ => {
                let (number, rest) = leading_number(text).ok_or_else(|| misfit(what, size))?;
                numbers.push(u32::try_from(number).map_err(|_| misfit(what, size))?);
                rest
            }
        };
    }
    if numbers.len() == size * size { Ok(numbers) } else { Err(misfit(what, size)) }
}

/// A label for each cell, from the number of open edges before each wall.
fn walled(text: &str, size: usize, what: &str) -> Result<Vec<usize>, String> {
    // The last wall is imaginary.
    let edges = neighbours(size).count() + 1;
    let open_edges = |long_run: usize| {
        let mut are_open = Vec::new();
        for byte in text.bytes().take(edges + 1) {
            match byte {
                b'z' => are_open.extend(std::iter::repeat_n(true, long_run)),
                b'a'..=b'y' => are_open.extend((b'a'..=byte).map(|_| true).chain([false])),
                b'_' => are_open.push(false),
                _ => return None,
            }
        }
        (are_open.len() == edges).then_some(are_open)
    };
    // Solo has counted `z` as both 25 and 26 edges. Only one of those can add up.
    let are_open = open_edges(25).or_else(|| open_edges(26)).ok_or_else(|| misfit(what, size))?;
    let joined = neighbours(size).zip(are_open).filter_map(|(pair, open)| open.then_some(pair));
    Ok(patches(size * size, joined))
}
