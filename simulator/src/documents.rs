//! Hands users' maps and species to the console's games, for one run.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gridcade_core::Console;

use crate::{maps, survival};

pub(crate) fn use_map(console: &mut Console<'_>, file: &Path) -> Result<()> {
    let document = maps::map_document(file)?;
    console.use_document("battle-city", &document).with_context(|| file.display().to_string())
}

/// Each of `paths` is a file, or a folder of them.
pub(crate) fn use_species(console: &mut Console<'_>, paths: &[PathBuf]) -> Result<()> {
    for (document, file) in survival::species_documents(paths)?.iter().zip(species_files(paths)?) {
        console.use_document("survival", document).with_context(|| file.display().to_string())?;
    }
    Ok(())
}

/// The files among `paths` and in its folders.
pub(crate) fn species_files(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let lists =
        paths.iter().map(|path| survival::species_files(path)).collect::<Result<Vec<_>>>()?;
    Ok(lists.concat())
}
