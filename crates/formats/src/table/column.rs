//! The columns that ninefold computes. A new one needs a name here, a type in `Column::kind` unless
//! it is text, and a value in `record.rs`.

use engine::internal::named_enum;
use engine::{BoxShape, Geometry, Grid, Request, Variant};

use crate::value::Kind;

named_enum! {
    /// A column that ninefold computes. `docs/commands.md` describes each.
    pub enum Column ("column") {
        /// The row's place in the set, from 0.
        Index = "index",
        /// The clues, or the text that stood in their place.
        Puzzle = "puzzle",
        /// The only solution.
        Solution = "solution",
        /// How many cells are given.
        Clues = "clues",
        /// The effort of the grade.
        Effort = "effort",
        /// The level of the grade.
        Level = "level",
        /// The rating of the hardest step.
        Se = "se",
        /// The highest rating up to the first digit placed.
        SePearl = "se_pearl",
        /// The rating of the first step.
        SeDiamond = "se_diamond",
        /// The technique of the hardest step.
        Technique = "technique",
        /// Every technique of the solve.
        Techniques = "techniques",
        /// The variant.
        Variant = "variant",
        /// The regions of a jigsaw.
        Regions = "regions",
        /// The rules beyond rows, columns and regions.
        Constraints = "constraints",
        /// One spelling for all disguises.
        Canonical = "canonical",
        /// A link that opens the puzzle in a web player: Sudoku Exchange for a classic 9x9, and
        /// with the `write` feature SudokuPad for any other single grid.
        Link = "link",
        /// Whether there is one solution, several or none.
        Status = "status",
        /// What is wrong with the row.
        Note = "note",
        /// The number of solutions, up to the search's limit.
        Solutions = "solutions",
        /// The guesses of the solver in use.
        Nodes = "nodes",
        /// The nodes of the textbook solver.
        BacktrackNodes = "backtrack_nodes",
        /// The nodes of Norvig's solver.
        PropagateNodes = "propagate_nodes",
        /// How hard the puzzle is for a search.
        Guesses = "guesses",
        /// The whole logical solve on one line.
        Steps = "steps",
        /// Whether the row's answer is a solution.
        Correct = "correct",
        /// How many blanks the row's answer fills rightly.
        Right = "right",
        /// How many conflicts the row's answer has.
        Conflicts = "conflicts",
        /// Whether no single clue can be spared.
        Minimal = "minimal",
        /// All the rules in plain words.
        RulesText = "rules_text",
        /// The puzzle as a request to a language model.
        Prompt = "prompt",
        /// For each cell, the digits that it has in some solution.
        Candidates = "candidates",
        /// The clues and rules that could each be removed alone.
        Spare = "spare",
    }
}

impl Column {
    /// The usual columns of a generated set.
    pub const GENERATE: &[Self] =
        &[Self::Index, Self::Puzzle, Self::Solution, Self::Clues, Self::Effort, Self::Level];
    /// The usual columns of a solved set.
    pub const SOLVE: &[Self] = &[Self::Puzzle, Self::Solution, Self::Status];
    /// The usual columns of a graded set.
    pub const GRADE: &[Self] =
        &[Self::Puzzle, Self::Clues, Self::Effort, Self::Level, Self::Status];
    /// The usual columns of a scored set.
    pub const SCORE: &[Self] = &[Self::Puzzle, Self::Correct, Self::Right, Self::Conflicts];
    /// The columns that are usually added for a rating.
    pub const RATING: &[Self] = &[Self::Se, Self::Technique];

    /// The columns without which a set of this variant could not be read back.
    pub(crate) fn for_variant(variant: Variant) -> &'static [Self] {
        match variant {
            Variant::Classic => &[],
            Variant::Jigsaw => &[Self::Variant, Self::Regions],
            _ if variant.has_constraints() => &[Self::Variant, Self::Constraints],
            _ => &[Self::Variant],
        }
    }

    /// As [`for_variant`](Self::for_variant), with the regions too if the boxes are tall or a mix has a jigsaw.
    pub(crate) fn for_request(request: &Request) -> &'static [Self] {
        let draft = request.get_draft().map(Grid::geometry);
        let has_own_regions = request.get_boxes().is_some_and(BoxShape::is_tall)
            || request.get_variants().contains(&Variant::Jigsaw)
            || draft.is_some_and(|draft| draft.jigsaw_regions().is_some());
        let variant = match (draft.map(Geometry::variant), request.get_variant()) {
            (None | Some(Variant::Classic), asked) => asked,
            (Some(own), asked) if asked == own || asked == Variant::Classic => own,
            _ => Variant::Custom,
        };
        match (has_own_regions, variant) {
            (false, variant) => Self::for_variant(variant),
            (true, variant) if variant.has_constraints() => {
                &[Self::Variant, Self::Regions, Self::Constraints]
            }
            (true, _) => &[Self::Variant, Self::Regions],
        }
    }

    /// The type of its values.
    pub fn kind(self) -> Kind {
        match self {
            Self::Index
            | Self::Clues
            | Self::Effort
            | Self::Solutions
            | Self::Right
            | Self::Conflicts
            | Self::Nodes
            | Self::BacktrackNodes
            | Self::PropagateNodes => Kind::Integer,
            Self::Se | Self::SePearl | Self::SeDiamond | Self::Guesses => Kind::Decimal,
            Self::Correct | Self::Minimal => Kind::Boolean,
            _ => Kind::Text,
        }
    }

    /// Whether an input's column of this name stays the input's, and is never computed in its place.
    pub(super) fn stays_inputs(self) -> bool {
        matches!(self, Self::Index | Self::Variant | Self::Regions | Self::Constraints)
            || self.is_prose()
    }

    /// Whether it is text that users also write or edit under this name.
    pub(crate) fn is_prose(self) -> bool {
        matches!(self, Self::RulesText | Self::Prompt)
    }

    /// Whether ninefold could have written this text under this name. Other people's `steps` may be
    /// a count, and their `link` the puzzle's source.
    #[cfg(feature = "sets")]
    pub(crate) fn could_hold(self, text: &str) -> bool {
        match (self, self.kind()) {
            (_, Kind::Integer) => text.parse::<u64>().is_ok(),
            (_, Kind::Decimal) => text.parse::<f64>().is_ok(),
            (_, Kind::Boolean) => text.to_lowercase().parse::<bool>().is_ok(),
            (Self::Link, _) => {
                ["sudokuexchange.com/", "sudokupad.app/"].iter().any(|it| text.contains(it))
            }
            (Self::Steps, _) => text.contains('c') && text.contains(|c: char| c.is_ascii_digit()),
            (Self::Technique | Self::Techniques, _) => {
                text.split(' ').all(|name| name.parse::<engine::Technique>().is_ok())
            }
            (Self::Candidates, _) => {
                let is_group =
                    |group: &str| group.bytes().all(|it| matches!(it, b'1'..=b'9' | b'A'..=b'P'));
                text.split(' ').count() >= 16 && text.split(' ').all(is_group)
            }
            (Self::Spare, _) => engine::internal::starts_with_rule(text),
            (Self::Note | Self::RulesText | Self::Prompt, _) => false,
            _ => true,
        }
    }

    /// Whether it measures how a solver or the steps fare, which the order of the cells can change.
    #[cfg(feature = "sets")]
    pub(crate) fn is_measure(self) -> bool {
        use Column::*;
        matches!(self, Se | SePearl | SeDiamond | Technique | Techniques | Guesses)
            || matches!(self, Nodes | BacktrackNodes | PropagateNodes)
    }

    /// Whether it takes more than the grid and the count of its solutions.
    #[cfg(feature = "sets")]
    pub(crate) fn needs_solution(self) -> bool {
        use Column::*;
        let of_grid = matches!(self, Index | Puzzle | Clues | Variant | Regions | Constraints);
        !of_grid && !self.is_prose() && !matches!(self, Status | Solutions | Nodes | Note)
    }

    /// Whether only a row with an answer has it.
    pub(super) fn needs_answer(self) -> bool {
        matches!(self, Self::Correct | Self::Right | Self::Conflicts)
    }

    /// Whether it is part of the puzzle as it was stated, and not a finding about it.
    pub(super) fn states_puzzle(self) -> bool {
        matches!(self, Self::Puzzle | Self::Variant | Self::Regions | Self::Constraints)
    }
}
