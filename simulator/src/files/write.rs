use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// Writes a file whole or not at all: a failure leaves what was there before.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

/// Refuses, before any work is done, `outputs` that could not be written, or that would replace
/// one another or one of `inputs`.
pub fn check_outputs<'a>(
    outputs: impl IntoIterator<Item = &'a Path>,
    inputs: impl IntoIterator<Item = &'a Path>,
) -> Result<()> {
    let mut taken: Vec<_> = inputs.into_iter().filter_map(|input| resolved(input).ok()).collect();
    for output in outputs.into_iter().filter(|output| !is_stream(output)) {
        let name = output.display();
        let (_, file) = draft_for(output).with_context(|| format!("cannot write {name}"))?;
        ensure!(
            !taken.contains(&file),
            "this command uses {name} for something else; name another file to write"
        );
        taken.push(file);
    }
    Ok(())
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if is_stream(path) {
        return fs::write(path, bytes);
    }
    let (mut draft, file) = draft_for(path)?;
    draft.write_all(bytes)?;
    if let Ok(old) = file.metadata() {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(file).map(drop).map_err(|failure| failure.error)
}

/// A pipe or a device such as /dev/stdout must be written to, not replaced.
fn is_stream(path: &Path) -> bool {
    path.exists() && !path.is_file() && !path.is_dir()
}

/// A new file, and the one that it is to replace.
fn draft_for(path: &Path) -> io::Result<(NamedTempFile, PathBuf)> {
    let file = resolved(path)?;
    let folder = file.parent().unwrap_or(&file);
    if file.is_dir() {
        return Err(io::Error::other("it is a folder"));
    } else if !folder.is_dir() {
        return Err(io::Error::other("its folder does not exist"));
    } else if file.metadata().is_ok_and(|old| old.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }
    // `File::create_new` gives the usual permissions, where tempfile's own would be private.
    let draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    Ok((draft, file))
}

/// The one name of a file, which need not exist. Following a link keeps it a link.
pub fn resolved(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    let in_real_folder = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
    Ok(path.canonicalize().ok().or_else(in_real_folder).unwrap_or(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_and_no_draft_is_left() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("map.txt");
        write_whole(&path, b"old and long").unwrap();
        write_whole(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_missing_folder_is_named_as_the_cause() {
        let folder = tempfile::tempdir().unwrap();
        let error = write_whole(&folder.path().join("absent/map.txt"), b"").unwrap_err();
        assert!(format!("{error:#}").ends_with("map.txt: its folder does not exist"));
    }
}
