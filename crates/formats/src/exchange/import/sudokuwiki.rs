//! SudokuWiki's links. The page tells the variant, and the parameter `bd` holds the board.

use engine::Variant;
use engine::internal::implied_by;

use super::address::{Address, unescaped};
use super::outcome::{Import, quoted};
use super::parts::{Parts, neighbours, patches};

const DOMAINS: &[&str] = &["sudokuwiki.org"];
/// Begins a killer that has four base-36 characters for each cell.
const PACKED_KILLER: &str = "L9B";
/// Begins a board that has two base-36 characters for each cell.
const PACKED: &str = "S9B";

pub(super) fn is_known(text: &str) -> bool {
    match Address::at(DOMAINS, text) {
        Some(address) => address.parameter("bd").is_some_and(|board| {
            is_killer(board) || is_packed(board) || !variant_of(&address).is_empty()
        }),
        None => is_killer(text) || is_packed(text),
    }
}

fn is_packed(board: &str) -> bool {
    board.starts_with(PACKED) && board.len() > 81
}

/// Whether a board is a killer's, even without its page.
fn is_killer(board: &str) -> bool {
    let are_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    board.starts_with(PACKED_KILLER) && board.len() > 81
        || board.len() == 81 + 1 + 162
            && board.split_once(',').is_some_and(|(colours, sums)| {
                colours.len() == 81 && are_digits(colours) && are_digits(sums)
            })
}

/// The page's name without the words that classic pages have: `x` for `SudokuX.aspx`.
fn variant_of(address: &Address) -> String {
    let page = address.path.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    let name = page.split('.').next().unwrap_or_default().to_ascii_lowercase();
    ["sudoku", "solver", "player", "play", "print", "daily", "mobile", "default", "index", "_", "-"]
        .iter()
        .fold(name, |name, word| name.replace(word, ""))
}

pub(super) fn import(text: &str) -> Result<Import, String> {
    let Some(address) = Address::at(DOMAINS, text) else {
        let parts = if is_packed(text) { clues(text) } else { killer(text) };
        return parts?.grid().map(Into::into);
    };
    let board = unescaped(address.parameter("bd").unwrap_or_default());
    let parts = match variant_of(&address).as_str() {
        "" if is_packed(&board) => clues(&board)?,
        "killer" | "" => killer(&board)?,
        "x" => {
            let mut parts = clues(&board)?;
            parts.add_diagonals();
            parts
        }
        "windoku" => {
            Parts { rules: implied_by(Variant::Windoku, 9).unwrap_or_default(), ..clues(&board)? }
        }
        "jigsaw" => {
            let regions = address.parameter("jigmap").filter(|map| map.len() == 81).ok_or(
                "the link to SudokuWiki's jigsaw page does not spell out its 81 cells' regions",
            )?;
            Parts { regions: regions.bytes().map(usize::from).collect(), ..clues(&board)? }
        }
        _ => {
            let page = quoted(address.path);
            return Err(format!("ninefold does not read the puzzles of SudokuWiki's page {page}"));
        }
    };
    Ok(parts.grid()?.into())
}

fn clues(board: &str) -> Result<Parts, String> {
    let states = match board.strip_prefix(PACKED) {
        Some(packed) => numbers(packed, 2, 36)
            .ok_or("a SudokuWiki board needs 162 letters and digits after S9B")?,
        None => numbers(&board.replace('.', "0"), 1, 10)
            .ok_or("ninefold reads this SudokuWiki page only with a board of 81 digits")?,
    };
    Ok(Parts { digits: states.into_iter().map(clue).collect(), ..Parts::boxed(3, 3) })
}

/// A cell's state above 9 is a player's entry or pencil marks.
fn clue(state: u32) -> u8 {
    if state <= 9 { state as u8 } else { 0 }
}

/// A cage is a connected patch of one colour.
fn killer(board: &str) -> Result<Parts, String> {
    let mut parts = Parts::boxed(3, 3);
    let (colours, sums): (Vec<u32>, Vec<u32>) = match board.strip_prefix(PACKED_KILLER) {
        Some(packed) => {
            let cells = numbers(packed, 4, 36)
                .ok_or("a SudokuWiki killer needs 324 letters and digits after L9B")?;
            // A cell is its colour, 6 bits of sum and 10 of state.
            parts.digits = cells.iter().map(|cell| clue(cell % 1024)).collect();
            cells.iter().map(|cell| (cell >> 16, cell >> 10 & 63)).unzip()
        }
        None => board
            .split_once(',')
            .and_then(|(colours, sums)| numbers(colours, 1, 10).zip(numbers(sums, 2, 10)))
            .ok_or("a SudokuWiki killer needs 81 colours, a comma and 81 sums of two digits")?,
    };
    let cages = patches(81, neighbours(9).filter(|&[a, b]| colours[a] == colours[b]));
    parts.add_cages(&cages, &sums)?;
    Ok(parts)
}

/// Exactly 81 numbers of so many characters each.
fn numbers(text: &str, width: usize, radix: u32) -> Option<Vec<u32>> {
    let number = |digits: &[u8]| {
        digits
            .iter()
            .try_fold(0, |sum, &byte| Some(sum * radix + char::from(byte).to_digit(radix)?))
    };
    (text.len() == 81 * width).then(|| text.as_bytes().chunks(width).map(number).collect())?
}
