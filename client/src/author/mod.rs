//! Starting and testing a game's script, and finding the scripts that a command names.

mod survey;
pub mod test;

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, bail};
use boardroom_luau::{Folder, is_script, load_file, template};
use boardroom_shared::{About, Catalogue};

/// The name may have a folder before it, and `.luau` after it.
pub fn write_new(name: &str, catalogue: &Catalogue) -> Result<()> {
    let path = PathBuf::from(format!("{}.luau", name.strip_suffix(".luau").unwrap_or(name)));
    let id = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    if catalogue.about(&id).is_ok() && catalogue.script(&id).is_none() {
        bail!("a built-in game has the id {id}; choose another name");
    }
    let shown = path.display().to_string();
    let source = template(&id).map_err(Error::msg)?;
    let written = File::create_new(&path).and_then(|mut file| file.write_all(source.as_bytes()));
    written.with_context(|| format!("cannot write {shown}"))?;
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new(".")).display();
    let mut out = io::stdout();
    writeln!(out, "Wrote {shown}, a small game that already plays.")?;
    writeln!(out, "  Play it:   boardroom play {shown} --seats human,easy")?;
    writeln!(out, "  Test it:   boardroom game test {shown}")?;
    writeln!(out, "  Share it:  boardroom-server --games {folder}")?;
    Ok(tell_of_replacement(&id, catalogue)?)
}

/// Warns the author if a script with this id would take the place of a game in the catalogue.
fn tell_of_replacement(id: &str, catalogue: &Catalogue) -> io::Result<()> {
    let Ok(About { name, .. }) = catalogue.about(id) else { return Ok(()) };
    writeln!(
        io::stdout(),
        "Note: it takes the place of {name}, which also has the id {id}. To keep both, rename the file."
    )
}

/// The script that someone may have meant who left out its `.luau`.
pub fn script_called(name: &Path) -> Option<PathBuf> {
    Some(name.with_added_extension("luau")).filter(|file| file.is_file())
}

/// If `game` is a script's path, adds that script to the catalogue, and puts its id in the path's place.
pub fn adopt(game: &mut String, catalogue: &mut Catalogue) -> Result<()> {
    if is_script(Path::new(game)) {
        let rules = load_file(Path::new(game))?;
        game.clone_from(&rules.about().id);
        catalogue.add_script(rules)?;
    }
    Ok(())
}

/// Adds the games of a script or of a folder of them. A script with a mistake is named, and left out.
pub fn add_rules(path: &Path, catalogue: &mut Catalogue) -> Result<()> {
    let folder = Folder::open(path).with_context(|| format!("cannot read the games in {}", path.display()))?;
    folder.add_to(catalogue).iter().for_each(|fault| eprintln!("boardroom: {fault}"));
    Ok(())
}
