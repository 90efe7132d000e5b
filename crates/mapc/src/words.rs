//! Names and values as people type them: in any letter case, with stray spaces, or misspelt.

use std::collections::BTreeMap;

use tiled::PropertyValue;

use crate::error::{Result, bail};

/// The classes in `maps/boostball.tiled-project` that have members.
pub const PROJECT_CLASSES: [&str; 8] =
    ["arena", "terrain", "goal", "spawn", "drill", "round", "car", "throw"];

/// The spelling by which words are compared: `Left Wall` is `left_wall` is `leftwall`.
pub fn fold(word: &str) -> String {
    deunicode::deunicode(word)
        .to_lowercase()
        .replace(|c: char| c.is_whitespace() || c == '_' || c == '-', "")
}

/// `text` on one line, in the game's font, which is ASCII.
pub fn printable(text: &str) -> String {
    let ascii = deunicode::deunicode(text).replace(char::is_control, " ");
    ascii.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The known word that `word` is a spelling of.
pub fn find<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    known.iter().copied().find(|candidate| fold(candidate) == fold(word))
}

/// The known word that `word` looks like a slip for.
pub fn suggest<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let word = fold(word);
    let slips = known.iter().filter_map(|&name| Some((slip_size(&word, &fold(name))?, name)));
    slips.min().map(|(_, name)| name)
}

fn slip_size(word: &str, known: &str) -> Option<usize> {
    let allowed = if known.len() > 5 { 2 } else { 1 };
    if word.len() > known.len() * 2 {
        return None;
    }
    // Another first letter makes another word: `wall` is no slip for `ball`, nor `border` for `order`.
    let starts_alike = word.chars().next().is_some_and(|c| known.chars().take(2).any(|k| k == c));
    Some(strsim::osa_distance(word, known)).filter(|&edits| starts_alike && edits <= allowed)
}

/// The cure for a value that is not one of `known`.
pub fn offer(word: &str, known: &[&str]) -> String {
    match suggest(word, known) {
        Some(meant) => format!("Change it to `{meant}`"),
        None => format!("Use one of: {}", known.join(", ")),
    }
}

/// The custom properties that the game knows, of one map, tile or object.
pub struct Properties<'a> {
    place: &'a str,
    values: BTreeMap<&'static str, String>,
    /// The names of the author's own.
    pub others: Vec<&'a str>,
}

impl<'a> Properties<'a> {
    /// Refuses misspellings of the `known` names. Any other property is the author's own.
    pub fn read(
        given: &'a tiled::Properties,
        known: &[&'static str],
        place: &'a str,
    ) -> Result<Self> {
        let given: BTreeMap<_, _> = given.iter().collect();
        let (mut values, mut others) = (BTreeMap::new(), Vec::new());
        for (name, value) in given {
            if let Some(known) = find(name, known) {
                if values.insert(known, text_of(value)).is_some_and(|old| old != text_of(value)) {
                    bail!(place, "`{known}` is set twice, to different values", "Remove one");
                }
            } else if let Some(meant) = suggest(name, known) {
                bail!(
                    place,
                    "there is no property `{name}`",
                    "Rename it `{meant}`, or if it is your own, something less alike"
                );
            } else {
                others.push(name.as_str());
            }
        }
        Ok(Self { place, values, others })
    }

    /// A property's value, unless it is absent or blank.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str).filter(|value| !value.is_empty())
    }

    pub fn flag(&self, name: &str) -> Result<bool> {
        match self.values.get(name).map(|value| fold(value)).as_deref() {
            Some("true" | "1" | "yes") => Ok(true),
            Some("false" | "0" | "no") | None => Ok(false),
            Some(value) => bail!(
                self.place,
                "`{name}` is \"{value}\", which is neither true nor false",
                "Make it a bool property"
            ),
        }
    }

    pub fn integer(&self, name: &str) -> Result<Option<i32>> {
        let Some(value) = self.text(name) else { return Ok(None) };
        let Ok(number) = value.parse() else {
            bail!(self.place, "`{name}` is \"{value}\", not a whole number", "Make it an int");
        };
        Ok(Some(number))
    }

    pub fn choice<T: Copy>(&self, name: &str, options: &[(&str, T)]) -> Result<Option<T>> {
        let Some(value) = self.text(name) else { return Ok(None) };
        let Some(&(_, chosen)) = options.iter().find(|(word, _)| fold(word) == fold(value)) else {
            let cure = offer(value, &options.iter().map(|&(word, _)| word).collect::<Vec<_>>());
            bail!(self.place, "there is no {name} `{value}`", "{cure}");
        };
        Ok(Some(chosen))
    }
}

/// Every property is a string by the time that it is read: see `source::schema`.
fn text_of(value: &PropertyValue) -> String {
    match value {
        PropertyValue::StringValue(text) => text.trim().to_owned(),
        _ => String::new(),
    }
}
