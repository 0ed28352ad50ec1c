//! The flags that describe a world, and the species that they bring together.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use clap::{Args, ValueEnum};
use gridcade_core::{
    games::survival::{BUILT_IN, Body, MAX_SIDE, ROUND_LIMIT, Rules, Species, program::Program},
    geometry::GridSize,
};
use unicode_normalization::UnicodeNormalization;

use super::{arena::MIN_SIDE, species::read_all};
use crate::terminal::{self, counted, quoted};

#[derive(Args)]
#[command(next_help_heading = "World")]
pub struct WorldArguments {
    /// Sides from 5 to 256 [default: 20x20, or larger, for 8 cells a creature]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    pub size: Option<GridSize>,
    /// How many of each species start
    #[arg(long, value_name = "N", default_value_t = 10)]
    pub each: u32,
    /// How many of one species start
    #[arg(long, value_name = "NAME=N", value_parser = parse_count)]
    count: Vec<(String, u32)>,
    /// Leave out all but these species
    #[arg(long, value_name = "NAME,NAME")]
    only: Vec<String>,
    /// The round after which a run is undecided
    #[arg(long, value_name = "N", default_value_t = ROUND_LIMIT)]
    pub rounds: u32,
    /// Add a species file, or a folder of them
    #[arg(long, value_name = "FILE|FOLDER", num_args = 1..)]
    species: Vec<PathBuf>,
    /// Go on without the species files that have errors
    #[arg(long)]
    skip_broken: bool,
    /// Leave out Virus, Germ, Lion, Falcon and Butterfly
    #[arg(long)]
    no_builtins: bool,
    /// Who must attack
    #[arg(long, value_enum, ignore_case = true, default_value_t = RulesName::Survival)]
    rules: RulesName,
    /// Give every program the same season and hunger limit, whatever its file says
    #[arg(long, value_name = "own|none|SEASON,HUNGER", default_value = "own", value_parser = parse_body)]
    body: BodyChoice,
}

#[derive(Clone, Copy, ValueEnum)]
enum RulesName {
    /// Everyone attacks another species ahead
    Survival,
    /// Programs attack only by `infect`, and victims keep their heading
    Darwin,
}

#[derive(Clone, Copy)]
enum BodyChoice {
    Own,
    Same(Body),
}

impl WorldArguments {
    pub fn rules(&self) -> Rules {
        match self.rules {
            RulesName::Survival => Rules::Survival,
            RulesName::Darwin => Rules::Darwin,
        }
    }

    /// Reads the species files, and settles who takes part.
    pub fn lineup(&self) -> Result<Lineup> {
        let built_in = if self.no_builtins { &[][..] } else { &BUILT_IN };
        let mut members: Vec<Member> =
            built_in.iter().map(|&species| Member::BuiltIn(species)).collect();
        for entry in read_all(&self.species, built_in, |errors| self.forgive(errors))? {
            let mut program = entry.program;
            if let BodyChoice::Same(body) = self.body {
                program.body = body;
            }
            members.push(Member::Program(Box::new(program)));
        }
        ensure!(!members.is_empty(), "there are no species; add some with --species");

        let mut lineup = Lineup { counts: Vec::new(), members };
        if !self.only.is_empty() {
            let chosen = lineup.find_all(&self.only)?;
            let mut places = 0..;
            lineup.members.retain(|_| places.next().is_some_and(|place| chosen.contains(&place)));
        }
        lineup.counts = vec![None; lineup.members.len()];
        for (name, count) in &self.count {
            let place = lineup.find("--count", name)?;
            lineup.counts[place] = Some(*count);
        }
        Ok(lineup)
    }

    fn forgive(&self, mut errors: Vec<anyhow::Error>) -> Result<()> {
        let files = counted(errors.len() as u64, "broken species file");
        if self.skip_broken {
            for error in errors {
                terminal::warn(format!("{error:#}").replace("\nerror: ", "\nwarning: "));
            }
            terminal::warn(format_args!("going on without {files}"));
            return Ok(());
        }
        if matches!(&self.species[..], [file] if !file.is_dir()) {
            return Err(errors.remove(0));
        }
        errors.iter().for_each(terminal::report);
        bail!("{files}; mend what is named above, or go on without it with --skip-broken")
    }
}

enum Member {
    BuiltIn(&'static dyn Species),
    Program(Box<Program>),
}

/// The species that take part: those built in, then the files in the order given.
pub struct Lineup {
    members: Vec<Member>,
    /// What `--count` gave.
    counts: Vec<Option<u32>>,
}

impl Lineup {
    pub fn species(&self) -> Vec<&dyn Species> {
        self.members
            .iter()
            .map(|member| match member {
                Member::BuiltIn(species) => *species,
                Member::Program(program) => &**program,
            })
            .collect()
    }

    /// For each species, its program if it is one.
    pub fn programs(&self) -> impl Iterator<Item = Option<&Program>> {
        self.members.iter().map(|member| match member {
            Member::BuiltIn(_) => None,
            Member::Program(program) => Some(&**program),
        })
    }

    /// How many of each start, with `each` for those that have no count of their own.
    pub fn counts(&self, each: u32) -> Vec<u32> {
        self.counts.iter().map(|count| count.unwrap_or(each)).collect()
    }

    /// The place of the species that `flag` names, in either letter case.
    pub fn find(&self, flag: &str, name: &str) -> Result<usize> {
        let species = self.species();
        let names: Vec<&str> = species.iter().map(|species| species.species_name()).collect();
        let wanted = name.trim().nfc().collect::<String>().to_lowercase();
        names.iter().position(|name| name.to_lowercase() == wanted).ok_or_else(|| {
            anyhow!(
                "{flag}: no species here is called {}; use one of {}",
                quoted(name),
                names.join(", ")
            )
        })
    }

    fn find_all(&self, lists: &[String]) -> Result<Vec<usize>> {
        let mut places = Vec::new();
        for list in lists {
            // A name may have a comma in it.
            let is_one_name = self.find("--only", list).is_ok();
            for name in list.split(|letter| letter == ',' && !is_one_name) {
                places.push(self.find("--only", name)?);
            }
        }
        Ok(places)
    }
}

pub fn describe_body(body: Body) -> String {
    let season = body.season().map_or("never breeds".into(), |turns| format!("season {turns}"));
    let hunger =
        body.hunger_limit().map_or("never starves".into(), |turns| format!("hunger {turns}"));
    format!("{season}, {hunger}")
}

pub fn parse_size(text: &str) -> Result<GridSize> {
    let size = text.parse().map(GridSize::square).or_else(|_| text.parse()).ok();
    let size = size.filter(|size| size.has_sides_within(MIN_SIDE, MAX_SIDE));
    size.ok_or_else(|| anyhow!("a size is two sides from {MIN_SIDE} to {MAX_SIDE}, such as 30x20"))
}

fn parse_count(text: &str) -> Result<(String, u32)> {
    let parts = text
        .rsplit_once('=')
        .and_then(|(name, count)| Some((name.into(), count.trim().parse().ok()?)));
    parts.ok_or_else(|| anyhow!("a count is a species and a whole number, such as Lion=25"))
}

fn parse_body(text: &str) -> Result<BodyChoice> {
    let turns = |text: &str| match text.trim() {
        "none" => Some(0),
        number => number.parse().ok().filter(|&turns: &u8| turns > 0),
    };
    let text = text.to_lowercase();
    match (
        text.as_str(),
        text.split_once(',').map(|(season, hunger)| (turns(season), turns(hunger))),
    ) {
        ("own", _) => Ok(BodyChoice::Own),
        ("none", _) => Ok(BodyChoice::Same(Body::PLAIN)),
        (_, Some((Some(season), Some(hunger)))) => {
            Ok(BodyChoice::Same(Body::PLAIN.breeding_every(season).starving_at(hunger)))
        }
        _ => bail!(
            "a body is `own`, `none`, or a season and a hunger limit from 1 to 255, such as 4,6"
        ),
    }
}
