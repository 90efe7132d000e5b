//! Finds and reads files, wherever and however they were saved.

use std::fs;
use std::path::{Path, PathBuf};

use super::element::Element;
use super::{json, xml};
use crate::error::{Error, Result, bail};

/// For a map with its tilesets and templates. The largest map, in the wordiest form, is a tenth of it.
const MOST_MEGABYTES: u64 = 8;

/// Keeps track of the files that one map is made from.
#[derive(Default)]
pub struct Files {
    pub paths: Vec<PathBuf>,
    pub warnings: Vec<String>,
    bytes_read: u64,
}

impl Files {
    /// The file that `wanted` means. `what` and `place` say what refers to it.
    pub fn locate(&mut self, wanted: &Path, what: &str, place: &str) -> Result<PathBuf> {
        let shown = wanted.display();
        let Some(path) = respelt(wanted).filter(|path| path.is_file()) else {
            bail!(
                place,
                "the {what} {shown} is missing",
                "Put it there, or open the map in Tiled, which asks where it is now"
            );
        };
        if !self.paths.contains(&path) {
            if path != wanted {
                self.warnings.push(format!("{place}: {shown} is taken to be {}", path.display()));
            }
            self.paths.push(path.clone());
        }
        Ok(path)
    }

    /// Parses a file whose root must be a `kind`: map, tileset or template. What it holds decides
    /// between XML and JSON, whatever its extension.
    pub(super) fn parse(&mut self, path: &Path, kind: &str) -> Result<Element> {
        let root = self.text(path).and_then(|text| match text.trim_start().chars().next() {
            Some('<') => xml::parse(&text),
            Some('{') => json::parse(&text, kind),
            None => bail!("file", "it is empty", "Save the {kind} from Tiled again"),
            _ => bail!("file", "it is neither XML nor JSON", "Give a {kind} saved by Tiled"),
        });
        let root = root.and_then(|root| match &root.tag {
            tag if tag == kind => Ok(root),
            tag => bail!("file", "it holds a {tag}, not a {kind}", "Give a {kind} saved by Tiled"),
        });
        root.map_err(|error| error.in_file(path))
    }

    pub(super) fn text(&mut self, path: &Path) -> Result<String> {
        let unreadable =
            |why| Error::new("file", format!("it cannot be read: {why}"), "Check the path");
        let metadata = path.metadata().map_err(unreadable)?;
        if !metadata.is_file() {
            bail!("file", "it is a folder or a device", "Give a file saved by Tiled");
        }
        self.bytes_read += metadata.len();
        if self.bytes_read > MOST_MEGABYTES << 20 {
            let grid = sim::arena::GRID;
            bail!(
                "file",
                "it is too large: the limit is {MOST_MEGABYTES} MB for a map with its tilesets",
                "Resize the map to {grid}x{grid} cells or fewer, and delete spare layers"
            );
        }
        fs::read(path).map(decode).map_err(unreadable)
    }
}

/// Windows and macOS take no notice of letter case, and macOS writes accents as separate characters,
/// so a path that worked there may be spelt differently here. Only a sole candidate is taken.
fn respelt(wanted: &Path) -> Option<PathBuf> {
    if wanted.as_os_str().is_empty() || wanted.exists() {
        return Some(wanted.to_owned());
    }
    let plain =
        |name: &std::ffi::OsStr| deunicode::deunicode(&name.to_string_lossy()).to_lowercase();
    let folder = respelt(wanted.parent().filter(|it| it.components().count() < 64)?)?;
    let Some(name) = wanted.file_name() else { return Some(folder.join("..")) };
    if folder.join(name).exists() {
        return Some(folder.join(name));
    }
    let names = folder.join(".").read_dir().ok()?.flatten().map(|entry| entry.file_name());
    match &names.filter(|it| plain(it) == plain(name)).collect::<Vec<_>>()[..] {
        [only] => Some(folder.join(only)),
        _ => None,
    }
}

/// Tiled writes UTF-8. Windows editors add a byte order mark, or save UTF-16 or Latin-1.
fn decode(bytes: Vec<u8>) -> String {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&rest.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    match &bytes[..] {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest).into_owned(),
        _ => String::from_utf8(bytes)
            .unwrap_or_else(|latin| latin.into_bytes().into_iter().map(char::from).collect()),
    }
}
