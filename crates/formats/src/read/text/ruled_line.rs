//! A line of free text that ends with constraints, as the `lines` format has it:
//! `PUZZLE killer cage 17 r1c1 r1c2; …`. A jigsaw's regions may stand after the variant.

use engine::Variant;
use engine::internal::{row_and_column, starts_with_rule, states_rule};

use crate::read::board::likeness::resembles_regions;

pub struct RuledLine<'a> {
    /// All that comes before the rules.
    pub head: &'a str,
    pub variant: &'a str,
    pub regions: &'a str,
    pub constraints: &'a str,
}

impl<'a> RuledLine<'a> {
    pub fn of(line: &'a str) -> Option<Self> {
        // The rules start among the first few words, and before any comment.
        let before_comment = line.split_once(" #").map_or(line, |(before, _)| before);
        before_comment.match_indices(' ').take(32).find_map(|(space, _)| {
            let (head, rest) = (&line[..space], &line[space + 1..]);
            let unnamed = || {
                is_first_rule(rest).then_some(Self {
                    head,
                    variant: "",
                    regions: "",
                    constraints: rest,
                })
            };
            Self::named(head, rest).or_else(unnamed)
        })
    }

    fn named(head: &'a str, rest: &'a str) -> Option<Self> {
        let (variant, rest) = rest.split_once(' ')?;
        let has_constraints = variant.parse().ok().map(Variant::has_constraints)?;
        let (regions, constraints) = match rest.trim_start().split_once(' ') {
            Some((regions, constraints)) if resembles_regions(regions) => (regions, constraints),
            _ => ("", rest),
        };
        let is_ruled =
            starts_with_rule(constraints) && (has_constraints || states_rule(constraints));
        is_ruled.then_some(Self { head, variant, regions, constraints })
    }
}

/// Whether the text starts with a rule that cannot be a label: it has a cell, or more rules follow.
fn is_first_rule(text: &str) -> bool {
    let (first, more) = text.split_once(';').unwrap_or((text, ""));
    let mut words = first.split([' ', ',']).filter(|word| !word.is_empty()).skip(1).take(2);
    starts_with_rule(text)
        && (words.any(|word| row_and_column(word).is_some())
            || starts_with_rule(more) && !first.contains(' '))
}
