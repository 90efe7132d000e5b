//! Anything that a page can show, as a small value.
//!
//! A page lists its widgets anew each frame. The ROM paints one only when it differs from the last.

use super::panel::Panel;
use crate::paint::{Coat, Palette, Picture, art};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Widget {
    /// Keeps the place in a page's list of something that is not showing.
    Blank,
    /// In its own colours, or in those of a coat of paint.
    Picture(&'static Picture, Option<&'static Coat>),
    /// In a coat of paint, and another for its wheels.
    Car(&'static Picture, [&'static Coat; 2]),
    Panel(Panel),
}

impl Widget {
    /// Width and height in pixels: whole tiles.
    #[inline]
    pub fn size(&self) -> (i32, i32) {
        match self {
            Self::Blank => (0, 0),
            Self::Picture(picture, _) | Self::Car(picture, _) => picture.size,
            Self::Panel(panel) => panel.size(),
        }
    }

    #[inline(always)]
    pub fn picture(&self) -> Option<&'static Picture> {
        match *self {
            Self::Picture(picture, _) | Self::Car(picture, _) => Some(picture),
            _ => None,
        }
    }

    /// Its colours, unless they are the interface's own.
    pub fn palette(&self) -> Option<Palette> {
        match *self {
            Self::Picture(picture, None) if core::ptr::eq(picture.palette, &art::PALETTE) => None,
            Self::Picture(picture, None) => Some(*picture.palette),
            Self::Picture(picture, Some(coat)) => Some(picture.palette.map(|it| coat.over(it))),
            Self::Car(picture, [coat, rims]) => {
                Some(picture.palette.map(|it| rims.over(coat.over(it))))
            }
            Self::Blank | Self::Panel(_) => None,
        }
    }

    #[inline(always)]
    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Blank)
    }
}

impl From<Panel> for Widget {
    #[inline(always)]
    fn from(panel: Panel) -> Self {
        Self::Panel(panel)
    }
}

impl From<&'static Picture> for Widget {
    #[inline(always)]
    fn from(picture: &'static Picture) -> Self {
        Self::Picture(picture, None)
    }
}

impl<T: Into<Widget>> From<Option<T>> for Widget {
    #[inline(always)]
    fn from(shown: Option<T>) -> Self {
        shown.map_or(Self::Blank, T::into)
    }
}

#[cfg(test)]
impl Widget {
    pub(crate) fn lines(&self) -> Vec<String> {
        if let Self::Panel(panel) = self { panel.lines() } else { Vec::new() }
    }

    pub(crate) fn has_layout(&self, layout: &super::panel::Layout) -> bool {
        matches!(self, Self::Panel(panel) if panel.has_layout(layout))
    }
}
