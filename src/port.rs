//! Checked access to the hardware's registers and to video memory.

use core::ops::Range;

/// A value in video memory or a register, which must be read and written whole.
#[derive(Clone, Copy)]
pub struct Port<T = u16>(*mut T);

impl<T: Copy> Port<T> {
    /// The register that lies `offset` bytes after the first.
    pub const fn register(offset: usize) -> Self {
        assert!(offset + size_of::<T>() <= 0x400 && offset.is_multiple_of(align_of::<T>()));
        Self((0x0400_0000 + offset) as *mut T)
    }

    #[inline(always)]
    pub fn get(self) -> T {
        // SAFETY: every port is an aligned hardware address that no Rust value occupies.
        unsafe { self.0.read_volatile() }
    }

    #[inline(always)]
    pub fn set(self, value: T) {
        // SAFETY: as above.
        unsafe { self.0.write_volatile(value) }
    }

    /// Sets it, and gives what it was.
    pub fn replace(self, value: T) -> T {
        let before = self.get();
        self.set(value);
        before
    }
}

/// A stretch of video memory.
pub struct Region(Range<usize>);

impl Region {
    pub const fn new(addresses: Range<usize>) -> Self {
        assert!(0x0500_0000 <= addresses.start && addresses.end <= 0x0700_0400);
        Self(addresses)
    }

    pub const fn start(&self) -> usize {
        self.0.start
    }

    /// The `T` that starts `offset` bytes in.
    #[inline(always)]
    pub fn port<T: Copy>(&self, offset: usize) -> Port<T> {
        assert!(self.0.start + offset + size_of::<T>() <= self.0.end);
        assert!(offset & (align_of::<T>() - 1) == 0);
        Port((self.0.start + offset) as *mut T)
    }

    /// Copies one tile's eight `words` to `offset` bytes in.
    #[inline(always)]
    pub fn set_tile(&self, offset: usize, words: &[u32]) {
        let first = self.port::<[u32; 8]>(offset).0.cast::<u32>();
        for (index, &word) in words[..8].iter().enumerate() {
            Port(first.wrapping_add(index)).set(word);
        }
    }

    /// Copies `data` to `offset` bytes in. It must be whole, aligned words: video memory ignores
    /// or doubles single bytes.
    pub fn copy<T: Copy>(&self, offset: usize, data: &[T]) {
        let (source, bytes) = (data.as_ptr(), size_of_val(data));
        assert!(
            offset + bytes <= self.0.len() && (offset | bytes | source.addr()).is_multiple_of(4)
        );
        let target = (self.0.start + offset) as *mut u32;
        // SAFETY: both sides were just checked to be aligned and in bounds.
        unsafe { target.copy_from_nonoverlapping(source.cast(), bytes / 4) }
    }
}
