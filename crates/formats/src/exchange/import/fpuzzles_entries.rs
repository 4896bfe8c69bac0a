//! The entries of f-puzzles' lists of rules.

use engine::internal::{FPuzzles, Kind, Rule, kinds, row_and_column};
use serde_json::Value;

use super::json::{holds_anything, shown, value_of};
use super::marks::{arrow, cell_at, distinct, line_from, quad, ray};
use crate::exchange::fpuzzles::conventions::{DIRECTIONS, lockout_gap};

#[derive(Default)]
pub(super) struct Reader {
    pub size: usize,
    pub rules: Vec<Rule>,
    /// The cells that are marked as a minimum, and as a maximum.
    pub extremes: [Vec<u8>; 2],
    /// Whether the entry being read is unfinished: it is drawn, but gives no rule.
    pub has_blank: bool,
}

type ReadEntry = Box<dyn Fn(&mut Reader, &Value) -> Result<(), String>>;

pub(super) fn kind_with(is_its_way: impl Fn(FPuzzles) -> bool) -> Option<&'static Kind> {
    kinds::ALL.iter().copied().find(|kind| is_its_way(kind.fpuzzles))
}

pub(super) fn entry_reader(key: &str) -> Option<ReadEntry> {
    let of_kind = |&kind: &&'static Kind| -> Option<ReadEntry> {
        let read = match kind.fpuzzles {
            FPuzzles::EachCell(own) if own == key => Reader::in_cell,
            FPuzzles::Cells(own, _) if own == key => Reader::in_cells,
            FPuzzles::Pair(own) if own == key => Reader::dot,
            FPuzzles::Line(own, _) if own == key => Reader::along_lines,
            FPuzzles::Outside(Some(own), _) if own == key => Reader::outside,
            _ => return None,
        };
        Some(Box::new(move |reader, entry| read(reader, kind, entry)))
    };
    Some(match key {
        "killercage" | "extraregion" => Box::new(Reader::cage),
        "arrow" => Box::new(Reader::arrow),
        "xv" => Box::new(Reader::xv),
        "littlekillersum" => Box::new(Reader::little_killer),
        "quadruple" => Box::new(Reader::quad),
        "clone" => Box::new(Reader::clones),
        "minimum" => Box::new(|reader, entry| reader.extreme(0, entry)),
        "maximum" => Box::new(|reader, entry| reader.extreme(1, entry)),
        "negative" => Box::new(Reader::negative),
        _ => return kinds::ALL.iter().find_map(of_kind),
    })
}

impl Reader {
    /// Adds the rules of an entry, which may state none.
    fn add(&mut self, rules: impl IntoIterator<Item = Rule>) -> Result<(), String> {
        let before = self.rules.len();
        self.rules.extend(rules);
        self.has_blank |= self.rules.len() == before;
        Ok(())
    }

    fn cage(&mut self, entry: &Value) -> Result<(), String> {
        let (number, cells) = (value_of(entry)?, self.cells(&entry["cells"])?);
        self.add(Some(Rule { kind: &kinds::CAGE, number, cells }))
    }

    fn along_lines(&mut self, kind: &'static Kind, entry: &Value) -> Result<(), String> {
        let value = match kind.name {
            "whisper" => Some(value_of(entry)?.unwrap_or(self.size.div_ceil(2) as u32)),
            "lockout" => Some(value_of(entry)?.unwrap_or(lockout_gap(self.size))),
            "modular" => value_of(entry)?,
            "thermo" if holds_anything(&entry["slow"]) => {
                return Err("ninefold lacks slow thermometers".into());
            }
            _ => None,
        };
        let lines = self.lines(entry)?.into_iter().filter(|line| line.len() >= kind.cells.fewest);
        self.add(lines.map(|line| match value {
            Some(value) => Rule::valued(kind, value, line),
            None => Rule::new(kind, if kind == &kinds::RENBAN { distinct(&line) } else { line }),
        }))
    }

    fn arrow(&mut self, entry: &Value) -> Result<(), String> {
        let (total, lines) = (self.cells(&entry["cells"])?, self.lines(entry)?);
        let arrows: Result<Vec<_>, _> = lines.iter().map(|line| arrow(&total, line)).collect();
        self.add(arrows?.into_iter().flatten())
    }

    fn dot(&mut self, kind: &'static Kind, entry: &Value) -> Result<(), String> {
        let cells = self.cells(&entry["cells"])?;
        self.add(Some(match value_of(entry)? {
            Some(value) => Rule::valued(kind, value, cells),
            None => Rule::new(kind, cells),
        }))
    }

    fn xv(&mut self, entry: &Value) -> Result<(), String> {
        let kind = match entry["value"].as_str() {
            Some("X" | "x") => &kinds::X,
            Some("V" | "v") => &kinds::V,
            _ if !holds_anything(&entry["value"]) => return self.add(None),
            _ => return Err(format!("{} is neither X nor V", shown(&entry["value"]))),
        };
        self.add(Some(Rule::new(kind, self.cells(&entry["cells"])?)))
    }

    /// All the odd cells make one rule, and so do all the even ones.
    fn in_cell(&mut self, kind: &'static Kind, entry: &Value) -> Result<(), String> {
        let cell = self.cell(&entry["cell"])?;
        match self.rules.last_mut().filter(|rule| rule.kind == kind) {
            Some(rule) if rule.cells.contains(&cell) => {}
            Some(rule) => rule.cells.push(cell),
            None => self.rules.push(Rule::new(kind, [cell])),
        }
        Ok(())
    }

    fn in_cells(&mut self, kind: &'static Kind, entry: &Value) -> Result<(), String> {
        let cells = distinct(&self.cells(&entry["cells"])?);
        self.add((!cells.is_empty()).then(|| Rule::new(kind, cells)))
    }

    fn extreme(&mut self, sort: usize, entry: &Value) -> Result<(), String> {
        let cell = self.cell(&entry["cell"])?;
        self.extremes[sort].push(cell);
        Ok(())
    }

    fn quad(&mut self, entry: &Value) -> Result<(), String> {
        self.add(quad(&entry["values"], self.cells(&entry["cells"])?, self.size)?)
    }

    fn clones(&mut self, entry: &Value) -> Result<(), String> {
        let (first, second) = (self.cells(&entry["cells"])?, self.cells(&entry["cloneCells"])?);
        if first.len() != second.len() {
            return Err("its two areas differ in size".into());
        }
        self.add((!first.is_empty()).then(|| Rule::new(&kinds::CLONE, [first, second].concat())))
    }

    fn outside(&mut self, kind: &'static Kind, entry: &Value) -> Result<(), String> {
        let Some(value) = value_of(entry)? else { return self.add(None) };
        let line = place(&entry["cell"]).and_then(|place| line_from(place, self.size));
        let line = line
            .ok_or_else(|| format!("{} is not beside a row or a column", shown(&entry["cell"])))?;
        self.add(Some(Rule::numbered(kind, value, line)))
    }

    fn little_killer(&mut self, entry: &Value) -> Result<(), String> {
        let Some(sum) = value_of(entry)?.filter(|&sum| sum > 0) else { return self.add(None) };
        let cells = match &entry["cells"] {
            cells if holds_anything(cells) => self.cells(cells)?,
            _ => {
                let direction = DIRECTIONS.iter().find(|(name, _)| entry["direction"] == *name);
                let both = place(&entry["cell"]).zip(direction);
                let (place, &(_, step)) = both.ok_or("it needs its \"cell\" and \"direction\"")?;
                ray(place, step, self.size)
            }
        };
        self.add(Some(Rule::numbered(&kinds::SUM, sum, cells)))
    }

    fn negative(&mut self, entry: &Value) -> Result<(), String> {
        let kind = kind_with(|way| matches!(way, FPuzzles::Negative(word) if entry == word));
        let kind =
            kind.ok_or_else(|| format!("ninefold lacks the negative rule {}", shown(entry)))?;
        let rule = Rule::new(kind, []);
        self.rules.extend((!self.rules.contains(&rule)).then_some(rule));
        Ok(())
    }

    pub fn lines(&self, entry: &Value) -> Result<Vec<Vec<u8>>, String> {
        let lines = entry["lines"].as_array().ok_or("an entry has no list of \"lines\"")?;
        lines.iter().map(|line| self.cells(line)).collect()
    }

    pub fn cells(&self, list: &Value) -> Result<Vec<u8>, String> {
        let names = list.as_array().ok_or("an entry has no list of cells")?;
        names.iter().map(|name| self.cell(name)).collect()
    }

    fn cell(&self, name: &Value) -> Result<u8, String> {
        let cell = place(name).and_then(|place| cell_at(place, self.size));
        cell.ok_or_else(|| format!("{} is not a cell of a {1}x{1} grid", shown(name), self.size))
    }
}

/// The row and column of a name such as `R1C2`.
fn place(name: &Value) -> Option<[usize; 2]> {
    row_and_column(name.as_str()?)
}
