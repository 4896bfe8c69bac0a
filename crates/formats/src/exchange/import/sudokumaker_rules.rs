//! SudokuMaker's constraints, which it tells apart by a number. Every one is read or refused.

use engine::internal::{Kind, MOST_RULES, Rule, Sort, kinds};
use serde_json::Value;

use super::json::{holds_anything, number, shown, value_of};
use super::marks::{arrow, cell_at, distinct, extremes, line_from, open_loop, quad, ray};
use super::parts::check_takes_rules;
use crate::exchange::fpuzzles::conventions::lockout_gap;

const DIFFERENCES: u32 = 200;
const RATIOS: u32 = 201;

struct Reader<'a> {
    size: usize,
    /// Each cell's region.
    regions: &'a [usize],
    rules: Vec<Rule>,
}

/// Each constraint comes with its type.
pub(super) fn read(constraints: &[(u32, &Value)], regions: &[usize]) -> Result<Vec<Rule>, String> {
    let mut reader = Reader { size: regions.len().isqrt(), regions, rules: Vec::new() };
    for &(sort, constraint) in constraints {
        reader.read(sort, constraint).map_err(|cause| match cause.starts_with("ninefold") {
            true => cause,
            false => format!("SudokuMaker's constraint of type {sort}: {cause}"),
        })?;
        if reader.rules.len() > MOST_RULES {
            return Err(format!("there are more than {MOST_RULES} rules"));
        }
    }
    // In ninefold, a dot of either colour exempts its pair of cells from both negative rules,
    // `all-white` and `all-black`. In SudokuMaker, it is exempt from the other colour's rule only if
    // an override is set.
    for &(sort, dots) in constraints.iter().filter(|(_, it)| holds_anything(&it["clues"])) {
        let (negative, frees) = match sort {
            DIFFERENCES => (&kinds::ALL_BLACK, "overrideNegativeRatios"),
            RATIOS => (&kinds::ALL_WHITE, "overrideNegativeDifferences"),
            _ => continue,
        };
        if !holds_anything(&dots[frees]) && reader.rules.iter().any(|rule| rule.kind == negative) {
            return Err("ninefold lacks a rule on missing dots that also holds under dots of the other colour".into());
        }
    }
    Ok(reader.rules)
}

impl Reader<'_> {
    fn read(&mut self, sort: u32, constraint: &Value) -> Result<(), String> {
        let lacks = |name: &str| Err(format!("ninefold lacks SudokuMaker's {name}"));
        if ![10, 11].contains(&sort) {
            check_takes_rules(self.size)?;
        }
        match sort {
            10 => self.rules.push(Rule::new(&kinds::DIAGONAL_DOWN, [])),
            11 => self.rules.push(Rule::new(&kinds::DIAGONAL_UP, [])),
            12 => self.rules.push(Rule::new(&kinds::ANTI_KING, [])),
            13 => self.rules.push(Rule::new(&kinds::ANTI_KNIGHT, [])),
            14 => self.rules.push(Rule::new(&kinds::DISJOINT, [])),
            15 => self.rules.push(Rule::new(&kinds::ALL_WHITE, [])),
            100 => self.in_cells(&kinds::EVEN, constraint)?,
            101 => self.in_cells(&kinds::ODD, constraint)?,
            102 => self
                .rules
                .extend(extremes(&[Vec::new(), self.cells(&constraint["cells"])?], self.size)),
            103 => self
                .rules
                .extend(extremes(&[self.cells(&constraint["cells"])?, Vec::new()], self.size)),
            DIFFERENCES => self.dots([&kinds::WHITE, &kinds::ALL_WHITE], constraint)?,
            RATIOS => self.dots([&kinds::BLACK, &kinds::ALL_BLACK], constraint)?,
            202 => self.xv(constraint)?,
            300 if holds_anything(&constraint["slow"]) => return lacks("slow thermometers"),
            300 => self.lines(&kinds::THERMO, None, &constraint["thermometers"])?,
            301 => self.cages(constraint)?,
            302 => self.clones(constraint)?,
            303 => self.quads(constraint)?,
            305 => self.in_cells(&kinds::CAGE, constraint)?,
            400 => self.lines(&kinds::RENBAN, None, &constraint["lines"])?,
            401 => self.gapped_lines(&kinds::WHISPER, self.size.div_ceil(2) as u32, constraint)?,
            402 => self.lines(&kinds::PALINDROME, None, &constraint["lines"])?,
            403 => self.lines(&kinds::BETWEEN, None, &constraint["lines"])?,
            404 => self.region_sums(constraint)?,
            406 => self.cycles(constraint)?,
            407 => self.gapped_lines(&kinds::LOCKOUT, lockout_gap(self.size), constraint)?,
            408 => self.arrows(constraint)?,
            409 => self.lines(&kinds::DOUBLE_ARROW, None, &constraint["lines"])?,
            500 => self.outside(&kinds::SUM, constraint)?,
            501 => self.outside(&kinds::SANDWICH, constraint)?,
            502 => self.outside(&kinds::X_SUM, constraint)?,
            503 => self.outside(&kinds::SKYSCRAPER, constraint)?,
            504 => self.outside(&kinds::NUMBERED_ROOM, constraint)?,
            600 => self.in_cells(&kinds::INDEX_ROW, constraint)?,
            601 => self.in_cells(&kinds::INDEX_COLUMN, constraint)?,
            16 => return lacks("entropy of 2x2 squares"),
            304 => return lacks("look-and-say cages"),
            405 => return lacks("sequence lines"),
            1000 => return lacks("custom constraints, which are JavaScript"),
            4000 | 4001 => return lacks("fog"),
            _ => return lacks(&format!("constraint of type {sort}")),
        }
        Ok(())
    }

    fn in_cells(&mut self, kind: &'static Kind, constraint: &Value) -> Result<(), String> {
        let cells = distinct(&self.cells(&constraint["cells"])?);
        self.rules.extend((!cells.is_empty()).then(|| Rule::new(kind, cells)));
        Ok(())
    }

    fn dots(
        &mut self,
        [dot, negative]: [&'static Kind; 2],
        constraint: &Value,
    ) -> Result<(), String> {
        for clue in list(&constraint["clues"])? {
            let value = value_of(clue)?.unwrap_or(Rule::new(dot, []).value());
            self.rules.push(Rule::valued(dot, value, self.edge(clue)?));
        }
        let missing = numbers(&constraint["negative"])?.into_iter();
        self.rules.extend(missing.map(|value| Rule::valued(negative, value, Vec::new())));
        Ok(())
    }

    fn xv(&mut self, constraint: &Value) -> Result<(), String> {
        for clue in list(&constraint["clues"])? {
            let cells = self.edge(clue)?;
            self.rules.extend(value_of(clue)?.map(|total| match total {
                5 => Rule::new(&kinds::V, cells),
                10 => Rule::new(&kinds::X, cells),
                _ => Rule::numbered(&kinds::SUM, total, cells),
            }));
        }
        match numbers(&constraint["negative"])?[..] {
            [] => {}
            [5, 10] | [10, 5] => self.rules.push(Rule::new(&kinds::ALL_XV, [])),
            _ => {
                return Err(
                    "ninefold lacks a rule on missing sums of neighbours other than both X and V"
                        .into(),
                );
            }
        }
        Ok(())
    }

    fn cages(&mut self, constraint: &Value) -> Result<(), String> {
        for cage in list(&constraint["cages"])? {
            let (number, cells) =
                (value_of(cage)?.filter(|&sum| sum > 0), self.cells(&cage["cells"])?);
            self.rules.extend((!cells.is_empty()).then_some(Rule {
                kind: &kinds::CAGE,
                number,
                cells,
            }));
        }
        Ok(())
    }

    /// The cells of a group all hold one digit.
    fn clones(&mut self, constraint: &Value) -> Result<(), String> {
        for group in list(&constraint["groups"])? {
            let cells = distinct(&self.cells(group)?);
            self.rules.extend(
                cells.iter().skip(1).map(|&other| Rule::new(&kinds::CLONE, [cells[0], other])),
            );
        }
        Ok(())
    }

    fn quads(&mut self, constraint: &Value) -> Result<(), String> {
        for clue in list(&constraint["clues"])? {
            let corner = whole(&clue["corner"])? as usize;
            let (row, column) = (corner / (self.size + 1), corner % (self.size + 1));
            let places =
                [[row, column], [row, column + 1], [row + 1, column], [row + 1, column + 1]];
            let cells = places.into_iter().filter_map(|place| cell_at(place, self.size)).collect();
            self.rules.extend(quad(&clue["digits"], cells, self.size)?);
        }
        Ok(())
    }

    fn lines(
        &mut self,
        kind: &'static Kind,
        value: Option<u32>,
        lines: &Value,
    ) -> Result<(), String> {
        for line in list(lines)? {
            let cells = self.cells(line)?;
            self.rules.extend((cells.len() >= kind.cells.fewest).then(|| match value {
                Some(value) => Rule::valued(kind, value, cells),
                None => {
                    Rule::new(kind, if kind == &kinds::RENBAN { distinct(&cells) } else { cells })
                }
            }));
        }
        Ok(())
    }

    fn gapped_lines(
        &mut self,
        kind: &'static Kind,
        usual: u32,
        constraint: &Value,
    ) -> Result<(), String> {
        let gap = constraint.get("minDifference").map_or(Ok(usual), whole)?;
        self.lines(kind, Some(gap), &constraint["lines"])
    }

    fn region_sums(&mut self, constraint: &Value) -> Result<(), String> {
        for line in list(&constraint["lines"])? {
            let (mut cells, region) =
                (self.cells(line)?, |cell: &u8| self.regions[usize::from(*cell)]);
            open_loop(&mut cells, self.regions);
            if holds_anything(&constraint["singleRegionTotals"]) {
                let first_visit =
                    |cell: &u8| cells.iter().position(|it| region(it) == region(cell));
                let mut gathered = distinct(&cells);
                gathered.order_by_key(first_visit);
                cells = gathered;
            }
            self.rules.extend((cells.len() > 1).then(|| Rule::new(&kinds::REGION_SUM, cells)));
        }
        Ok(())
    }

    /// A line that goes round some groups of digits, in each of whose masks bit `d` is digit `d`.
    fn cycles(&mut self, constraint: &Value) -> Result<(), String> {
        let (groups, size) = (numbers(&constraint["groups"])?, self.size as u32);
        let period = groups.len() as u32;
        let are_classes = |class: &dyn Fn(u32) -> u32| {
            let mask = |own: u32| {
                (1..=size).filter(|&digit| class(digit) == own).map(|digit| 1 << digit).sum()
            };
            (1..=size).contains(&period) && (0..period).all(|own| groups.contains(&mask(own)))
        };
        if period == 3 && are_classes(&|digit| (digit - 1) * 3 / size) {
            self.lines(&kinds::ENTROPIC, None, &constraint["lines"])
        } else if are_classes(&|digit| digit % period) {
            self.lines(&kinds::MODULAR, Some(period), &constraint["lines"])
        } else {
            Err("ninefold lacks entropy lines whose groups are neither thirds nor remainders"
                .into())
        }
    }

    fn arrows(&mut self, constraint: &Value) -> Result<(), String> {
        for bulb in list(&constraint["bulbsWithArrows"])? {
            let total = self.cells(&bulb["bulbCells"])?;
            for line in list(&bulb["arrows"])? {
                self.rules.extend(arrow(&total, &self.cells(line)?)?);
            }
        }
        Ok(())
    }

    fn outside(&mut self, kind: &'static Kind, constraint: &Value) -> Result<(), String> {
        for clue in list(&constraint["clues"])? {
            let Some(value) = value_of(clue)? else { continue };
            let outer = whole(&clue["outerCell"])? as usize;
            let place = [outer / (self.size + 2), outer % (self.size + 2)];
            let cells = if kind == &kinds::SUM {
                // `diagonal` is 1 if it rises to the right, and -1 if it falls. At a corner it may be
                // left out, since only one diagonal enters the grid there.
                let steps = [[1, 1], [1, -1], [-1, 1], [-1, -1]].into_iter();
                let steps = steps.filter(|[down, right]| clue["diagonal"] != down * right);
                let rays = Vec::from_iter(
                    steps.map(|step| ray(place, step, self.size)).filter(|it| !it.is_empty()),
                );
                <[Vec<u8>; 1]>::try_from(rays).ok().map(|[only]| only)
            } else {
                line_from(place, self.size)
            };
            let cells =
                cells.ok_or_else(|| format!("the outer cell {outer} points along no one line"))?;
            self.rules.push(Rule::numbered(kind, value, cells));
        }
        Ok(())
    }

    /// The two cells beside a clue's edge. Each row has its upright edges, and then those below it.
    fn edge(&self, clue: &Value) -> Result<Vec<u8>, String> {
        let edge = whole(&clue["edge"])? as usize;
        let (row, place) = (edge / (2 * self.size) + 1, edge % (2 * self.size));
        let sides = match place.checked_sub(self.size) {
            None => [[row, place], [row, place + 1]],
            Some(column) => [[row, column + 1], [row + 1, column + 1]],
        };
        let cells = sides.into_iter().map(|place| cell_at(place, self.size)).collect::<Option<_>>();
        cells.ok_or_else(|| format!("the edge {edge} is not between two cells"))
    }

    fn cells(&self, cells: &Value) -> Result<Vec<u8>, String> {
        let cell = |cell: u32| match (cell as usize) < self.regions.len() {
            true => Ok(cell as u8),
            false => Err(format!("{cell} is not a cell of a {0}x{0} grid", self.size)),
        };
        numbers(cells)?.into_iter().map(cell).collect()
    }
}

/// A list that is left out is empty.
fn list(value: &Value) -> Result<&[Value], String> {
    match value {
        Value::Null => Ok(&[]),
        _ => value
            .as_array()
            .map(Vec::as_slice)
            .ok_or_else(|| format!("{} is no list", shown(value))),
    }
}

fn numbers(value: &Value) -> Result<Vec<u32>, String> {
    list(value)?.iter().map(whole).collect()
}

fn whole(value: &Value) -> Result<u32, String> {
    number(value).ok_or_else(|| format!("{} is no whole number", shown(value)))
}
