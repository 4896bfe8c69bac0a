//! A request's options by name, as text. Flags, manifests, serde and the key all go through this list.

use std::ops::RangeInclusive;

use super::span::Span;
use super::{Pattern, RegionStyle, Request, Symmetry};
use crate::grade::Level;
use crate::grid::{BoxShape, Variant};
use crate::guesses::Guesses;
use crate::logic::{Rating, Technique};
use crate::setting::{Fault, SWITCH, Setting, SettingError, is_on};

impl Request {
    /// Every option. A pattern, a draft and boxes imply a size, so they come before the size.
    pub const SETTINGS: &[Setting<Self>] = &[
        Setting {
            name: "seed",
            value_name: "SEED",
            help: "A number or any text, such as a date",
            choices: &[],
            get: |request| Some(request.seed.clone()),
            set: |request, text| Ok(Self { seed: text.into(), ..request }),
        },
        Setting {
            name: "level",
            value_name: "LEVEL",
            help: "easy, medium, hard, expert or extreme; or a mix in order, such as easy=50,medium=30,hard=20",
            choices: &[],
            get: |request| spell_mix(&request.mix),
            set: |request, text| Ok(request.levels(parse_mix(text)?)),
        },
        Setting {
            name: "effort",
            value_name: "RANGE",
            help: "The effort: A..B, A.. or ..B; or a mix in order, such as 300..400,400..600=2",
            choices: &[],
            get: spell_efforts,
            set: |request, text| Ok(request.efforts(parse_efforts(text)?)),
        },
        Setting {
            name: "clues",
            value_name: "RANGE",
            help: "The number of clues: N, A..B, A.. or ..B [default: as few as the board and the level allow; a classic 9x9 is minimal, or has 36 or more if easy]",
            choices: &[],
            get: |request| spell_span(request.clues, |number| number.to_string()),
            set: |request, text| Ok(request.clues(parse_range(text, |end| end.parse().ok())?)),
        },
        Setting {
            name: "se",
            value_name: "RANGE",
            help: "The rating on the Sudoku Explainer scale, such as 4.2..6.5 or 9.0..",
            choices: &[],
            get: |request| spell_span(request.se, |tenths| Rating(tenths as u16).to_string()),
            set: |request, text| {
                let tenths = |end: &str| Some(end.parse::<Rating>().ok()?.tenths().into());
                Ok(Self { se: Span::new(parse_range(text, tenths)?), ..request })
            },
        },
        Setting {
            name: "guesses",
            value_name: "RANGE",
            help: "The guesses that a plain solver needs, such as 40.. for puzzles that are hard for machines",
            choices: &[],
            get: |request| {
                spell_span(request.guesses, |tenths| Guesses::from_tenths(tenths).to_string())
            },
            set: |request, text| {
                let tenths = |end: &str| Some(end.parse::<Guesses>().ok()?.tenths());
                Ok(Self { guesses: Span::new(parse_range(text, tenths)?), ..request })
            },
        },
        Setting {
            name: "technique",
            value_name: "NAME",
            help: "The solve uses this technique, such as x-wing, and nothing harder",
            // The techniques after `NestedChains` need constraints.
            choices: Technique::NAMES.split_at(Technique::NestedChains as usize + 1).0,
            get: |request| request.technique.map(|technique| technique.to_string()),
            set: |request, text| Ok(request.technique(text.parse()?)),
        },
        Setting {
            name: "symmetry",
            value_name: "SYMMETRY",
            help: "The symmetry of the clues' positions [default: none]",
            choices: Symmetry::NAMES,
            get: |request| unless(request.symmetry, Symmetry::None),
            set: |request, text| Ok(request.symmetry(text.parse()?)),
        },
        Setting {
            name: "pattern",
            value_name: "PATTERN",
            help: "Put clues in exactly the marked cells: # for a clue, . for a blank",
            choices: &[],
            get: |request| request.pattern.as_ref().map(Pattern::to_string),
            set: |request, text| Ok(request.pattern(text.parse()?)),
        },
        #[cfg(feature = "completion")]
        Setting {
            name: "draft",
            value_name: "DRAFT",
            help: "Keep this unfinished puzzle's clues and rules, and add as few givens as will do, or the shapes of a variant",
            choices: &[],
            get: |request| request.draft.as_ref().map(crate::Grid::as_draft_setting),
            set: |request, text| Ok(request.draft(super::draft::parse(text)?)),
        },
        Setting {
            name: "minimal",
            value_name: "BOOL",
            help: "No single clue can be spared, even under a symmetry, a pattern or a level",
            choices: SWITCH,
            get: |request| unless(request.minimal, false),
            set: |request, text| Ok(request.minimal(is_on(text)?)),
        },
        Setting {
            name: "boxes",
            value_name: "ROWSxCOLUMNS",
            help: "The shape of a box, which implies the size: 3x2, 4x2 and 4x3 are taller than wide [default: 2x3, 2x4, 3x4 or square]",
            choices: &[],
            get: |request| request.boxes.map(|shape| shape.to_string()),
            set: |request, text| Ok(request.boxes(text.parse()?)),
        },
        Setting {
            name: "size",
            value_name: "N",
            help: "Rows and columns: 4, 6, 8, 9, 12, 16 or 25; for a jigsaw, 4 to 9 [default: 9]",
            choices: &[],
            get: |request| unless(request.size, implied_size(request)),
            set: |request, text| Ok(request.size(text.trim().parse()?)),
        },
        Setting {
            name: "variant",
            value_name: "VARIANT",
            help: "The rules: x adds both diagonals, jigsaw has irregular regions, killer has cages with sums, samurai, twin and others are grids that overlap, and so on. Join names with + for a mix, such as killer+x [default: classic]",
            choices: Variant::NAMES,
            get: |request| (request.variant != Variant::Classic).then(|| request.variant_name()),
            set: |request, text| Ok(request.variants(Variant::parse_mix(text)?)),
        },
        Setting {
            name: "designed",
            value_name: "BOOL",
            help: "Lay out the rules as a setter would: few balanced shapes, most of them needed. Mixes and the variants from little-killer on always are",
            choices: SWITCH,
            get: |request| unless(request.designed && !request.is_always_designed(), false),
            set: |request, text| Ok(request.designed(is_on(text)?)),
        },
        Setting {
            name: "regions",
            value_name: "STYLE",
            help: "How a jigsaw's regions look: irregular ones are like a newspaper's [default: compact]",
            choices: RegionStyle::NAMES,
            get: |request| unless(request.regions, RegionStyle::Compact),
            set: |request, text| Ok(request.regions(text.parse()?)),
        },
        Setting {
            name: "budget",
            value_name: "TRIES",
            help: "Give up on a puzzle after about this many tries [default: 2000000]",
            choices: &[],
            get: |request| unless(request.budget, Self::DEFAULT_BUDGET),
            set: |request, text| {
                Ok(request.budget(text.trim().parse::<std::num::NonZeroU64>()?.get()))
            },
        },
    ];

    /// Sets options by name, from text as the command line spells it. Their order does not matter.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// let request = ninefold::Request::new(1).with([("level", "hard"), ("clues", "..24")])?;
    /// assert_eq!(request.get_clues(), 0..=24);
    /// # Ok::<(), ninefold::SettingError>(())
    /// ```
    pub fn with<'a>(
        self,
        settings: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, SettingError> {
        Setting::apply_all(Self::SETTINGS, self, settings)
    }

    /// Sets `level` or `effort` to a mix in order, from the text of each part and its count.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// let request = ninefold::Request::new(1).with_mix("effort", [("400..", 500)])?;
    /// assert_eq!(request.implied_count(), 500);
    /// # Ok::<(), ninefold::SettingError>(())
    /// ```
    pub fn with_mix<'a>(
        self,
        name: &str,
        parts: impl IntoIterator<Item = (&'a str, u64)>,
    ) -> Result<Self, SettingError> {
        let name = Self::SETTINGS[Setting::position(Self::SETTINGS, name)?].name;
        let level = |(text, count): (&str, u64)| Ok((text.parse()?, count));
        let effort = |(text, count)| Ok((parse_range(text, |end| end.parse().ok())?, count));
        let parts = Vec::from_iter(parts);
        let mixed: Result<Self, Fault> = match (name, parts.into_iter()) {
            (_, parts) if parts.len() == 0 => Err("the mix is empty".into()),
            ("level", parts) => {
                parts.map(level).collect::<Result<Vec<_>, _>>().map(|it| self.levels(it))
            }
            ("effort", parts) => {
                parts.map(effort).collect::<Result<Vec<_>, _>>().map(|it| self.efforts(it))
            }
            _ => Err("only level and effort take a mix".into()),
        };
        mixed.map_err(|fault| SettingError::Value { name, cause: fault.to_string() })
    }

    /// The seed and each option that is not at its default, as [`with`](Self::with) reads them.
    pub fn settings(&self) -> impl Iterator<Item = (&'static str, String)> {
        Self::SETTINGS.iter().filter_map(|setting| Some((setting.name, (setting.get)(self)?)))
    }
}

fn implied_size(request: &Request) -> usize {
    let of_pattern = request.pattern.as_ref().map(Pattern::size);
    let of_draft = request.draft.as_ref().map(|draft| draft.geometry().size());
    request.boxes.map(BoxShape::size).or(of_draft).or(of_pattern).unwrap_or(9)
}

fn unless<T: PartialEq + ToString>(value: T, default: T) -> Option<String> {
    (value != default).then(|| value.to_string())
}

fn spell_mix(mix: &[(Level, u64)]) -> Option<String> {
    match mix {
        [] => None,
        [(level, 1)] => Some(level.to_string()),
        _ => {
            let parts: Vec<_> =
                mix.iter().map(|(level, count)| format!("{level}={count}")).collect();
            Some(parts.join(","))
        }
    }
}

fn parse_mix(text: &str) -> Result<Vec<(Level, u64)>, Fault> {
    let part = |part: &str| -> Result<(Level, u64), Fault> {
        let (level, count) = part.split_once('=').unwrap_or((part, "1"));
        Ok((level.parse()?, parse_count(count)?))
    };
    text.split(',').map(part).collect()
}

fn parse_count(text: &str) -> Result<u64, Fault> {
    Ok(text.trim().parse().map_err(|_| format!("{text:?} is not a count"))?)
}

fn spell_efforts(request: &Request) -> Option<String> {
    let range = |span| spell_span(span, |number| number.to_string());
    let part = |&(span, count): &(Span, u64)| {
        let range = range(span).unwrap_or_else(|| "..".into());
        match count {
            1 => range,
            // Without the space, the count could be read as the end of the range.
            _ if range.ends_with("..") => format!("{range} ={count}"),
            _ => format!("{range}={count}"),
        }
    };
    match &request.efforts[..] {
        [] => range(request.effort),
        mix => Some(Vec::from_iter(mix.iter().map(part)).join(",")),
    }
}

/// Ranges with commas between them, each with an optional `=COUNT`. `A..=B` is read as a range.
/// Only in a list, and if B is below A, does it mean B puzzles from the range `A..`.
fn parse_efforts(text: &str) -> Result<Vec<(RangeInclusive<u32>, u64)>, Fault> {
    let range = |text: &str| parse_range(text, |end| end.parse().ok());
    let part = |part: &str| match (range(part), part.rsplit_once('=')) {
        (Err(_), Some((efforts, count))) if text.contains(',') || !efforts.ends_with("..") => {
            Ok((range(efforts)?, parse_count(count)?))
        }
        (whole, _) => Ok((whole?, 1)),
    };
    text.split(',').map(part).collect()
}

fn spell_span(span: Span, number: fn(u32) -> String) -> Option<String> {
    let end = |end: u32, open: u32| if end == open { String::new() } else { number(end) };
    (span != Span::ANY).then(|| format!("{}..{}", end(span.low, 0), end(span.high, u32::MAX)))
}

/// `N`, `A..B`, `A..` or `..B`. Both ends are included.
fn parse_range(text: &str, number: fn(&str) -> Option<u32>) -> Result<RangeInclusive<u32>, Fault> {
    if text.trim().is_empty() {
        return Err("the range is empty".into());
    }
    let (low, high) =
        text.split_once("..=").or_else(|| text.split_once("..")).unwrap_or((text, text));
    let end = |end: &str, open: u32| match end.trim() {
        "" => Ok(open),
        end => number(end).ok_or_else(|| {
            format!("{end:?} is not a number that fits here: write N, A..B, A.. or ..B")
        }),
    };
    let (low, high) = (end(low, 0)?, end(high, u32::MAX)?);
    if low > high { Err("the range runs backwards".into()) } else { Ok(low..=high) }
}
