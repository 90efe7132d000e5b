//! What screens are made of: a page of moving pieces, each a picture or a panel; the menus that
//! several screens have; and the dimmer behind them.

pub(crate) mod banner;
pub(crate) mod cars;
pub(crate) mod choices;
pub mod common;
pub(crate) mod face;
pub(crate) mod feats;
pub(crate) mod frame;
pub(crate) mod keys;
pub(crate) mod list;
pub(crate) mod look;
pub(crate) mod menu;
pub(crate) mod notices;
pub(crate) mod page;
pub mod panel;
pub mod text;
pub(crate) mod widget;
pub(crate) mod wrap;
