//! Brings the many ways of saying a thing down to one: templates, classes, properties and cells.

use std::path::Path;

use super::element::Element;
use super::{Files, cells, schema, xml};
use crate::error::Result;
use crate::words::{self, PROJECT_CLASSES};

/// Belongs to the last tileset, whichever that is.
const LAST_GID: u32 = 0x0fff_ffff;

pub struct Mender<'a> {
    pub files: &'a mut Files,
    pub cells: cells::Decoder,
}

impl Mender<'_> {
    /// The map or tileset that was read from `path`, as the `tiled` crate likes it.
    pub fn plain_tmx(&mut self, mut root: Element, path: &Path) -> Result<String> {
        self.mend(&mut root, path, true)
            .and_then(|()| schema::conform(&mut root))
            .map_err(|error| error.in_file(path))?;
        Ok(xml::write(&root))
    }

    fn mend(&mut self, element: &mut Element, file: &Path, visible: bool) -> Result<()> {
        let visible = visible && element.flag("visible")?.unwrap_or(true);
        unify_class(element);
        match element.tag.as_str() {
            "layer" if visible => self.cells.rewrite(element)?,
            "layer" => element.children.clear(),
            "object" => self.apply_template(element, file)?,
            _ => {}
        }
        flatten_properties(element);
        element.children.iter_mut().try_for_each(|child| self.mend(child, file, visible))
    }

    /// Fills in from its template whatever the object does not say itself.
    fn apply_template(&mut self, object: &mut Element, file: &Path) -> Result<()> {
        if let Some(wanted) = object.source_beside(file, "template") {
            let path = self.files.locate(&wanted, "template", &object.place())?;
            let model = self.template(&path).map_err(|error| error.in_file(&path))?;
            for (name, value) in model.attributes {
                if object.get(&name).is_none() {
                    object.set(&name, value);
                }
            }
            // Later shapes and properties win.
            object.children.splice(..0, model.children);
        }
        // It matters only that it is a tile, and a template counts GIDs in a tileset of its own.
        if object.get("gid").is_some() {
            object.set("gid", LAST_GID);
        }
        Ok(())
    }

    fn template(&mut self, path: &Path) -> Result<Element> {
        let mut template = self.files.parse(path, "template")?;
        let model = template.take("object").pop();
        let mut model = model.ok_or_else(|| template.damaged("it has no object".into()))?;
        unify_class(&mut model);
        flatten_properties(&mut model);
        schema::conform(&mut model)?;
        Ok(model)
    }
}

/// Tiled 1.9 alone wrote `class` for `type`.
fn unify_class(element: &mut Element) {
    if let Some(class) = element.get("class").map(str::to_owned) {
        element.set("type", class);
    }
}

/// Leaves one list of properties, each with its value in an attribute.
fn flatten_properties(element: &mut Element) {
    let mut flat = Element::new("properties", &element.origin);
    for mut property in element.take("properties").into_iter().flat_map(|list| list.children) {
        // One of the project's classes, used as the type of a property, counts for its members.
        if words::find(property.get("propertytype").unwrap_or_default(), &PROJECT_CLASSES).is_some()
        {
            flat.children.extend(property.children.into_iter().flat_map(|list| list.children));
            continue;
        }
        if property.get("value").is_none() {
            property.set("value", property.text.clone());
        }
        flat.children.push(property);
    }
    if !flat.children.is_empty() {
        element.children.push(flat);
    }
}
