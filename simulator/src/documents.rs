//! Users' maps and species, on their way to the console's games.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gridcade_core::{Console, games::battle_city::Map, saves::Owner};
use gridcade_formats::map::{Options, document_of};

use crate::{maps, survival};

/// Whose documents species are. It is part of the stored format, so it never changes.
pub(crate) const SPECIES_OWNER: Owner = Owner(1);

/// Makes the map in `file` Battle City's level 1, and returns it.
pub(crate) fn use_map(console: &mut Console<'_>, file: &Path, options: &Options) -> Result<Map> {
    let map = maps::open_playable(file, options)?;
    let outcome = console.use_document("battle-city", &document_of(&map)?);
    outcome.map(|()| map).with_context(|| file.display().to_string())
}

/// Each of `paths` is a file, or a folder of them.
pub(crate) fn use_species(console: &mut Console<'_>, paths: &[PathBuf]) -> Result<()> {
    for (file, document) in survival::species_documents(paths)? {
        console.use_document("survival", &document).with_context(|| file.display().to_string())?;
    }
    Ok(())
}

/// The files among `paths` and in its folders.
pub(crate) fn species_files(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let lists =
        paths.iter().map(|path| survival::species_files(path)).collect::<Result<Vec<_>>>()?;
    Ok(lists.concat())
}
