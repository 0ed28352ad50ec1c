//! A sixth species for Survival, written outside the core: tried over many seeds, then shown in
//! the window. Run it with `cargo run --release --example sixth_species`.

use gridcade_core::{
    Game,
    games::survival::{Action, BUILT_IN, Body, Species, Survival, Target, Turn},
};

/// Keeps with its flock, and hunts only what comes within two cells.
struct Magpie;

impl Species for Magpie {
    fn species_name(&self) -> &str {
        "Magpie"
    }

    fn body(&self) -> Body {
        Body::PLAIN.breeding_every(4).starving_at(6)
    }

    fn one_turn(&self, turn: &mut Turn<'_>) -> Action {
        match turn.nearest(Target::Enemy) {
            Some(prey) if prey.distance_squared(turn.cell()) <= 4 => turn.fly_toward(Some(prey)),
            _ => turn.seek(Target::Kin),
        }
    }
}

fn main() -> anyhow::Result<()> {
    let everyone = [&BUILT_IN[..], &[&Magpie]].concat();
    println!("{}", gridcade::survival::tournament(&everyone, 10, 0..1000)?);
    gridcade::play([&mut Survival::with_species(&[&Magpie]) as &mut dyn Game], 7)
}
