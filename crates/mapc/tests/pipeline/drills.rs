//! Drills: what is read from them, and what their authors are told.

use std::sync::LazyLock;

use drill::{Aim, Measure, Medals};
use mapc::{DrillMap, Error, Map};
use sim::math::{Vec2, px};
use sim::{Ball, Mutators};

use crate::arenas::maps_folder;

const SAMPLE: &str = r#"<map orientation="orthogonal" width="56" height="32" tilewidth="8" tileheight="8">
 <properties>
  <property name="arena" value="grand-oval"/>
  <property name="group" value="saving"/>
  <property name="measure" value="time"/>
  <property name="aim" value="save"/>
  <property name="bronze" value="30"/>
  <property name="silver" value="20"/>
  <property name="gold" value="10"/>
 </properties>
 <objectgroup name="First">
  <object id="1" type="car" x="200" y="216"><point/></object>
  <object id="2" type="throw" x="240" y="150">
   <properties><property name="flight" value="80"/></properties>
   <polyline points="0,0 -200,0"/>
  </object>
 </objectgroup>
 <objectgroup name="Second">
  <properties><property name="aim" value="collect"/><property name="hint" value="Go!"/></properties>
  <object id="3" type="stars" x="224" y="100"><polyline points="0,0 50,10"/></object>
 </objectgroup>
</map>"#;

static ARENAS: LazyLock<[Map; 1]> =
    LazyLock::new(|| [mapc::compile(maps_folder().join("grand-oval.tmx")).unwrap()]);

fn compile(text: &str) -> Result<DrillMap, Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("My Drill.tmx");
    std::fs::write(&path, text).unwrap();
    mapc::compile_drill(&path, &*ARENAS)
}

/// The sample's mistake, once `old` is `new`.
pub fn mistake(old: &str, new: &str) -> Error {
    assert!(SAMPLE.contains(old), "{old}");
    compile(&SAMPLE.replacen(old, new, 1)).expect_err(new)
}

#[test]
fn layers_are_rounds_and_the_map_gives_their_defaults() {
    let DrillMap { drill, is_course, warnings, .. } = compile(SAMPLE).unwrap();
    assert_eq!((drill.name, drill.measure, is_course), ("My Drill", Measure::Time, false));
    assert_eq!((drill.medals, warnings.len()), (Some(Medals([1800, 1200, 600])), 0));
    let [first, second] = drill.rounds else { panic!("{:?}", drill.rounds) };
    assert_eq!(
        (first.aim, first.limit, first.start.unwrap().spot),
        (Aim::Save, Some(600), Vec2::pixels(-24, 216))
    );
    assert_eq!(
        (second.aim, second.limit, second.start, second.hint),
        (Aim::Collect, None, None, "Go!")
    );
    assert_eq!(second.stars, [Vec2::pixels(0, 100), Vec2::pixels(50, 110)]);
}

#[test]
fn a_throw_ends_where_its_line_does() {
    let throw = compile(SAMPLE).unwrap().drill.rounds[0].throw.unwrap();
    let mut ball = Ball { velocity: throw.velocity, ..Ball::at(throw.from) };
    (0..80).for_each(|_| _ = ball.step(&ARENAS[0].arena, &Mutators::NORMAL));
    assert!((ball.position - Vec2::pixels(40 - 224, 150)).extent() < px(1), "{ball:?}");
}

#[test]
fn the_digest_covers_rounds_and_medals() {
    let digest = |old, new| compile(&SAMPLE.replace(old, new)).unwrap().digest();
    assert_eq!(digest("First", "One"), digest("Second", "Two"));
    assert_ne!(digest("50,10", "50,11"), digest("Second", "Two"));
    assert_ne!(digest("\"30\"", "\"31\""), digest("Second", "Two"));
}

#[test]
fn each_mistake_is_named_with_its_place() {
    let (map, first, second) = ("map properties", "layer \"First\"", "layer \"Second\"");
    let long_hint = "word ".repeat(20);
    let cases = [
        ("grand-oval", "grand-ovel", map, "there is no arena `grand-ovel`"),
        ("\"group\"", "\"notes\"", map, "has no `group`"),
        ("\"silver\"", "\"sliver\"", map, "there is no property `sliver`"),
        ("\"gold\"", "\"notes\"", map, "there is no `gold`"),
        ("\"10\"", "\"20\"", map, "`gold` is no harder than `silver`"),
        ("\"time\"", "\"count\"", map, "`bronze` is 30 rounds"),
        ("\"save\"", "\"carry\"", first, "takes an object of class `stars`"),
        ("\"collect\"", "\"score\"", second, "takes an object of class `throw`"),
        ("type=\"car\"", "type=\"throw\"", first, "the round has another `throw`"),
        ("type=\"stars\"", "type=\"star\"", second, "there is no class `star`"),
        ("y=\"216\"", "y=\"222\"", first, "the car would spawn inside a solid"),
        ("x=\"240\"", "x=\"900\"", first, "is outside the arena"),
        ("\"80\"", "\"5\"", first, "cannot fly that far in 5 frames"),
        ("\"80\"", "\"-1\"", first, "its `flight` is -1 frames"),
        ("-200,0", "0,-10", first, "does not go into blue's goal"),
        ("-200,0", "-100,0 -200,0", first, "a polyline of at most 2 points"),
        ("50,10", "50,140", second, "star 2 is inside a solid"),
        ("Go!", "{jump} and {bost}!", second, "names no button by `{bost}`"),
        ("Go!", &long_hint, second, "the `hint` has 99 letters"),
        ("x=\"200\"", "x=\"200\" rotation=\"9\"", first, "it is rotated"),
    ];
    for (old, new, place, cause) in cases {
        let error = mistake(old, new);
        assert!(error.place.starts_with(place) && error.cause.contains(cause), "{new}: {error}");
        assert!(error.file.ends_with("My Drill.tmx"), "{error}");
    }
}

#[test]
fn a_round_that_wins_itself_is_refused() {
    let error =
        compile(&SAMPLE.replace("\"save\"", "\"score\"").replace("-200,0", "170,0")).unwrap_err();
    assert!(error.cause.contains("without a button"), "{error}");
}

#[test]
fn a_course_is_checked_for_gaps() {
    let folder = maps_folder().canonicalize().unwrap();
    let text = std::fs::read_to_string(folder.join("drills/first-steps.tmx")).unwrap();
    let text = text.replace("../", &format!("{}/", folder.display()));
    assert!(compile(&text).unwrap().is_course);
    let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
    let row = lines.iter().position(|line| line.contains("<data")).unwrap() + 8;
    lines[row] = "0,".repeat(64);
    assert!(compile(&lines.join("\n")).unwrap_err().cause.contains("gap in the boundary"));
}
