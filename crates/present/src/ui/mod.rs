//! What screens are made of: pages of moving pieces, menus, banners, notices and the veil.

pub mod banner;
pub mod look;
pub mod menu;
pub mod notices;
pub mod page;
pub mod rows;
