//! Putting the firmware on a board, by way of the drive that its bootloader shows.

use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    thread::sleep,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use serialport::SerialPortType;

use crate::firmware::Built;

/// Opening its serial port at this rate restarts a running console into the bootloader.
const BOOTLOADER_BAUD: u32 = 1200;
const TIME_TO_MOUNT: Duration = Duration::from_secs(15);

pub fn flash(built: &Built) -> Result<()> {
    let mut drive = bootloader_among(&drives())?;
    if drive.is_none() && restart_running_console() {
        let start = Instant::now();
        while drive.is_none() && start.elapsed() < TIME_TO_MOUNT {
            sleep(Duration::from_millis(250));
            drive = bootloader_among(&drives())?;
        }
    }
    let Some(drive) = drive else {
        bail!(
            "no board was found. Hold BOOTSEL while you plug it in (on a PicoSystem, hold X while \
             you switch it on), open the drive RPI-RP2 when it appears, and run this again. \
             Or copy {} to that drive yourself.",
            built.uf2.display()
        );
    };
    copy(&built.uf2, &drive).with_context(|| format!("cannot write to {}", drive.display()))?;
    println!("Flashed by way of {}. The board restarts by itself.", drive.display());
    Ok(())
}

fn copy(uf2: &Path, drive: &Path) -> Result<()> {
    // Not `fs::copy`: the drive takes no permissions or extended attributes.
    let mut file = File::create(drive.join("gridcade.uf2"))?;
    file.write_all(&fs::read(uf2)?)?;
    // The board restarts on the last block, so the drive may be gone before it can answer.
    let _ = file.sync_all();
    Ok(())
}

/// Whether there was a console to ask.
fn restart_running_console() -> bool {
    let is_console = |port: &serialport::SerialPortInfo| match &port.port_type {
        SerialPortType::UsbPort(usb) => (usb.serial_number.as_ref())
            .is_some_and(|serial| serial.to_uppercase().starts_with("GRIDCADE")),
        _ => false,
    };
    let ports = serialport::available_ports().unwrap_or_default();
    let Some(port) = ports.into_iter().find(is_console) else { return false };
    eprintln!("Restarting the console on {} into its bootloader", port.port_name);
    // The port can vanish while it is being opened, so an error may yet mean success.
    if let Err(error) = serialport::new(&port.port_name, BOOTLOADER_BAUD).open() {
        eprintln!("note: {}: {error}", port.port_name);
    }
    true
}

/// Everywhere that a USB drive may be.
fn drives() -> Vec<PathBuf> {
    if cfg!(windows) {
        ('D'..='Z').map(|letter| format!("{letter}:\\").into()).collect()
    } else if let Ok(mounts) = fs::read_to_string("/proc/mounts") {
        fat_mounts(&mounts)
    } else {
        fs::read_dir("/Volumes").into_iter().flatten().flatten().map(|each| each.path()).collect()
    }
}

fn fat_mounts(mounts: &str) -> Vec<PathBuf> {
    let fat = |line: &str| match line.split(' ').collect::<Vec<_>>()[..] {
        [_, path, "vfat" | "msdos" | "9p" | "drvfs", ..] => Some(path.replace("\\040", " ").into()),
        _ => None,
    };
    mounts.lines().filter_map(fat).collect()
}

fn bootloader_among(drives: &[PathBuf]) -> Result<Option<PathBuf>> {
    let find = |board: &str| {
        drives.iter().find(|drive| {
            fs::read_to_string(drive.join("INFO_UF2.TXT")).is_ok_and(|info| info.contains(board))
        })
    };
    match (find("RPI-RP2"), find("RP2350")) {
        (None, Some(drive)) => bail!(
            "{} is a Pico 2 (RP2350), which cannot run this firmware. It needs the first Pico \
             (RP2040), whose drive is named RPI-RP2.",
            drive.display()
        ),
        (drive, _) => Ok(drive.cloned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drive(parent: &Path, board: &str) -> PathBuf {
        let path = parent.join(board);
        fs::create_dir(&path).unwrap();
        fs::write(path.join("INFO_UF2.TXT"), format!("UF2 Bootloader\nBoard-ID: {board}\n"))
            .unwrap();
        path
    }

    #[test]
    fn only_an_rp2040_is_flashed_and_a_pico_2_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let drives = ["SAMD21", "RP2350", "RPI-RP2"].map(|board| drive(folder.path(), board));
        assert_eq!(bootloader_among(&drives[..1]).unwrap(), None);
        assert!(bootloader_among(&drives[..2]).unwrap_err().to_string().contains("Pico 2"));
        assert_eq!(bootloader_among(&drives).unwrap().as_ref(), Some(&drives[2]));
    }

    #[test]
    fn mount_points_may_have_spaces() {
        let mounts = "/dev/sda1 / ext4 rw 0 0\n/dev/sdb1 /media/a\\040b/RPI-RP2 vfat rw 0 0\n";
        assert_eq!(fat_mounts(mounts), [PathBuf::from("/media/a b/RPI-RP2")]);
    }
}
