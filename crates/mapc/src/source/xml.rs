//! Between XML and [`Element`]s.

use quick_xml::Reader;
use quick_xml::escape::escape;
use quick_xml::events::{BytesStart, Event};

use super::element::{Element, SAVE_AGAIN};
use crate::error::{Error, Result, bail};

/// Keeps everything that walks the tree well within its stack.
const DEEPEST: usize = 64;

pub fn parse(text: &str) -> Result<Element> {
    let mut reader = Reader::from_str(text);
    reader.expand_empty_elements(true);
    let (mut open, mut line) = (Vec::<Element>::new(), 1);
    loop {
        let (origin, start) = (format!("line {line}"), reader.buffer_position());
        let broken = |why| Error::new(&origin, format!("the XML is broken: {why}"), SAVE_AGAIN);
        match (reader.read_event().map_err(broken)?, open.last_mut()) {
            (Event::Start(tag), _) => open.push(element(&tag, &origin).map_err(broken)?),
            (Event::Text(text), Some(inner)) => inner.text += &text.unescape().map_err(broken)?,
            (Event::CData(text), Some(inner)) => inner.text += &String::from_utf8_lossy(&text),
            (Event::End(_), _) => {
                let closed = open.pop().unwrap_or_default();
                let Some(outer) = open.last_mut() else { return Ok(closed) };
                outer.children.push(closed);
            }
            (Event::Eof, _) => bail!(origin, "the file is cut short", "{SAVE_AGAIN}"),
            _ => {}
        }
        if open.len() > DEEPEST {
            bail!(origin, "groups are nested more than {DEEPEST} deep", "Use fewer");
        }
        let read = text.as_bytes().get(start..reader.buffer_position()).unwrap_or_default();
        line += read.iter().filter(|&&byte| byte == b'\n').count();
    }
}

fn element(tag: &BytesStart, origin: &str) -> quick_xml::Result<Element> {
    let mut element = Element::new(&String::from_utf8_lossy(tag.local_name().as_ref()), origin);
    for attribute in tag.attributes() {
        let attribute = attribute?;
        element.set(&String::from_utf8_lossy(attribute.key.as_ref()), attribute.unescape_value()?);
    }
    Ok(element)
}

pub fn write(element: &Element) -> String {
    let Element { tag, attributes, children, text, .. } = element;
    let attribute = |(name, value): (&String, &String)| format!(" {name}=\"{}\"", escape(value));
    let attributes: String = attributes.iter().map(attribute).collect();
    let children: String = children.iter().map(write).collect();
    // The `tiled` crate takes the end tag of `<tileset source="..."></tileset>` for the map's.
    if children.is_empty() && text.is_empty() {
        return format!("<{tag}{attributes}/>");
    }
    format!("<{tag}{attributes}>{}{children}</{tag}>", escape(text))
}
