//! `cartridge ELF ROM`: writes the cartridge image of a console build.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, bail};

fn main() -> Result<()> {
    let paths: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [from, to] = paths.as_slice() else { bail!("usage: cartridge ELF ROM") };

    let elf = fs::read(from).with_context(|| format!("cannot read {}", from.display()))?;
    let rom = cartridge::pack(&elf)?;
    if let Some(folder) = to.parent() {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    fs::write(to, &rom).with_context(|| format!("cannot write {}", to.display()))?;
    println!("wrote {} ({} KB)", to.display(), rom.len() / 1024);
    Ok(())
}
