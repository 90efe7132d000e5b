use std::path::Path;

fn main() {
    let out_dir = std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    if let Err(error) = artc::generate(Path::new("../../gfx"), Path::new(&out_dir)) {
        eprintln!("{error:#}");
        std::process::exit(1);
    }
}
