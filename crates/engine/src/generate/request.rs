//! What to generate.

use std::ops::{RangeBounds, RangeInclusive};

use super::span::Span;
use super::{Pattern, RegionStyle, Symmetry};
use crate::grade::Level;
use crate::grid::{BoxShape, Geometry, GeometryError, Grid, Variant};
use crate::guesses::Guesses;
use crate::logic::{Rating, Technique};
use crate::sorting::Sort;

/// A seed, and what every puzzle must meet. The options combine. With none, puzzles are classic
/// 9x9 and minimal: no clue can be spared.
///
/// Options can also be [set by name](Self::with). With the `serde` feature, a request is a map of
/// those names, such as `{"seed": 42, "level": "hard", "clues": "..24"}`.
///
/// ```
/// # use ninefold_engine as ninefold;
/// use ninefold::{Level, Request, Symmetry};
///
/// let request = Request::new("2027-01-01").level(Level::Hard).symmetry(Symmetry::Rotational);
/// for puzzle in request.generator()?.iter().take(3) {
///     assert_eq!(puzzle?.grade().level, Level::Hard);
/// }
/// # Ok::<(), ninefold::GenerateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Request {
    pub(super) seed: String,
    pub(super) size: usize,
    pub(super) boxes: Option<BoxShape>,
    /// `Custom` for a mix of variants.
    pub(super) variant: Variant,
    /// The one variant, or those of a mix in the order of their names.
    pub(super) parts: Vec<Variant>,
    pub(super) designed: bool,
    pub(super) regions: RegionStyle,
    pub(super) mix: Vec<(Level, u64)>,
    /// Under a mix of efforts, the span that holds them all.
    pub(super) effort: Span,
    /// Empty unless there are several, or a count.
    pub(super) efforts: Vec<(Span, u64)>,
    pub(super) clues: Span,
    /// In tenths.
    pub(super) se: Span,
    /// In tenths.
    pub(super) guesses: Span,
    pub(super) technique: Option<Technique>,
    pub(super) symmetry: Symmetry,
    pub(super) pattern: Option<Pattern>,
    pub(super) draft: Option<Grid>,
    pub(super) minimal: bool,
    pub(super) budget: u64,
}

impl Request {
    /// The default for [`budget`](Self::budget).
    pub const DEFAULT_BUDGET: u64 = 2_000_000;

    /// A request from a number or any text. The number 42 and the text "42" are one seed.
    pub fn new(seed: impl ToString) -> Self {
        Self {
            seed: seed.to_string(),
            size: 9,
            boxes: None,
            variant: Variant::Classic,
            parts: vec![Variant::Classic],
            designed: false,
            regions: RegionStyle::Compact,
            mix: Vec::new(),
            effort: Span::ANY,
            efforts: Vec::new(),
            clues: Span::ANY,
            se: Span::ANY,
            guesses: Span::ANY,
            technique: None,
            symmetry: Symmetry::None,
            pattern: None,
            draft: None,
            minimal: false,
            budget: Self::DEFAULT_BUDGET,
        }
    }

    /// Rows and columns: 4, 6, 8, 9, 12, 16 or 25, or for a jigsaw 4 to 9. Overlapping grids have size 9.
    pub fn size(self, size: usize) -> Self {
        Self { size, ..self }
    }

    /// Boxes of this shape, which may be taller than wide. This also sets the size. A usual shape
    /// gives the same puzzles as its size alone.
    pub fn boxes(self, shape: BoxShape) -> Self {
        Self { size: shape.size(), boxes: Some(shape), ..self }
    }

    /// The variant. A jigsaw gets fresh regions for each puzzle, and a killer fresh cages.
    pub fn variant(self, variant: Variant) -> Self {
        self.variants([variant])
    }

    /// Puzzles that need the rules of all these variants, whose order does not matter. Their own
    /// variant is `Custom`.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// use ninefold::{Request, Variant};
    ///
    /// let request = Request::new(1).variants([Variant::Thermo, Variant::AntiKnight]);
    /// assert_eq!(request, Request::new(1).with([("variant", "anti-knight+thermo")])?);
    /// assert!(request.generator()?.puzzle(0)?.clues().geometry().constraints().contains("thermo"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn variants(self, variants: impl IntoIterator<Item = Variant>) -> Self {
        let mut parts = Vec::from_iter(variants.into_iter().filter(|&it| it != Variant::Classic));
        parts.order_by_key(|part| part.name());
        parts.dedup();
        match parts[..] {
            [] => Self { variant: Variant::Classic, parts: vec![Variant::Classic], ..self },
            [variant] => Self { variant, parts, ..self },
            _ => Self { variant: Variant::Custom, parts, ..self },
        }
    }

    /// Lays out the rules as a setter would: few and balanced shapes, of which most are needed, and
    /// with few trials above `hard`. Mixes always are, and so are the variants from
    /// [`LittleKiller`](Variant::LittleKiller) on. For the others it is a choice, so that their
    /// seeds keep their puzzles.
    pub fn designed(self, designed: bool) -> Self {
        Self { designed, ..self }
    }

    /// How the regions of a jigsaw look.
    pub fn regions(self, regions: RegionStyle) -> Self {
        Self { regions, ..self }
    }

    /// Puzzles of one level.
    pub fn level(self, level: Level) -> Self {
        self.levels([(level, 1)])
    }

    /// So many puzzles of each level in turn, and then round again. Each level's puzzles are those
    /// that [`level`](Self::level) gives for it, in the same order.
    pub fn levels(self, mix: impl IntoIterator<Item = (Level, u64)>) -> Self {
        Self { mix: mix.into_iter().collect(), ..self }
    }

    /// Puzzles whose effort lies in this range.
    pub fn effort(self, range: impl RangeBounds<u32>) -> Self {
        self.efforts([(range, 1)])
    }

    /// So many puzzles from each range of efforts in turn, and then round again. Each range's puzzles
    /// are those that [`effort`](Self::effort) gives for it. It goes with one [level](Self::level),
    /// or with as many [levels](Self::levels) as it has ranges, each with the count 1.
    pub fn efforts(self, mix: impl IntoIterator<Item = (impl RangeBounds<u32>, u64)>) -> Self {
        let mut efforts =
            Vec::from_iter(mix.into_iter().map(|(range, count)| (Span::new(range), count)));
        let effort = efforts.iter().map(|&(span, _)| span).reduce(Span::hull).unwrap_or(Span::ANY);
        if let [(_, 1)] = efforts[..] {
            efforts.clear();
        }
        Self { effort, efforts, ..self }
    }

    /// Puzzles whose number of clues lies in this range.
    pub fn clues(self, range: impl RangeBounds<u32>) -> Self {
        Self { clues: Span::new(range), ..self }
    }

    /// Puzzles whose rating on the Sudoku Explainer scale lies in this range.
    pub fn se(self, range: impl RangeBounds<Rating>) -> Self {
        let tenths = |rating: &Rating| u32::from(rating.tenths());
        Self {
            se: Span::new((range.start_bound().map(tenths), range.end_bound().map(tenths))),
            ..self
        }
    }

    /// Puzzles whose [guesses](crate::Puzzle::guesses) lie in this range.
    pub fn guesses(self, range: impl RangeBounds<Guesses>) -> Self {
        let tenths = |guesses: &Guesses| guesses.tenths();
        let ends = (range.start_bound().map(tenths), range.end_bound().map(tenths));
        Self { guesses: Span::new(ends), ..self }
    }

    /// Puzzles whose hardest step is of this technique.
    pub fn technique(self, technique: Technique) -> Self {
        Self { technique: Some(technique), ..self }
    }

    /// Clues placed with this symmetry.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Clues in exactly these cells. This also sets the size.
    pub fn pattern(self, pattern: Pattern) -> Self {
        Self { size: pattern.size(), pattern: Some(pattern), ..self }
    }

    /// Only puzzles that [can spare no clue](crate::Puzzle::is_minimal), even under a symmetry, a
    /// pattern or a level. The grid must be 12x12 or smaller.
    pub fn minimal(self, minimal: bool) -> Self {
        Self { minimal, ..self }
    }

    /// The most work to spend on one puzzle, counted in tries: a try is about the work of making
    /// and grading one classic 9x9 puzzle. It decides whether a puzzle is found, never which.
    pub fn budget(self, tries: u64) -> Self {
        Self { budget: tries, ..self }
    }

    /// The seed.
    pub fn get_seed(&self) -> &str {
        &self.seed
    }

    /// The number of rows and of columns.
    pub fn get_size(&self) -> usize {
        self.size
    }

    /// The shape of the boxes, if one is asked for.
    pub fn get_boxes(&self) -> Option<BoxShape> {
        self.boxes
    }

    /// The variant, which is `Custom` for a mix.
    pub fn get_variant(&self) -> Variant {
        self.variant
    }

    /// The variants of a mix, or else the one variant.
    pub fn get_variants(&self) -> &[Variant] {
        &self.parts
    }

    /// Whether the rules are [designed](Self::designed), by choice or because they always are.
    pub fn get_designed(&self) -> bool {
        self.designed || self.is_always_designed()
    }

    /// Whether the request is for something that only the designing generator makes.
    pub(super) fn is_always_designed(&self) -> bool {
        self.parts.len() > 1
            || self.variant.families().iter().any(|family| family.method().is_none())
            || self.variant == Variant::Killer && (self.asks_for_clues() || self.size > 9)
    }

    /// Whether it sets a least number of clues, or their places.
    pub(super) fn asks_for_clues(&self) -> bool {
        self.clues.low > 0 || self.pattern.is_some()
    }

    /// "killer+x".
    pub(super) fn variant_name(&self) -> String {
        Vec::from_iter(self.parts.iter().map(|part| part.name())).join("+")
    }

    /// How the regions of a jigsaw look.
    pub fn get_regions(&self) -> RegionStyle {
        self.regions
    }

    /// Each level of the mix with its count. It is empty where any level will do.
    pub fn get_levels(&self) -> &[(Level, u64)] {
        &self.mix
    }

    /// The efforts that are allowed. For a mix, from the lowest of them to the highest.
    pub fn get_effort(&self) -> RangeInclusive<u32> {
        self.effort.low..=self.effort.high
    }

    /// Each range of a mix of efforts with its count. It is empty where there is no such mix.
    pub fn get_efforts(&self) -> Vec<(RangeInclusive<u32>, u64)> {
        self.efforts.iter().map(|&(span, count)| (span.low..=span.high, count)).collect()
    }

    /// The numbers of clues that are allowed.
    pub fn get_clues(&self) -> RangeInclusive<u32> {
        self.clues.low..=self.clues.high
    }

    /// The ratings that are allowed, unless all are.
    pub fn get_se(&self) -> Option<RangeInclusive<Rating>> {
        let rating = |tenths: u32| Rating(tenths.min(u16::MAX.into()) as u16);
        (self.se != Span::ANY).then(|| rating(self.se.low)..=rating(self.se.high))
    }

    /// The guesses that are allowed, unless all are.
    pub fn get_guesses(&self) -> Option<RangeInclusive<Guesses>> {
        let Span { low, high } = self.guesses;
        (self.guesses != Span::ANY).then(|| Guesses::from_tenths(low)..=Guesses::from_tenths(high))
    }

    /// The technique of the hardest step, if one is asked for.
    pub fn get_technique(&self) -> Option<Technique> {
        self.technique
    }

    /// The symmetry.
    pub fn get_symmetry(&self) -> Symmetry {
        self.symmetry
    }

    /// The pattern of the clues, if there is one.
    pub fn get_pattern(&self) -> Option<&Pattern> {
        self.pattern.as_ref()
    }

    /// The draft that the puzzles complete, if there is one.
    pub fn get_draft(&self) -> Option<&Grid> {
        self.draft.as_ref()
    }

    /// Whether every puzzle must be minimal.
    pub fn get_minimal(&self) -> bool {
        self.minimal
    }

    /// The budget for one puzzle, in tries.
    pub fn get_budget(&self) -> u64 {
        self.budget
    }

    /// How many puzzles one round of the mix of efforts or levels has, and at least 1.
    pub fn implied_count(&self) -> u64 {
        fn total<T>(mix: &[(T, u64)]) -> u64 {
            mix.iter().fold(0, |total: u64, (_, count)| total.saturating_add(*count)).max(1)
        }
        if self.efforts.is_empty() { total(&self.mix) } else { total(&self.efforts) }
    }

    /// How many cells each puzzle has: 81 for a 9x9, and 369 for a samurai.
    pub fn cell_count(&self) -> usize {
        let drafted = self.draft.as_ref().map(|draft| Ok(draft.geometry().clone()));
        (drafted.unwrap_or_else(|| self.board(self.variant)))
            .map_or(self.size.saturating_pow(2), |board| board.cells().len())
    }

    /// The size and the boxes that are asked for, under this variant.
    pub(super) fn board(&self, variant: Variant) -> Result<Geometry, GeometryError> {
        match self.boxes {
            Some(shape) => Geometry::with_boxes(shape.rows(), shape.columns(), variant),
            None => Geometry::new(self.size, variant),
        }
    }
}
