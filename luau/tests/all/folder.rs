//! Scripts as people save them.

use std::fs;

use boardroom_luau::{Folder, template};
use boardroom_shared::Catalogue;

use crate::{counting, standard};

/// The names of the folder's games, and its faults.
fn offer(folder: &Folder) -> (Vec<String>, Vec<String>) {
    let mut catalogue = Catalogue::standard();
    let faults = folder.add_to(&mut catalogue).iter().map(ToString::to_string).collect();
    let scripts = catalogue.games().filter(|about| catalogue.script(&about.id).is_some());
    (scripts.map(|about| about.name.clone()).collect(), faults)
}

#[test]
fn a_broken_edit_leaves_the_last_good_version_until_the_file_is_mended_or_gone() {
    let place = tempfile::tempdir().unwrap();
    let file = place.path().join("mine.luau");
    let mut folder = Folder::open(place.path()).unwrap();
    let mut after_saving = |source: &str| {
        fs::write(&file, source).unwrap();
        assert!(folder.refresh().unwrap() && !folder.refresh().unwrap());
        offer(&folder)
    };
    assert_eq!(after_saving("return {").0, [""; 0]);
    assert_eq!(after_saving(&counting("")), (vec!["Counting".into()], vec![]));
    let broken = counting("game.name = 'Broken' function game.play() error('oops') end");
    assert_eq!(after_saving(&broken), (vec!["Counting".into()], vec!["mine.luau:8: oops".into()]));
    assert_eq!(after_saving(&counting("game.name = 'Mended'")), (vec!["Mended".into()], vec![]));
    fs::remove_file(&file).unwrap();
    assert!(folder.refresh().unwrap());
    assert_eq!(offer(&folder), (vec![], vec![]));
}

#[test]
fn a_script_reads_the_same_however_it_was_saved_and_other_files_are_passed_over() {
    let place = tempfile::tempdir().unwrap();
    let source = counting("game.name = 'Café'");
    let utf_16 = format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, bytes) in [
        ("a.luau", format!("\u{feff}{}", source.replace('\n', "\r\n")).into_bytes()),
        ("My Game.LUAU", utf_16),
        ("boardroom.d.luau", boardroom_luau::TYPES.into()),
        (".a.luau", "junk".into()),
        ("a.luau~", "junk".into()),
    ] {
        fs::write(place.path().join(name), bytes).unwrap();
    }
    assert_eq!(offer(&Folder::open(place.path()).unwrap()), (vec!["Café".into(); 2], vec![]));
}

#[test]
fn a_script_with_the_wrong_ending_is_named() {
    let place = tempfile::tempdir().unwrap();
    for name in ["note.luau.txt", "old.lua", "readme.txt"] {
        fs::write(place.path().join(name), counting("")).unwrap();
    }
    let faults =
        ["note.luau.txt", "old.lua"].map(|name| format!("{name}: a script's name must end in .luau; rename the file"));
    assert_eq!(offer(&Folder::open(place.path()).unwrap()), (vec![], faults.into()));
}

#[test]
fn an_id_is_taken_only_from_a_built_in_script() {
    let place = tempfile::tempdir().unwrap();
    for name in ["chess", "pig"] {
        fs::write(place.path().join(format!("{name}.luau")), template(name).unwrap()).unwrap();
    }
    fs::write(place.path().join("swine.luau"), counting("game.id = 'pig'")).unwrap();
    fs::write(place.path().join("vast.luau"), " ".repeat(200_000)).unwrap();
    let mut catalogue = standard();
    let faults =
        Vec::from_iter(Folder::open(place.path()).unwrap().add_to(&mut catalogue).iter().map(ToString::to_string));
    let expected = [
        "vast.luau: it is larger than the 128 KiB that a script may be",
        "chess.luau: a built-in game has the id chess; rename the file, or set game.id",
        "swine.luau: pig.luau has the id pig already",
    ];
    assert_eq!(faults, expected);
    assert_eq!((catalogue.games().count(), catalogue.about("pig").unwrap().chance), (17, false));
}
