//! A line of free text that ends with a variant and its constraints, as the `lines` format has it:
//! `PUZZLE killer cage 17 r1c1 r1c2; …`. A jigsaw's regions may stand after the variant.

use crate::grid::Variant;
use crate::rules::starts_with_rule;

pub struct RuledLine<'a> {
    /// All that comes before the variant.
    pub head: &'a str,
    pub variant: &'a str,
    pub regions: &'a str,
    pub constraints: &'a str,
}

impl<'a> RuledLine<'a> {
    pub fn of(line: &'a str) -> Option<Self> {
        // The variant stands among the first few words.
        line.match_indices(' ').take(32).find_map(|(space, _)| {
            let (head, rest) = (&line[..space], &line[space + 1..]);
            let (variant, rest) = rest.split_once(' ')?;
            variant.parse().ok().filter(|&variant| Variant::has_constraints(variant))?;
            let (regions, constraints) = match rest.trim_start().split_once(' ') {
                Some((regions, constraints)) if regions.len() >= 16 => (regions, constraints),
                _ => ("", rest),
            };
            starts_with_rule(constraints).then_some(Self { head, variant, regions, constraints })
        })
    }
}
