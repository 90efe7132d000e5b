//! The Tiled project offers only what the compiler accepts.

use serde_json::Value;

use crate::arenas::maps_folder;
use crate::sample::Sample;

fn read(name: &str) -> String {
    std::fs::read_to_string(maps_folder().join(name)).unwrap()
}

fn custom_types() -> Vec<Value> {
    let project: Value = serde_json::from_str(&read("boostball.tiled-project")).unwrap();
    project["propertyTypes"].as_array().unwrap().clone()
}

/// An enum's values, or the names of a class's members.
fn words_of(name: &str) -> Vec<String> {
    let custom = custom_types().into_iter().find(|it| it["name"] == name).unwrap();
    let items = custom["values"].as_array().or(custom["members"].as_array()).unwrap();
    items.iter().map(|it| it.as_str().or(it["name"].as_str()).unwrap().to_owned()).collect()
}

#[test]
fn its_choices_are_the_compilers() {
    let offered = |sample: &Sample| sample.compile().unwrap_err().cure;
    let listed = |words: &[String]| format!("Use one of: {}", words.join(", "));
    assert_eq!(offered(Sample::new().edit("football", "?")), listed(&words_of("mode")));
    assert_eq!(offered(Sample::new().edit_tileset("bouncy", "?")), listed(&words_of("material")));
    // Tiled saves no member that is left at its default, so the default must not look like a team.
    let teams = words_of("team");
    assert_eq!(offered(Sample::new().edit("blue", &teams[0])), listed(&teams[1..]));
}

#[test]
fn so_are_its_choices_for_drills() {
    for (name, value) in [("group", "\"saving\""), ("aim", "\"save\""), ("measure", "\"time\"")] {
        let mut words = words_of(name);
        words.retain(|it| it != "unset");
        assert_eq!(
            crate::drills::mistake(value, "\"?\"").cure,
            format!("Use one of: {}", words.join(", "))
        );
    }
}

#[test]
fn each_of_its_themes_exists() {
    for theme in words_of("theme") {
        let map = Sample::new().edit("stadium", &theme).compile().unwrap();
        map.check_theme(&maps_folder().join("../gfx/themes")).unwrap();
    }
}

#[test]
fn each_member_of_terrain_is_a_tile_property() {
    for member in words_of("terrain") {
        let sample = Sample::new();
        sample.edit_tileset(
            r#""floor" type="bool" value="true""#,
            &format!(r#""{member}" value="?""#),
        );
        assert!(sample.compile().unwrap_err().cause.contains(&member), "{member}");
    }
}

#[test]
fn tiled_1_8_gets_the_same_classes() {
    let old = read("classes-for-tiled-1.8.xml");
    // Maps and layers had no class then.
    let had_class = |it: &&Value| it["useAs"][0] == "tile" || it["useAs"][0] == "object";
    for class in custom_types().iter().filter(had_class) {
        let name = class["name"].as_str().unwrap();
        let start = format!("name=\"{name}\"");
        let entry = old.split("<objecttype ").find(|it| it.starts_with(&start)).expect(name);
        let members =
            entry.split("<property name=\"").skip(1).map(|it| it.split('"').next().unwrap());
        assert_eq!(members.collect::<Vec<_>>(), words_of(name));
    }
}
