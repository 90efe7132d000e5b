#![no_std]
#![no_main]

use boostball::{Console, arenas, hardware};

#[agb::entry]
fn main(mut gba: agb::Gba) -> ! {
    let mut console = Console::new(&mut gba, arenas::BOOT_ARENA);
    loop {
        console.frame(hardware::held_buttons());
    }
}
