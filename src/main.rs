#![no_std]
#![no_main]

#[agb::entry]
fn main(mut gba: agb::Gba) -> ! {
    let mut graphics = gba.graphics.get();
    loop {
        graphics.frame().commit();
    }
}
