//! The plain text form. The simulator reads every other form, and explains what is wrong.

use core::fmt::{self, Write};

use super::{EnemyKind, Map, Mark, Reinforcements};
use crate::{
    Name,
    geometry::{Cell, GridSize},
};

impl Map {
    /// Reads exactly what `Display` writes, as the shipped cities are kept.
    pub(crate) fn read_plain(&mut self, text: &str) -> Option<()> {
        let (name, rest) = text.strip_prefix("name: ")?.split_once('\n')?;
        let (enemies, grid) = rest.strip_prefix("enemies: ")?.split_once('\n')?;
        self.name = Name::new(name)?;
        self.reinforcements = Reinforcements::NONE;
        for group in enemies.split(',').filter(|&group| group != "none") {
            let (count, word) = group.trim_ascii().split_once(' ')?;
            let kind = EnemyKind::from_word(word)?;
            self.reinforcements.add(count.parse().ok()?, kind).then_some(())?;
        }
        let line_length = grid.find('\n')? + 1;
        let (columns, rows) = (line_length - 1, grid.len() / line_length);
        let mark_at = |quarter: Cell| {
            let byte = grid.as_bytes().get(quarter.y as usize * line_length + quarter.x as usize);
            byte.and_then(|&byte| Mark::from_character(byte.into())).unwrap_or(Mark::EMPTY)
        };
        self.fill(GridSize::new(columns as u16 / 2, rows as u16 / 2), &mark_at).ok()
    }
}

impl fmt::Display for Map {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "name: {}\nenemies: {}", self.name, self.reinforcements)?;
        for quarter in self.quarters().cells() {
            out.write_char(self.mark(quarter).character())?;
            if quarter.x + 1 == self.quarters().width as i16 {
                out.write_char('\n')?;
            }
        }
        Ok(())
    }
}
