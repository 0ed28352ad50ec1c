//! The core's own source, for the tests that nothing in it can escape.

use std::{
    fs,
    path::Path,
    string::{String, ToString},
    vec::Vec,
};

pub struct Source {
    /// From `src`, with `/` between its parts.
    pub path: String,
    /// Without its comments and its tests.
    pub code: String,
}

/// Every file that is built for a board.
pub fn sources() -> Vec<Source> {
    sources_in("")
}

fn sources_in(folder: &str) -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut sources = Vec::new();
    for entry in fs::read_dir(root.join(folder)).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let path = folder.to_string() + &name;
        if name.starts_with("test") || name == "training" {
            continue;
        } else if root.join(&path).is_dir() {
            sources.extend(sources_in(&(path + "/")));
        } else if name.ends_with(".rs") {
            let text = fs::read_to_string(root.join(&path)).unwrap();
            let lines = text.lines().take_while(|line| *line != "mod tests {");
            let code: Vec<_> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
            sources.push(Source { path, code: code.join("\n") });
        }
    }
    sources
}
