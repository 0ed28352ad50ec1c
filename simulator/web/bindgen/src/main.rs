//! Writes the JavaScript and the types that go with a WebAssembly module.
//!
//! This is apart from xtask because it is slow to compile, and only the page needs it.

use std::{env, mem};

use anyhow::{Result, bail};
use walrus::{ConstExpr, DataKind, Module, ir::Value};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, module, folder] = &env::args_os().collect::<Vec<_>>()[..] else {
        bail!("usage: gridcade-bindgen MODULE FOLDER");
    };
    let mut output = Bindgen::new()
        .input_path(module)
        .out_name("gridcade")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    drop_legacy_encodings(output.wasm_mut())?;
    output.emit(folder)
}

/// Leaves out encoding_rs's tables for Chinese, Japanese, Korean and the old code pages, which
/// would be a seventh of the page. gridcade decodes only UTF-8 and UTF-16, which use none of
/// them, but the crate picks its decoder at run time, so the linker cannot know that.
///
/// The module comes with a data segment for each static, and leaves with one for all.
fn drop_legacy_encodings(module: &mut Module) -> Result<()> {
    let mut kept = Vec::new();
    for segment in module.data.iter().map(|segment| segment.id()).collect::<Vec<_>>() {
        let data = module.data.get_mut(segment);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(address)), .. } = data.kind
        else {
            bail!("a data segment has no fixed address");
        };
        // This is `encoding_rs::data` in either scheme of mangling.
        if !data.name.as_ref().is_some_and(|name| name.contains("encoding_rs4data")) {
            kept.push((address, mem::take(&mut data.value)));
        }
        module.data.delete(segment);
    }

    kept.sort();
    let (start, mut bytes) = (kept.first().map_or(0, |&(address, _)| address), Vec::new());
    for (address, value) in kept {
        bytes.resize((address - start) as usize, 0);
        bytes.extend(value);
    }
    let (memory, offset) = (module.get_memory_id()?, ConstExpr::Value(Value::I32(start)));
    module.data.add(DataKind::Active { memory, offset }, bytes);
    Ok(())
}
