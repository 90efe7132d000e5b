//! From the choice of a cup, through its table, to the podium and the ending.

mod cups;
mod ending;
mod face_off;
mod podium;
mod standings;

use save::Medal;

pub use self::cups::Cups;
pub use self::ending::Ending;
pub use self::face_off::Final;
pub use self::podium::Podium;
pub use self::standings::Standings;
use crate::paint::Coat;
use crate::paint::art::TROPHY;
use crate::widgets::widget::Widget;

/// A trophy in its metal, or the shadow of one still to be won.
fn trophy(medal: Option<Medal>) -> Widget {
    static SHADOW: Coat = Coat::over_orange([0x202860, 0x384890, 0x4858a0, 0x6878c0]);
    static METALS: [Coat; 3] = [
        Coat::over_orange([0x783018, 0xa85828, 0xd08048, 0xf0b888]),
        Coat::over_orange([0x606890, 0x98a0c0, 0xc8d0e8, 0xf0f8f8]),
        Coat::ORANGE,
    ];
    Widget::Picture(TROPHY, Some(medal.map_or(&SHADOW, |medal| &METALS[medal as usize])))
}
