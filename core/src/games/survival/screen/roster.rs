//! Every species that the console knows, how many of each should start, and who is in the run.

use heapless::Vec;

use super::{
    counts::{Counts, name_hash},
    in_rust::{InRust, MOST_IN_A_RUN},
};
use crate::{
    Name, Text,
    game::Shelf,
    games::survival::{Roster, Species, program::Program},
    saves::{DOCUMENT_SLOTS, Reader, SaveError, Slot, Writer},
    text,
};

const SLOTS: usize = DOCUMENT_SLOTS as usize;
/// Entries are numbered, with gaps: the built-in species or those in their place, the slots for
/// programs, then any other species in Rust.
const ENTRIES: usize = FIRST_TRAILING + MOST_IN_A_RUN;
const FIRST_SLOT: usize = MOST_IN_A_RUN;
const FIRST_TRAILING: usize = FIRST_SLOT + SLOTS;
/// The most entries that have a species at one time.
pub const MOST_KNOWN: usize = MOST_IN_A_RUN + SLOTS;

pub struct ConsoleRoster {
    pub in_rust: InRust,
    /// A free slot's program has no code.
    programs: [Program; SLOTS],
    /// Slots that hold a file from the command line, which the store knows nothing of.
    is_unstored: [bool; SLOTS],
    pub counts: Counts,
    /// The entry of each species in the run, and the [`identity`](Self::identity) that it had.
    playing: Vec<(u8, u32), MOST_IN_A_RUN, u8>,
    is_outdated: bool,
}

impl Roster for ConsoleRoster {
    #[inline]
    fn species(&self, index: usize) -> Option<&dyn Species> {
        self.entry(self.playing.get(index)?.0.into())
    }
}

impl ConsoleRoster {
    pub const fn new(in_rust: InRust) -> Self {
        Self {
            in_rust,
            programs: [Program::EMPTY; SLOTS],
            is_unstored: [false; SLOTS],
            counts: Counts::NONE,
            playing: Vec::new(),
            is_outdated: false,
        }
    }

    /// Every species that could take part.
    pub fn all(&self) -> impl Iterator<Item = (usize, &dyn Species)> {
        (0..ENTRIES).filter_map(|entry| Some((entry, self.entry(entry)?)))
    }

    /// The program of the run's species at `index`, if it is one.
    pub fn program_of(&self, index: usize) -> Option<&Program> {
        self.program(self.playing.get(index)?.0.into())
    }

    pub fn total(&self, each: u16) -> usize {
        self.all().map(|(_, species)| usize::from(self.counts.of(species, each))).sum()
    }

    /// Gives a species a count of its own, or with `None` takes that away.
    pub fn choose_count(&mut self, entry: usize, count: Option<u8>) {
        let Some(own) = self.entry(entry).map(name_hash) else { return };
        let known: Vec<u32, MOST_KNOWN> = self.all().map(|(_, it)| name_hash(it)).collect();
        self.counts.choose(own, count, &known);
    }

    /// The entry and the count of each species that is not left out.
    pub fn starters(&self, each: u16) -> impl Iterator<Item = (usize, u32)> {
        let counts =
            self.all().map(move |(entry, it)| (entry, u32::from(self.counts.of(it, each))));
        counts.filter(|&(_, count)| count > 0)
    }

    /// Settles who is in a new run, and returns how many of each start.
    pub fn starting_counts(&mut self, each: u16) -> Vec<u32, MOST_IN_A_RUN> {
        let counts: Vec<_, MOST_IN_A_RUN> = self.starters(each).take(MOST_IN_A_RUN).collect();
        self.enter(&mut counts.iter().map(|&(entry, _)| entry));
        counts.iter().map(|&(_, count)| count).collect()
    }

    /// Makes the species at `entries` those of the run.
    pub fn enter(&mut self, entries: &mut dyn Iterator<Item = usize>) {
        self.playing = entries.map(|entry| (entry as u8, self.identity(entry))).collect();
        self.is_outdated = false;
    }

    /// Whether a species of the run has been replaced or removed since it began.
    pub fn is_outdated(&self) -> bool {
        self.is_outdated
    }

    pub fn save_run(&self, item: &mut Writer<'_>) -> Result<(), SaveError> {
        item.put(
            &self.playing.iter().map(|&(_, identity)| identity).collect::<Vec<_, MOST_IN_A_RUN>>(),
        )
    }

    pub fn restore_run(&mut self, item: &mut Reader<'_>) -> Result<(), SaveError> {
        self.playing =
            item.take::<Vec<u32, MOST_IN_A_RUN>>()?.iter().map(|&identity| (0, identity)).collect();
        self.find_players();
        if self.is_outdated { Err(SaveError::Outdated) } else { Ok(()) }
    }

    /// Reads the stored programs and counts afresh.
    pub fn load(&mut self, shelf: &mut Shelf<'_>) {
        for slot in (0..SLOTS).filter(|&slot| !self.is_unstored[slot]) {
            self.programs[slot] = Program::EMPTY;
        }
        for stored in 0..DOCUMENT_SLOTS {
            let program =
                shelf.read(Slot::Document(stored)).and_then(|bytes| self.read(bytes).ok());
            let program = program.filter(|program| self.entry_called(&program.name).is_none());
            // Its own slot, if that is free, so that it keeps its look as others come and go.
            let mut slots = (usize::from(stored)..SLOTS).chain(0..SLOTS);
            if let Some((program, slot)) = program.zip(slots.find(|&slot| self.is_free(slot))) {
                self.install(slot, program);
            }
        }
        self.load_counts(shelf);
    }

    pub fn load_counts(&mut self, shelf: &mut Shelf<'_>) {
        self.counts = Counts::load(shelf);
        self.species_changed();
    }

    pub fn document_name(&self, document: &[u8]) -> Option<Name> {
        self.read(document).ok().map(|program| program.name)
    }

    /// Takes a program without storing it. It stands in for a stored one of its name or, if
    /// there is no other room, for the last.
    pub fn use_unstored(&mut self, document: &[u8]) -> Result<(), Text> {
        let program = self.read(document)?;
        let namesake = self.entry_called(&program.name).map(|entry| entry - FIRST_SLOT);
        if namesake.is_some_and(|slot| self.is_unstored[slot]) {
            return Err(NAME_IS_TAKEN);
        }
        let free = (0..SLOTS).find(|&slot| self.is_free(slot));
        let slot = namesake.or(free).or((0..SLOTS).rfind(|&slot| !self.is_unstored[slot])).ok_or(
            text!(
                "the console has room for 8 species from files",
                "máy chỉ có chỗ cho 8 loài từ tệp",
            ),
        )?;
        self.install(slot, program);
        self.is_unstored[slot] = true;
        self.species_changed();
        Ok(())
    }

    /// A valid program whose name is not that of a species in Rust.
    fn read(&self, document: &[u8]) -> Result<Program, Text> {
        let program = Program::from_document(document)
            .map_err(|_| text!("this is not a species", "đây không phải là một loài"))?;
        match self.entry_called(&program.name) {
            Some(entry) if self.program(entry).is_none() => Err(NAME_IS_TAKEN),
            _ => Ok(program),
        }
    }

    fn install(&mut self, slot: usize, mut program: Program) {
        program.appearance = program.appearance.in_slot(slot as u8);
        self.programs[slot] = program;
    }

    fn species_changed(&mut self) {
        self.counts.are_set_aside = false;
        self.counts.are_set_aside = self.total(1) == 0;
        self.find_players();
    }

    fn find_players(&mut self) {
        self.is_outdated = false;
        if self.playing.is_empty() {
            return;
        }
        let known: Vec<_, MOST_KNOWN> =
            self.all().map(|(entry, _)| (entry as u8, self.identity(entry))).collect();
        for player in &mut self.playing {
            match known.iter().find(|(_, identity)| *identity == player.1) {
                Some(found) => *player = *found,
                None => self.is_outdated = true,
            }
        }
    }

    /// A number that changes if the species would play otherwise.
    fn identity(&self, entry: usize) -> u32 {
        let by_name = || self.entry(entry).map_or(0, name_hash);
        self.program(entry).map_or_else(by_name, Program::fingerprint)
    }

    #[inline]
    fn entry(&self, entry: usize) -> Option<&dyn Species> {
        match entry {
            ..FIRST_SLOT => self.in_rust.leading(entry),
            FIRST_SLOT..FIRST_TRAILING => self.program(entry).map(|program| program as _),
            _ => self.in_rust.trailing(entry - FIRST_TRAILING),
        }
    }

    #[inline]
    fn program(&self, entry: usize) -> Option<&Program> {
        self.programs
            .get(entry.checked_sub(FIRST_SLOT)?)
            .filter(|program| !program.code().is_empty())
    }

    fn is_free(&self, slot: usize) -> bool {
        self.program(FIRST_SLOT + slot).is_none()
    }

    fn entry_called(&self, name: &str) -> Option<usize> {
        let mut all = self.all();
        all.find(|(_, species)| species.species_name().eq_ignore_ascii_case(name))
            .map(|(entry, _)| entry)
    }
}

const NAME_IS_TAKEN: Text = text!(
    "another species has this name; give it one of its own",
    "tên này đã có loài khác dùng; hãy đặt tên riêng",
);
