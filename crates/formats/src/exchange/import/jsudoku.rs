//! JSudoku's killers: `3x3::k:`, or `3x3:d:k:` with diagonals, and a number and a colon for each cell.

use engine::internal::{Rule, kinds};

use super::outcome::{Import, quoted};
use super::parts::{Parts, groups};

pub(super) fn is_known(text: &str) -> bool {
    match text.as_bytes() {
        [b'2'..=b'5', b'x', b'2'..=b'5', b':', rest @ ..] => {
            matches!(rest, [b':', b'a'..=b'z', b':', ..] | [b'a'..=b'z', b':', b'k', b':', ..])
        }
        _ => false,
    }
}

pub(super) fn import(text: &str) -> Result<Import, String> {
    let mut fields = text.trim_end_matches(':').split(':').map(str::trim);
    let header = [(); 3].map(|()| fields.next().unwrap_or_default());
    let mut parts = match header {
        ["2x2", "" | "d", "k"] => Parts::boxed(2, 2),
        ["3x3", "" | "d", "k"] => Parts::boxed(3, 3),
        ["4x4", "" | "d", "k"] => Parts::boxed(4, 4),
        _ => {
            let kind = quoted(&header.join(":"));
            return Err(format!("ninefold does not read JSudoku puzzles of the kind {kind}"));
        }
    };
    let number = |field: &str| {
        field.parse().map_err(|_| format!("{} is no number in a JSudoku killer", quoted(field)))
    };
    let numbers = fields.map(number).collect::<Result<Vec<u32>, _>>()?;
    let (found, needed) = (numbers.len(), parts.digits.len());
    if found != needed {
        return Err(format!("the JSudoku killer has {found} cells, where it needs {needed}"));
    }
    for cells in groups(&numbers) {
        // The low byte only tells cages of one sum apart.
        let sum = numbers[usize::from(cells[0])] / 256;
        if sum > 0 {
            parts.rules.push(Rule::numbered(&kinds::CAGE, sum, cells));
        }
    }
    if header[1] == "d" {
        parts.add_diagonals();
    }
    Ok(parts.grid()?.into())
}
