//! Sandwich sums. The *crusts* are the 1 and the highest digit, and the *filling* lies between them.

use crate::cells::{DigitSet, symbol};
use crate::messages::Value;
use crate::rules::case::ways;
use crate::rules::rule::{Cells, Number};
use crate::rules::{Case, Compiler, FPuzzles, Frame, Kind, Rule, digit_sets};
use crate::say;

pub static SANDWICH: Kind = Kind {
    name: "sandwich",
    noun: "sandwich",
    sentence: "A plain number beside a row or column (sandwich) is the sum of the digits that stand \
               between the 1 and the highest digit.",
    meaning: "The number is the sum of the digits that stand between the 1 and the highest digit.",
    number: Number::Required,
    fpuzzles: FPuzzles::Outside(Some("sandwichsum"), None),
    cells: Cells::WHOLE_LINE,
    compile,
    tidy: Rule::in_either_direction,
    // It means the same at either end.
    draw: |rule, pen| {
        let far = pen.cells.iter().rev().copied().collect();
        let [near, far] = [pen.cells.clone(), far].map(|cells| Frame::None.around(rule, cells));
        if !pen.try_draw(&near) && !pen.try_draw(&far) {
            pen.draw(near);
        }
    },
    reason,
    ..Kind::USUAL
};

/// The machine guesses the filling's digits. It counts the cells of the filling, which is enough,
/// since the digits of a row all differ. Its state is the filling, the crusts still to come, and the
/// cells still to fill.
fn compile(rule: &Rule, compiler: &mut Compiler) -> Result<(), String> {
    let size = compiler.size();
    let both = DigitSet::of(1) | DigitSet::of(size as u8);
    let sets = (0..size - 1).flat_map(|count| digit_sets(size, count, rule.value() as i32));
    let fillings = sets.filter(|set| !set.meets(both));
    let starts = fillings.map(|set| [set.0, both.0, set.len() as u16]).collect();
    compiler.machine(&rule.cells, starts, &|state @ [filling, crusts, left], position, step| {
        let to_come: DigitSet = DigitSet(crusts);
        if to_come.len() == 1 && left > 0 {
            return step(DigitSet(filling), [filling, crusts, left - 1]);
        }
        for crust in to_come.iter().map(DigitSet::of) {
            step(crust, [filling, (to_come - crust).0, left]);
        }
        let has_room = position + to_come.len() + usize::from(left) < size;
        if to_come.len() != 1 && has_room {
            step(DigitSet(!filling) - both, state);
        }
    })
}

fn reason(case: &Case) -> String {
    let fillings = || case.starts.iter().map(|&[filling, ..]| DigitSet(filling));
    let lengths =
        (1..case.size).filter(|&length| fillings().any(|it: DigitSet| it.len() == length));
    let (most, top) = (lengths.clone().next_back(), symbol(case.size as u8));
    let (messages, lengths) = (case.messages, Value::list(lengths));
    match (most, ways(fillings())) {
        (None, _) => say!(messages, "sandwich-together", top = top),
        (Some(most), None) => {
            say!(messages, "sandwich-apart", top = top, lengths = lengths, most = most)
        }
        (Some(most), Some(ways)) => {
            say!(
                messages,
                "sandwich-apart-ways",
                top = top,
                lengths = lengths,
                most = most,
                ways = ways
            )
        }
    }
}
