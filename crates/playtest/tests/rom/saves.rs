//! The ROM and its save chip. `crates/save` has the tests of power cuts and damage.

use anyhow::{Result, bail};
use emu::{Console, Program};
use playtest::tour::EARN_MEDAL;
use playtest::{Game, VETERAN, release};
use save::{CHIP_BYTES, Found, Progress, Store};

fn progress(save: &[u8]) -> Result<Progress> {
    match Store::open(&mut save.to_vec()).1 {
        Found::Saved(progress) => Ok(progress),
        other => bail!("the chip holds {other:?}"),
    }
}

/// From the title, sets an option and leaves the screen.
fn set_option(game: &mut Game, item: &str, value: &str) -> Result<()> {
    game.open("a", "menu")?;
    game.enter("options")?;
    game.choose(item, value)?;
    game.play("tap b; wait 30")
}

#[test]
fn a_save_loads_and_is_kept_whatever_size_its_file_is_padded_to() -> Result<()> {
    for (kilobytes, padding) in [(32, 0), (64, 0), (64, 0xFF), (128, 0), (128, 0xFF)] {
        let mut file = VETERAN.to_vec();
        file.resize(kilobytes * 1024, padding);
        let mut game = Game::with_save(&file)?;
        set_option(&mut game, "effects", "25")?;
        let mut expected = progress(VETERAN)?;
        expected.options.insert("effects".into(), "25".into());
        assert_eq!(progress(&game.console.save())?, expected, "{kilobytes} KB");
    }
    Ok(())
}

#[test]
fn blank_zeroed_random_and_other_games_saves_boot_and_take_a_save() -> Result<()> {
    let mut chance = sim::math::Rng::new(1);
    let random = (0..CHIP_BYTES).map(|_| chance.bits() as u8).collect();
    let other_game = b"ANOTHER GAME\x01\0\0\0".repeat(CHIP_BYTES / 16);
    for save in [vec![0xFF; CHIP_BYTES], vec![0; CHIP_BYTES], random, other_game] {
        let mut game = Game::with_save(&save)?;
        assert!(game.console.save() == save, "booting changed the chip");
        set_option(&mut game, "music", "0")?;
        assert_eq!(progress(&game.console.save())?.options["music"], "0");
    }
    Ok(())
}

#[test]
fn a_save_beyond_repair_is_left_alone_by_a_player_who_only_presses_a() -> Result<()> {
    let mut save = VETERAN.to_vec();
    [40, CHIP_BYTES / 2 + 50].into_iter().for_each(|address| save[address] ^= 4);
    let mut game = Game { console: Console::with_save(&release()?, &save)? };
    game.play(r#"wait "screen confirm" 300"#)?;
    game.open("a", "title")?;
    set_option(&mut game, "music", "0")?;
    assert!(game.console.save() == save && game.said("saved").is_empty());
    Ok(())
}

#[test]
fn without_a_save_chip_three_presses_of_a_still_start_a_match() -> Result<()> {
    // mGBA gives a game whose code starts with F an EEPROM, and nothing where SRAM would be.
    let mut rom = release()?.rom().to_vec();
    rom[0xAC] = b'F';
    let mut game = Game { console: Console::new(&Program::from_bytes(rom)?)? };
    game.play(r#"wait "screen title" 300; tap a; wait 20; tap a; wait 20; tap right; tap a"#)?;
    game.play(r#"wait "kickoff" 600"#)?;
    assert_eq!(game.said("screen"), ["title", "menu", "setup", "match"]);
    assert!(game.said("saved").is_empty());
    Ok(())
}

/// Each kind of write, with a full save, and on the way every screen of the league.
#[test]
fn saving_drops_no_frame() -> Result<()> {
    let mut game = Game::with_save(VETERAN)?;
    let start = game.frame();
    game.open("a", "menu")?;
    for item in ["options", "garage", "play"] {
        game.enter(item)?;
        game.play(r#"tap right; wait 20; tap b; wait "saved" 30; wait 20"#)?;
    }
    game.enter("league")?;
    game.move_to("crown")?;
    game.open("a", "table")?;
    game.open("a", "podium")?;
    game.play(r#"wait 60; tap a; wait "saved" 30; wait 400; tap a; wait 60"#)?;
    game.open("a", "title")?;
    game.open("a", "menu")?;
    game.enter("league")?;
    game.open("a", "table")?;
    game.play(r#"wait 30; tap a; wait "final" 30000; wait "saved" 150; wait 60"#)?;
    game.open("a", "table")?;
    let dropped = (start..game.frame()).filter(|&frame| game.console.frames()[frame].dropped());
    assert_eq!(dropped.collect::<Vec<_>>(), [0; 0]);
    assert_eq!(game.said("saved").len(), 5);
    Ok(())
}

#[test]
fn saved_options_reach_the_speaker_and_the_screen() -> Result<()> {
    let measure = |save: &[u8]| -> Result<(u16, u64)> {
        let (mut game, mut loudest) = (Game::with_save(save)?, 0);
        game.watch("wait 90", |console| {
            let samples = console.sound().as_flattened().iter();
            loudest = samples.fold(loudest, |loudest, sample| loudest.max(sample.unsigned_abs()));
        })?;
        Ok((loudest, game.console.picture().iter().map(|&it| u64::from(it)).sum()))
    };
    let mut game = Game::at_menu()?;
    game.enter("options")?;
    game.choose("music", "0")?;
    game.choose("palette", "bright")?;
    game.play(r#"tap b; wait "saved" 30"#)?;
    let (usual, changed) = (measure(&[])?, measure(&game.console.save())?);
    assert!(usual.0 > 2000 && changed.0 == 0, "peaks of {} and {}", usual.0, changed.0);
    assert!(changed.1 > usual.1 + usual.1 / 50, "light of {} and {}", usual.1, changed.1);
    Ok(())
}

/// A late change of buffers would play whatever lies behind the old one. Buffers, frames and
/// parallax bands take some 640 frames to meet in every way, and a slow cartridge makes it likelier.
#[test]
fn with_both_volumes_off_nothing_clicks() -> Result<()> {
    let mut game = Game::at_menu()?;
    game.enter("options")?;
    game.choose("music", "0")?;
    game.choose("effects", "0")?;
    game.play(r#"tap b; wait "saved" 30; tap b; wait 120"#)?;
    playtest::slow_down(&mut game.console);
    let mut clicks = Vec::new();
    game.watch("wait 1400", |console| {
        if console.sound().as_flattened().iter().any(|sample| sample.unsigned_abs() > 300) {
            clicks.push(console.frames().len());
        }
    })?;
    assert_eq!(clicks, [0; 0]);
    Ok(())
}

#[test]
fn a_medal_and_an_option_are_found_after_a_restart() -> Result<()> {
    let mut game = Game::at_title()?;
    set_option(&mut game, "camera", "fixed")?;
    game.enter("drills")?;
    game.play(&format!(r#"tap right; tap a; {EARN_MEDAL}; wait "saved" 120"#))?;
    let save = game.console.save();
    assert!(progress(&save)?.drills["open-goal"].medal.is_some(), "{:?}", game.last("medal"));

    // The first medal earns a paint, so the game has found it if that paint stays on.
    for (save, camera, paint) in
        [(&save[..], "camera=fixed", "paint=lagoon"), (&[], "camera=zoom", "paint=midnight")]
    {
        let mut game = Game::with_save(save)?;
        game.open("a", "menu")?;
        game.enter("options")?;
        game.move_to("camera")?;
        assert_eq!(game.last("focus")?, camera);
        game.open("b", "menu")?;
        game.enter("garage")?;
        game.choose("paint", "lagoon")?;
        game.play("tap down; tap up")?;
        assert_eq!(game.last("focus")?, paint);
    }
    Ok(())
}
