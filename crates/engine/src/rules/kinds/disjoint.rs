//! Disjoint groups.

use crate::rules::{Compiler, FPuzzles, Kind, Rule};

pub static DISJOINT: Kind = Kind {
    name: "disjoint",
    noun: "disjoint group",
    sentence: "No digit has the same place in two boxes.",
    meaning: "No digit has the same place in two boxes.",
    fpuzzles: FPuzzles::Switch("disjointgroups"),
    compile,
    rename: |rule, _| Some(rule),
    ..Kind::USUAL
};

fn compile(_: &Rule, compiler: &mut Compiler) -> Result<(), String> {
    let (high, wide) =
        compiler.base.box_shape().ok_or("irregular regions have no places in common")?;
    let mut groups = vec![Vec::new(); compiler.size()];
    for cell in compiler.base.cells() {
        let at = compiler.base.locate(cell);
        groups[at.row % high * wide + at.column % wide].push(cell);
    }
    groups.iter().try_for_each(|cells| compiler.group(cells))
}
