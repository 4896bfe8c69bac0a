//! In WebAssembly a panic has nowhere to print, and ends as a trap. Trapping at once does the same,
//! and spares every bounds check its call and its arguments.

use std::collections::HashSet;

use walrus::ir::{Instr, InstrSeq, Unreachable, VisitorMut, dfs_pre_order_mut};
use walrus::{FunctionId, Module};

/// Parts of the mangled names of the standard library's functions that only panic.
const PANICS: [&str; 8] = [
    "4core9panicking",
    "6option13unwrap_failed",
    "6option13expect_failed",
    "6result13unwrap_failed",
    "5index16slice_index_fail",
    "3str16slice_error_fail",
    "17len_mismatch_fail",
    "7raw_vec12handle_error",
];

struct Trapper(HashSet<FunctionId>);

impl VisitorMut for Trapper {
    fn start_instr_seq_mut(&mut self, block: &mut InstrSeq) {
        let is_panic =
            |instr: &Instr| matches!(instr, Instr::Call(call) if self.0.contains(&call.func));
        while let Some(call) = block.iter().position(|(instr, _)| is_panic(instr)) {
            let is_argument = |instr: &Instr| matches!(instr, Instr::Const(_) | Instr::LocalGet(_));
            let arguments = block[..call].iter().rev().take_while(|(instr, _)| is_argument(instr));
            let first = call - arguments.count();
            block.splice(first..=call, [(Unreachable {}.into(), Default::default())]);
        }
    }
}

pub fn turn_into_traps(module: &mut Module) {
    let is_panic = |name: &String| PANICS.iter().any(|part| name.contains(part));
    let panics =
        module.funcs.iter().filter(|function| function.name.as_ref().is_some_and(is_panic));
    let mut trapper = Trapper(panics.map(|function| function.id()).collect());
    for (_, function) in module.funcs.iter_local_mut() {
        let body = function.entry_block();
        dfs_pre_order_mut(&mut trapper, function, body);
    }
}
