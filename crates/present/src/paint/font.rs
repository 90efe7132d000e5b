//! Letters, and how wide they are.

use super::Bitmap;

pub struct Glyph {
    pub bitmap: Bitmap,
    /// Zero for a letter that the font lacks.
    pub advance: i32,
}

/// A proportional, outlined font.
pub struct Font {
    pub height: i32,
    /// ASCII, from the space on.
    pub glyphs: [Glyph; 96],
}

impl Font {
    /// A missing letter is shown by its capital, or else by a question mark.
    pub fn glyph(&self, letter: u8) -> &Glyph {
        self.find(letter).unwrap_or(&self.glyphs[usize::from(b'?' - b' ')])
    }

    fn find(&self, letter: u8) -> Option<&Glyph> {
        let exactly = |letter: u8| {
            let glyph = self.glyphs.get(usize::from(letter.wrapping_sub(b' ')));
            glyph.filter(|glyph| glyph.advance > 0)
        };
        exactly(letter).or_else(|| exactly(letter.to_ascii_uppercase()))
    }

    #[cfg(test)]
    pub fn has_all_of(&self, text: &str) -> bool {
        text.bytes().all(|letter| self.find(letter).is_some())
    }

    /// With the outline.
    pub fn width(&self, text: &str) -> i32 {
        text.bytes().map(|letter| self.glyph(letter).advance).sum::<i32>() + 1
    }

    /// As much of the start of `text` as fits in `room` pixels.
    pub fn shorten<'a>(&self, mut text: &'a str, room: i32) -> &'a str {
        while self.width(text) > room
            && let Some((last, _)) = text.char_indices().next_back()
        {
            text = &text[..last];
        }
        text
    }
}
