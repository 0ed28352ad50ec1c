use super::{
    Creature, MAX_SPECIES, Roster, Species, SpeciesId,
    census::{Place, Resident},
};
use crate::{
    games::survival::{Badge, SurvivalDisplay, look::drawing::Through},
    geometry::{Cell, GridSize},
};

/// A whole [`World`](super::World), read-only, whatever its capacity.
///
/// ```
/// use gridcade_core::{games::survival::{BUILT_IN, World}, geometry::GridSize};
///
/// let mut world = World::<_, 100>::new(BUILT_IN);
/// world.reset(GridSize::square(10), 0).unwrap();
/// world.scatter(&[1, 2, 3]).unwrap();
/// let view = world.view();
/// assert_eq!(view.population(view.id_of("Lion").unwrap()), 3);
/// assert_eq!(view.creatures().count(), 6);
/// ```
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) size: GridSize,
    pub(super) occupants: &'a [Option<SpeciesId>],
    pub(super) residents: &'a [Resident],
    pub(super) roll: &'a [Place],
    pub(super) populations: &'a [u32; MAX_SPECIES],
    pub(super) roster: &'a dyn Roster,
}

impl<'a> View<'a> {
    /// The world's width and height.
    pub fn size(&self) -> GridSize {
        self.size
    }

    /// The creature at `cell`, with its species.
    #[inline]
    pub fn at(&self, cell: Cell) -> Option<(SpeciesId, Creature)> {
        let index = self.size.index_of(cell)?;
        Some((self.occupants[index]?, self.residents[index].creature))
    }

    /// Every creature, in no particular order.
    pub fn creatures(&self) -> impl Iterator<Item = (Cell, SpeciesId, Creature)> + use<'a> {
        let view = *self;
        self.roll.iter().filter_map(move |place| {
            view.at(place.cell()).map(|(species, creature)| (place.cell(), species, creature))
        })
    }

    /// Every species of the roster, alive or not, in order.
    pub fn all_species(&self) -> impl Iterator<Item = (SpeciesId, &'a dyn Species)> + use<'a> {
        let roster = self.roster;
        (0..).map_while(move |index| Some((SpeciesId::new(index)?, roster.species(index)?)))
    }

    /// The species that `id` stands for.
    pub fn species(&self, id: SpeciesId) -> Option<&'a dyn Species> {
        self.roster.species(id.index())
    }

    /// The species called `name`.
    pub fn id_of(&self, name: &str) -> Option<SpeciesId> {
        self.all_species().find(|(_, species)| species.species_name() == name).map(|(id, _)| id)
    }

    /// How many creatures of one species are alive.
    #[inline]
    pub fn population(&self, species: SpeciesId) -> u32 {
        self.populations[species.index()]
    }

    /// How many creatures are alive.
    #[inline]
    pub fn total_population(&self) -> u32 {
        self.roll.len() as u32
    }

    /// Shows every creature, and for every species what its [`Species::num_alive`] says.
    pub fn draw(&self, display: &mut (impl SurvivalDisplay + ?Sized)) {
        let display: &mut dyn SurvivalDisplay = &mut Through(display);
        display.draw_board(self.size);
        self.draw_table(display);
        self.draw_creatures(display);
    }

    pub(crate) fn draw_creatures(&self, display: &mut dyn SurvivalDisplay) {
        let rows = self.all_species().count();
        let with_badge = |(id, it): (SpeciesId, _)| (it, Badge::new(it, id.index(), rows));
        // As many as a console has are made once, and not again for every creature.
        let known: heapless::Vec<_, 16> = self.all_species().take(16).map(with_badge).collect();
        for cell in self.roll.iter().map(|place| place.cell()) {
            let Some((id, creature)) = self.at(cell) else { continue };
            if let Some((species, badge)) = known.get(id.index()) {
                species.draw(*badge, cell, creature, display);
            } else if let Some(species) = self.species(id) {
                species.draw(Badge::new(species, id.index(), rows), cell, creature, display);
            }
        }
    }

    pub(crate) fn draw_table(&self, display: &mut (impl SurvivalDisplay + ?Sized)) {
        let rows = self.all_species().count();
        for (id, species) in self.all_species() {
            let badge = Badge::new(species, id.index(), rows);
            display.draw_species_count(badge, species.num_alive(self));
        }
    }

    /// How a species looks, away from the table.
    pub(crate) fn badge(&self, id: SpeciesId) -> Option<Badge<'a>> {
        Some(Badge::new(self.species(id)?, id.index(), 0))
    }

    /// `None` off the world, and `Some(None)` on a free cell.
    #[inline]
    pub(super) fn occupant(&self, cell: Cell) -> Option<Option<SpeciesId>> {
        self.occupants.get(self.size.index_of(cell)?).copied()
    }
}
