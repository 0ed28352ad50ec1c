//! For CI: docs/adding-a-game.md, followed as a reader would, with a game outside the checkout.
//! tests/board/test/own-game.test.js then compares its desktop programs with its images.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use tempfile::TempDir;

use crate::{
    chip::{Chip, Chips},
    firmware::{self, Program},
    game_crate::GameCrate,
    lineup::{Lineup, StockGame},
    new_game,
    process::{self, cargo, root, target_dir},
};

/// The desktop's twin of the image that has no stock game.
const ALONE: &str = "fn main() -> std::process::ExitCode {
    gridcade::main_with([&mut moth::Moth::new() as &mut dyn gridcade_core::Game])
}";

pub struct Journey(TempDir);

impl Journey {
    /// Makes the game, runs its tests, and builds it for the desktop and for the board.
    pub fn begin() -> Result<Self> {
        let journey = Self(tempfile::tempdir()?);
        let folder = journey.folder();
        new_game::create(&folder)?;
        fs::create_dir(folder.join("src/bin"))?;
        fs::write(folder.join("src/bin/moth-alone.rs"), ALONE)?;
        journey.test()?;
        for (without, chips) in
            [(&[][..], Chips::Only(Chip::Rp2040)), (StockGame::value_variants(), Chips::All)]
        {
            let lineup = Lineup::new(without, vec![GameCrate::read(&folder)?])?;
            firmware::build_and_report(&[Program::Board("pico-lcd")], &lineup, chips)?;
        }
        Ok(journey)
    }

    /// Changes the game's save as the manual does, after which its first saves must still open.
    pub fn change_the_save(self) -> Result<()> {
        let library = self.folder().join("src/lib.rs");
        fs::write(&library, with_the_manuals_changes(fs::read_to_string(&library)?)?)?;
        self.test()
    }

    fn folder(&self) -> PathBuf {
        self.0.path().join("moth")
    }

    /// In our target folder and with our setting, so that the dependencies are compiled already.
    fn test(&self) -> Result<()> {
        let mut test = cargo(&["test", "--test", "play", "--target-dir"]);
        test.arg(target_dir()).current_dir(self.folder()).env("CARGO_PROFILE_DEV_DEBUG", "false");
        // Ours are compiled anew for a crate elsewhere, and these short tests repay no optimising.
        for package in ["gridcade", "gridcade-core", "gridcade-host"] {
            test.arg("--config").arg(format!("profile.dev.package.{package}.opt-level=0"));
        }
        process::run(&mut test)
    }
}

/// Applies each `diff` block of the manual's page.
fn with_the_manuals_changes(mut code: String) -> Result<String> {
    let page = fs::read_to_string(root().join("docs/adding-a-game.md"))?;
    let blocks = page.split("```").filter_map(|block| block.strip_prefix("diff\n"));
    for hunk in blocks.flat_map(|block| block.split("@@\n")) {
        let [old, new] = ['+', '-'].map(|other_side| -> String {
            let lines = hunk.split_inclusive('\n').filter(|line| !line.starts_with(other_side));
            lines.map(|line| &line[1..]).collect()
        });
        let (before, after) =
            code.split_once(&old).with_context(|| format!("no game has:\n{old}"))?;
        code = [before, &new, after].concat();
    }
    ensure!(code.contains("with_save_version(2)"), "the manual does not change the save");
    Ok(code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manuals_changes_fit_a_new_game() {
        assert!(with_the_manuals_changes(new_game::library()).unwrap().contains("version() >= 2"));
    }
}
