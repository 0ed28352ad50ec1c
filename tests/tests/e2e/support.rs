//! Running `gridcade` in a folder of its own.

use std::{
    fs,
    io::Cursor,
    path::{Path, PathBuf},
    process::Output,
};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

/// A path in the repository, such as `tests/data/maps`.
pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// An empty working folder, which is also the program's home, with no display.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridcade-under-test"));
        command.args(arguments).current_dir(self.0.path());
        command.env("HOME", self.0.path()).env("XDG_DATA_HOME", self.0.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    /// Standard output of a call that must succeed.
    #[track_caller]
    pub fn output(&self, arguments: &[&str]) -> String {
        String::from_utf8(self.finish(arguments, 0).stdout).unwrap()
    }

    /// Standard error of a call that must end with `code`.
    #[track_caller]
    pub fn messages(&self, arguments: &[&str], code: i32) -> String {
        String::from_utf8(self.finish(arguments, code).stderr).unwrap()
    }

    /// Each line of standard output, as JSON.
    #[track_caller]
    pub fn json_lines(&self, arguments: &[&str]) -> Vec<Value> {
        self.output(arguments).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// What `run --state` prints after `script`.
    #[track_caller]
    pub fn state_after(&self, script: &str) -> Value {
        self.write("script.txt", script).json_lines(&["run", "script.txt", "--state"]).remove(0)
    }

    #[track_caller]
    fn finish(&self, arguments: &[&str], code: i32) -> Output {
        self.command(arguments).assert().code(code).get_output().clone()
    }
}

/// Checks that `text` has each of `parts`.
#[track_caller]
pub fn assert_mentions(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "expected {part:?} in:\n{text}");
    }
}

/// The RGB bytes of a picture of the screen.
#[track_caller]
pub fn screen_pixels(file: &[u8]) -> Vec<u8> {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut pixels).unwrap();
    assert_eq!((info.width, info.height), (240, 240));
    assert_eq!((info.color_type, info.bit_depth), (png::ColorType::Rgb, png::BitDepth::Eight));
    pixels
}
