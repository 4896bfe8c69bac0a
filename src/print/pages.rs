//! What goes on each page.

use super::figure::Figure;
use super::fonts::{CAP_HEIGHT, Fonts, LEADING, Line};
use super::ink::{BLACK, Face, Grey, Ink, Point};
use super::plan::{Plan, Tiling};
use super::{PrintError, Printer};
use crate::grade::Level;
use crate::grid::Variant;
use crate::solve::Puzzle;

const QUIET: Grey = 70;

pub(super) struct Pages<'a> {
    pub printer: &'a Printer,
    pub fonts: &'a Fonts<'a>,
    pub plan: Plan,
    pub puzzles: Vec<(&'a Puzzle, Level)>,
}

fn capitalised(word: &str) -> String {
    word[..1].to_uppercase() + &word[1..]
}

/// "Hard", or "Jigsaw · Hard".
pub(super) fn description(puzzle: &Puzzle, level: Level) -> String {
    match puzzle.clues().geometry().variant() {
        Variant::Classic | Variant::Custom => capitalised(level.name()),
        Variant::Xv => format!("XV · {}", capitalised(level.name())),
        variant => format!("{} · {}", capitalised(variant.name()), capitalised(level.name())),
    }
}

impl Pages<'_> {
    /// The page with this number, from 1.
    pub fn page(&self, number: usize) -> Result<Vec<Ink>, PrintError> {
        let (plan, mut page) = (&self.plan, Vec::new());
        match number {
            _ if number > plan.used_pages => {}
            _ if number > plan.pages_to_answers => {
                self.grids(number, number - plan.pages_to_answers - 1, true, &mut page)
            }
            _ if number > plan.front_pages => {
                self.grids(number, number - plan.front_pages - 1, false, &mut page)
            }
            1 => self.title_page(&mut page)?,
            _ => self.rules(&mut page)?,
        }
        Ok(page)
    }

    fn centre(&self, number: usize) -> f32 {
        self.plan.left(number) + self.plan.area.0 / 2.0
    }

    fn text_size(&self, usual: f32) -> f32 {
        usual.max(self.plan.finest.text)
    }

    /// Centres lines under `top`, and gives the y below them.
    fn stack(&self, lines: &[Line], (x, top): Point, grey: Grey, page: &mut Vec<Ink>) -> f32 {
        lines.iter().fold(top, |top, line| {
            line.put((x, top + line.size), 0.5, grey, page);
            top + line.size * LEADING
        })
    }

    /// The `ordinal`-th page of puzzles, or of answers.
    fn grids(&self, number: usize, ordinal: usize, answers: bool, page: &mut Vec<Ink>) {
        let (plan, left) = (&self.plan, self.plan.left(number));
        let tiling = if answers { &plan.answers } else { &plan.puzzles };
        self.stack(
            &plan.headings[usize::from(answers)],
            (self.centre(number), plan.margin),
            if self.printer.book { QUIET } else { BLACK },
            page,
        );
        for (place, index) in
            (ordinal * tiling.count()..self.puzzles.len()).take(tiling.count()).enumerate()
        {
            let ((x, y), (puzzle, level)) = (tiling.corner(place, plan.area), self.puzzles[index]);
            let figure =
                Figure { corner: (left + x, plan.top + y), side: tiling.side, finest: plan.finest };
            let aside = match answers {
                true => format!("page {}", plan.front_pages + index / plan.puzzles.count() + 1),
                false => description(puzzle, level),
            };
            self.caption(figure, tiling, index + 1, &aside, page);
            figure.draw(puzzle, answers, self.fonts, page);
            if !answers {
                self.instructions(figure, puzzle, page);
            }
        }
        let folio = self.fonts.label(&number.to_string(), Face::Sans, self.text_size(9.0));
        let anchor = if self.printer.book { (number % 2) as f32 } else { 0.5 };
        folio.put(
            (left + anchor * plan.area.0, self.printer.paper.height - plan.margin),
            anchor,
            QUIET,
            page,
        );
    }

    fn instructions(&self, figure: Figure, puzzle: &Puzzle, page: &mut Vec<Ink>) {
        let text = puzzle.clues().geometry().instructions().join(" ");
        if let Some(lines) = self.plan.puzzles.instructions.get(&text) {
            let ((left, top), space) = (figure.corner, lines[0].size * Tiling::ABOVE_INSTRUCTIONS);
            self.stack(lines, (left + figure.side / 2.0, top + figure.side + space), BLACK, page);
        }
    }

    /// The puzzle's number on the left, and the aside on the right. Words go where there is no room.
    fn caption(
        &self,
        figure: Figure,
        tiling: &Tiling,
        number: usize,
        aside: &str,
        page: &mut Vec<Ink>,
    ) {
        let set = |(name, aside): (String, &str)| {
            (
                self.fonts.label(&name, Face::SansBold, tiling.caption),
                self.fonts.label(aside, Face::Sans, tiling.caption),
            )
        };
        let fits =
            |(name, aside): &(Line, Line)| name.width + tiling.caption + aside.width <= figure.side;
        let mut wordings =
            [(format!("Puzzle {number}"), aside), (number.to_string(), aside)].into_iter().map(set);
        // The same wording must serve the whole book, so the last number decides.
        let longest = set((
            format!("Puzzle {}", self.puzzles.len()),
            if aside.starts_with("page") { "page 000" } else { "Extreme" },
        ));
        let chosen = wordings.by_ref().skip(usize::from(!fits(&longest))).find(fits);
        let (name, aside) = chosen.unwrap_or_else(|| {
            set((number.to_string(), aside.rsplit(" · ").next().unwrap_or(aside)))
        });
        let baseline = figure.corner.1 - tiling.caption * 0.55;
        name.put((figure.corner.0, baseline), 0.0, BLACK, page);
        aside.put((figure.corner.0 + figure.side, baseline), 1.0, QUIET, page);
    }

    fn title_page(&self, page: &mut Vec<Ink>) -> Result<(), PrintError> {
        let (plan, x, (width, height)) = (&self.plan, self.centre(1), self.plan.area);
        let words =
            if self.printer.title.trim().is_empty() { "Sudoku" } else { &self.printer.title };
        let sizes = [self.text_size(9.0), self.text_size(width.min(height) / 9.5)];
        let title = self.fonts.title(words, Face::SerifBold, sizes, width * 0.94, 3)?;
        let (size, tall) = (title[0].size, title.len() as f32 * title[0].size * LEADING);
        let below =
            self.stack(&title, (x, plan.top + (height * 0.26 - tall / 2.0).max(0.0)), BLACK, page)
                + size * CAP_HEIGHT;
        page.push(Ink::Lines {
            width: 1.5,
            grey: BLACK,
            segments: vec![[(x - width / 10.0, below), (x + width / 10.0, below)]],
        });

        let levels = || self.puzzles.iter().map(|(_, level)| *level);
        let range = match levels().min().zip(levels().max()) {
            Some((easiest, hardest)) if easiest != hardest => format!("{easiest} to {hardest}"),
            _ => levels().next().map(|level| level.to_string()).unwrap_or_default(),
        };
        let summary = format!(
            "{} puzzle{}, {range}",
            self.puzzles.len(),
            if self.puzzles.len() == 1 { "" } else { "s" }
        );
        let summary =
            self.fonts.title(&summary, Face::Sans, [self.text_size(width / 26.0); 2], width, 1)?;
        let below = self.stack(&summary, (x, below + size * 0.6), QUIET, page);
        if title.len() > 1 && below > self.printer.paper.height - plan.margin {
            return Err(PrintError::TallTitle);
        }

        // An empty grid as an emblem, where there is room.
        let (side, room) = (width.min(height) * 0.3, plan.top + height - below);
        if room > side * 1.4 {
            Figure {
                corner: (x - side / 2.0, below + (room - side) / 2.0),
                side,
                finest: plan.finest,
            }
            .rule(self.puzzles[0].0.clues().geometry().outline(), page);
        }
        Ok(())
    }

    fn rules(&self, page: &mut Vec<Ink>) -> Result<(), PrintError> {
        let has = |test: &dyn Fn(&crate::Geometry) -> bool| {
            self.puzzles.iter().any(|(puzzle, _)| test(puzzle.clues().geometry()))
        };
        let paragraphs = [
            (
                true,
                "Fill the grid so that every row, every column and every outlined area holds each digit exactly once.",
            ),
            (
                has(&|geometry| geometry.variant() == Variant::X),
                "In an X puzzle, so does each shaded diagonal.",
            ),
            (
                has(&|geometry| geometry.variant() == Variant::Samurai),
                "A samurai is five 9x9 grids that share their corner areas. Each grid has its own rows and columns.",
            ),
            (
                has(&|geometry| geometry.size() > 9),
                "In the large grids, letters follow the digits.",
            ),
            (
                has(&|geometry| geometry.rules().is_some()),
                "The areas are those with heavy lines. Any further rules stand under each puzzle.",
            ),
            (true, "Every puzzle has exactly one solution."),
            (self.printer.answers, "The answers are at the back, with the clues in bold."),
        ];
        let (x, size, (width, height)) = (self.centre(2), self.text_size(10.5), self.plan.area);
        let mut blocks = vec![vec![self.fonts.label("How to play", Face::SerifBold, size * 1.3)]];
        for (_, words) in paragraphs.into_iter().filter(|(applies, _)| *applies) {
            blocks.push(self.fonts.title(
                words,
                Face::Sans,
                [size; 2],
                width.min(size * 28.0),
                1,
            )?);
        }
        let tall: f32 =
            blocks.iter().map(|lines| lines.len() as f32 * lines[0].size * LEADING + size).sum();
        if tall < height {
            blocks.iter().fold(self.plan.top + (height - tall) * 0.4, |top, lines| {
                self.stack(lines, (x, top), BLACK, page) + size
            });
        }
        Ok(())
    }
}
