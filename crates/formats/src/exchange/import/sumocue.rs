//! SumoCue's killers and jigsaws. For each cell, `=15` opens a cage or `+2` joins that of cell 2.
//! A jigsaw adds the region, as in `=15J0`.

use engine::internal::{Rule, kinds};

use super::outcome::{Import, quoted};
use super::parts::{Parts, groups};

pub(super) fn is_known(text: &str) -> bool {
    text.starts_with("SumoCueV")
}

pub(super) fn import(text: &str) -> Result<Import, String> {
    let body = text.strip_prefix("SumoCueV1").ok_or("ninefold reads only SumoCueV1")?;
    let start = body.find(['=', '+']).unwrap_or(body.len());
    let (flags, body) = body.split_at(start);
    if !matches!(flags, "" | "D") {
        return Err(format!("ninefold lacks the SumoCue rule {}", quoted(flags)));
    }
    let found = body.matches(['=', '+']).count();
    if found != 81 {
        return Err(format!("the SumoCue puzzle has {found} cells, where it needs 81"));
    }
    let (mut parts, is_jigsaw) = (Parts::boxed(3, 3), body.contains('J'));
    let (mut firsts, mut sums) = (Vec::new(), [0; 81]);
    let entries = body.matches(['=', '+']).zip(body.split(['=', '+']).skip(1));
    for (cell, (sign, entry)) in entries.enumerate() {
        let damaged = || format!("{} is no SumoCue cell", quoted(&format!("{sign}{entry}")));
        let mut number = entry;
        if is_jigsaw {
            let region;
            (number, region) = entry.split_once('J').ok_or_else(damaged)?;
            parts.regions[cell] = region.parse().map_err(|_| damaged())?;
        }
        let number: u8 = number.parse().map_err(|_| damaged())?;
        if sign == "=" {
            sums[cell] = number;
            firsts.push(cell);
        } else {
            firsts.push(*firsts.get(usize::from(number)).ok_or_else(damaged)?);
        }
    }
    let sum = |cells: &[u8]| sums[usize::from(cells[0])];
    let cages: Vec<Vec<u8>> = groups(&firsts).into_iter().filter(|cells| sum(cells) > 0).collect();
    if cages.iter().all(|cells| cells.len() == 1) {
        // Cages that all have one cell are clues, which the format has no other way to write.
        parts.digits = sums.into();
    } else {
        let cage = |cells: Vec<u8>| Rule::numbered(&kinds::CAGE, sum(&cells).into(), cells);
        parts.rules.extend(cages.into_iter().map(cage));
    }
    if flags == "D" {
        parts.add_diagonals();
    }
    Ok(parts.grid()?.into())
}
