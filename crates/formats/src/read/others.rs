//! The columns of a table that have no role. Any of them may hold rules in another program's form.

use engine::Grid;
use engine::internal::TASK_WORDS;

use super::fields::{Fields, Roles};
use super::row::{Late, Row};
use super::shapes::{Hint, Shapes};
use super::table::choice::{SOLUTION_NAMES, is_one_of};
use crate::exchange;
use crate::table::Column;

/// What ninefold writes under these names describes a puzzle, and states no rule of it. `clues` is
/// only a count here, but other programs keep a killer's sums under that name, and may keep any rule
/// under `prompt` or `rules_text`.
fn is_own(name: &str) -> bool {
    let name = name.trim_start_matches("input_");
    name.parse().is_ok_and(|own: Column| own != Column::Clues && !own.is_prose())
        || is_one_of(name, &SOLUTION_NAMES)
}

/// Whether a column of this name may say anything about its puzzle's rules. Only ninefold's own
/// findings and a solution cannot. A caller that builds a table may leave those out.
pub fn may_state_rules(name: &str) -> bool {
    is_one_of(name, &["variant", "regions", "constraints"]) || !is_own(name)
}

/// Whether the text contains ninefold's `rules_text`. Such a field is not searched for shapes, since
/// its lists of cells would be misread without the sentences around them.
fn tells_rules(text: &str) -> bool {
    text.contains(TASK_WORDS)
}

pub(super) struct Others {
    names: Vec<String>,
    /// The position of each column to look in, and what its name suggests.
    columns: Vec<(usize, Hint)>,
    of_regions: Hint,
    of_constraints: Hint,
    /// The rules that the caller adds to those of every row.
    pub added_constraints: Option<String>,
}

impl Others {
    pub fn new(names: &[String], roles: Roles, added_constraints: Option<String>) -> Self {
        let [title, author, ruleset, _] = roles.extras;
        let taken = [roles.puzzle, roles.answer.unwrap_or(roles.puzzle), title, author, ruleset];
        let is_other = |&(position, name): &(usize, &String)| {
            // A `puzzle` column that is not the puzzle column is searched too: it may hold the cages
            // of a killer that has no clues.
            !taken.contains(&(position as u16)) && (!is_own(name) || is_one_of(name, &["puzzle"]))
        };
        let columns = names.iter().enumerate().filter(is_other);
        Self {
            columns: columns.map(|(position, name)| (position, Hint::of(name))).collect(),
            names: names.into(),
            of_regions: Hint::of("regions"),
            of_constraints: Hint::of("constraints"),
            added_constraints,
        }
    }

    /// Moves each late field that is named for a role, such as `variant`, into that role's column if
    /// it is empty.
    #[cold]
    pub fn adopt(&self, fields: &mut Fields, late: &mut Vec<Late>) {
        let roles = fields.roles;
        let columns =
            [roles.variant, roles.regions, roles.constraints].into_iter().chain(roles.extras);
        for column in columns.map(usize::from) {
            let has_role = |field: &Late| field.name.eq_ignore_ascii_case(&self.names[column]);
            if let Some(position) =
                late.iter().position(has_role).filter(|_| fields.get(column).is_empty())
            {
                fields.row.set(column, &late.remove(position).text);
            }
        }
    }

    /// A late field counts as a column after the last.
    #[inline]
    pub fn shapes(&self, fields: &Fields, late: &[Late]) -> Shapes {
        let (mut shapes, roles) = (Shapes::default(), fields.roles);
        let mut add =
            |position: usize, hint| shapes.add(position, hint, &fields.row.exact(position));
        if fields.regions().is_some() && fields.stated_regions().is_none() {
            add(roles.regions.into(), self.of_regions);
        }
        if fields.constraints().is_some() && fields.stated_constraints().is_none() {
            add(roles.constraints.into(), self.of_constraints);
        }
        for &(position, hint) in &self.columns {
            let text = fields.get(position);
            let is_drawn = || position == roles.drawings() && exchange::are_drawings(text);
            if !text.is_empty() && !is_drawn() && !tells_rules(text) {
                add(position, hint);
            }
        }
        for (position, Late { name, text, .. }) in (self.names.len()..).zip(late) {
            if !is_own(name) && !tells_rules(text) {
                shapes.add(position, Hint::of(name), text);
            }
        }
        shapes
    }

    /// The name of a field that has ninefold's words for rules, where those are not this grid's.
    #[inline]
    pub fn telling_other_rules<'a>(
        &'a self,
        fields: &Fields,
        late: &'a [Late],
        grid: &Grid,
    ) -> Option<&'a str> {
        let columns = self.columns.iter().map(|&(it, _)| (&*self.names[it], fields.get(it)));
        let mut all = columns.chain(late.iter().map(|field| (&*field.name, &*field.text)));
        let is_own =
            |text: &str| text == grid.geometry().rules_text() || text.contains(&grid.prompt());
        all.find(|(_, text)| tells_rules(text) && !is_own(text)).map(|(name, _)| name)
    }

    pub fn name<'a>(&'a self, position: usize, late: &'a [Late]) -> &'a str {
        self.names.get(position).unwrap_or_else(|| &late[position - self.names.len()].name)
    }

    /// Keeps the late fields in the row, after its columns. Those that stated rules are left out,
    /// since the columns for rules now have them.
    #[cold]
    pub fn keep(&self, row: &mut Row, late: Vec<Late>) {
        for (position, mut field) in (self.names.len()..).zip(late) {
            if field.name.eq_ignore_ascii_case("puzzle") {
                field.name.insert_str(0, "input_");
            }
            let mut taken = self.names.iter().chain(row.late_cells().iter().map(|(name, _)| name));
            if taken.any(|name| name.eq_ignore_ascii_case(&field.name)) {
                field.name += &format!("_{}", position + 1);
            }
            if !row.stating().contains(&position) {
                row.set_late(position, field);
            }
        }
    }
}
