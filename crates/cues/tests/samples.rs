//! The files in `sfx/effects` are what the mix assumes. agb checks none of this.

use cues::{SAMPLE_PEAK, Sound};
use hound::{WavReader, WavSpec};

fn read(sound: Sound) -> (WavSpec, Vec<i32>) {
    let mut name = String::new();
    for letter in format!("{sound:?}").chars() {
        if letter.is_uppercase() && !name.is_empty() {
            name.push('_');
        }
        name.push(letter.to_ascii_lowercase());
    }
    let path = format!("{}/../../sfx/effects/{name}.wav", env!("CARGO_MANIFEST_DIR"));
    let file = WavReader::open(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    (file.spec(), file.into_samples().map(Result::unwrap).collect())
}

#[test]
fn every_file_has_the_format_and_the_peak_that_the_mix_expects() {
    for &sound in Sound::ALL {
        let (spec, samples) = read(sound);
        let format = (spec.channels, spec.bits_per_sample, spec.sample_rate);
        assert_eq!(format, (1, 8, sound.hertz()), "{sound:?}: channels, bits and sample rate");
        let peak = samples.iter().map(|sample| sample.abs()).max().unwrap();
        assert!((SAMPLE_PEAK / 2..=SAMPLE_PEAK).contains(&peak), "{sound:?} peaks at {peak}");
    }
}

#[test]
fn no_file_clicks_at_its_ends() {
    for &sound in Sound::ALL {
        let (_, samples) = read(sound);
        let (first, last) = (samples[0], samples[samples.len() - 1]);
        let mut steps: Vec<i32> = samples.windows(2).map(|two| (two[1] - two[0]).abs()).collect();
        steps.sort_unstable();
        if sound.loops() {
            let ordinary = steps[steps.len() * 95 / 100];
            assert!((first - last).abs() <= ordinary, "{sound:?} jumps from {last} to {first}");
        } else {
            assert!(first.abs() <= 1 && last.abs() <= 1, "{sound:?} runs from {first} to {last}");
        }
    }
}
