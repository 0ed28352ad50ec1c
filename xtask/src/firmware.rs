//! Building the firmware, and holding it to its budgets.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use serde_json::json;

use crate::{
    image::Image,
    process::{self, root, target_dir},
    toolchain::{TARGET, cargo_for_board},
};

const FLASH_BUDGET: u32 = 384 * 1024;
/// Half of the chip's. The bench holds the statics and the deepest stack together to the same.
const RAM_BUDGET: u32 = 128 * 1024;

/// Something in firmware/ that runs on a board.
#[derive(Clone, Copy)]
pub enum Program<'a> {
    Board(&'a str),
    Example(&'a str),
}

impl Program<'_> {
    fn name(&self) -> &str {
        let (Self::Board(name) | Self::Example(name)) = self;
        name
    }

    fn cargo_flag(self) -> &'static str {
        match self {
            Self::Board(_) => "--bin",
            Self::Example(_) => "--example",
        }
    }

    fn elf(self) -> PathBuf {
        let built = target_dir().join(TARGET).join("firmware");
        match self {
            Self::Board(name) => built.join(name),
            Self::Example(name) => built.join("examples").join(name),
        }
    }
}

/// A program that is ready to flash.
pub struct Built {
    pub uf2: PathBuf,
    flash_bytes: u32,
    ram_bytes: u32,
}

/// The boards' names: each is one file in firmware/src/bin.
pub fn boards() -> Vec<String> {
    let files = fs::read_dir(root().join("firmware/src/bin")).into_iter().flatten().flatten();
    let mut names: Vec<String> = files
        .filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".rs")?.to_owned()))
        .collect();
    names.sort();
    names
}

/// Builds each into target/firmware/gridcade-NAME.uf2, with its ELF and its symbols beside it.
pub fn build(programs: &[Program<'_>]) -> Result<Vec<Built>> {
    let mut cargo = cargo_for_board("build")?;
    for program in programs {
        cargo.args([program.cargo_flag(), program.name()]);
    }
    process::run(&mut cargo)?;
    programs.iter().map(|&program| package(program)).collect()
}

/// [`build`], then a few lines on each program's size.
pub fn build_and_report(programs: &[Program<'_>]) -> Result<Vec<Built>> {
    let built = build(programs)?;
    for Built { uf2, flash_bytes, ram_bytes } in &built {
        println!("{}", uf2.strip_prefix(root()).unwrap_or(uf2).display());
        println!("  flash {}", share(*flash_bytes, FLASH_BUDGET));
        println!("  RAM   {}, without the stack", share(*ram_bytes, RAM_BUDGET));
    }
    Ok(built)
}

fn package(program: Program<'_>) -> Result<Built> {
    let path = program.elf();
    let elf = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let image = Image::from_elf(&elf)?;
    let (flash_bytes, ram_bytes) = (image.flash_bytes(), image.ram_bytes());
    check_budgets(flash_bytes, ram_bytes).context(program.name().to_owned())?;

    let functions: Vec<_> = (image.functions().iter())
        .map(|each| json!({ "name": each.name, "address": each.address, "bytes": each.bytes }))
        .collect();
    let facts =
        json!({ "flash_bytes": flash_bytes, "ram_bytes": ram_bytes, "functions": functions });
    let uf2 = target_dir().join("firmware").join(format!("gridcade-{}.uf2", program.name()));
    write_whole(&uf2.with_extension("elf"), &elf)?;
    write_whole(&uf2.with_extension("json"), facts.to_string().as_bytes())?;
    write_whole(&uf2, &image.uf2())?;
    Ok(Built { uf2, flash_bytes, ram_bytes })
}

/// An emulator that was started by another `cargo xtask` may be reading the file.
fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension(format!("{}.part", std::process::id()));
    fs::write(&draft, bytes)
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}

fn check_budgets(flash_bytes: u32, ram_bytes: u32) -> Result<()> {
    ensure!(flash_bytes <= FLASH_BUDGET, "too much flash: {}", share(flash_bytes, FLASH_BUDGET));
    ensure!(ram_bytes <= RAM_BUDGET, "too much RAM: {}", share(ram_bytes, RAM_BUDGET));
    Ok(())
}

fn share(bytes: u32, budget: u32) -> String {
    let kib = f64::from(bytes) / 1024.0;
    format!("{bytes} bytes, {kib:.1} of {} KiB", budget / 1024)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_byte_past_a_budget_fails() {
        assert!(check_budgets(393_216, 131_072).is_ok());
        let error = |flash, ram| check_budgets(flash, ram).unwrap_err().to_string();
        assert_eq!(error(393_217, 0), "too much flash: 393217 bytes, 384.0 of 384 KiB");
        assert_eq!(error(0, 131_073), "too much RAM: 131073 bytes, 128.0 of 128 KiB");
    }
}
