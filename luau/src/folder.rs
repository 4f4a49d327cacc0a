//! A folder of scripts that may be edited at any time.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use boardroom_shared::Catalogue;
use boardroom_shared::scripts::{self, Fault, Rulebook, Script};

use crate::files::{is_misnamed, is_script, read_file};
use crate::program::load;

/// A slow script is tried out for no longer than this, as the other files wait for it.
const TRIAL_TIME: Duration = Duration::from_millis(300);

/// The scripts of a folder, each in the last version that worked.
pub struct Folder {
    path: PathBuf,
    files: BTreeMap<PathBuf, Version>,
}

struct Version {
    /// What the file held when it was last read.
    text: Result<Script, Fault>,
    fault: Option<Fault>,
    last_good: Option<Arc<dyn Rulebook>>,
}

impl Folder {
    /// Reads all the scripts of a folder, or one script by itself.
    ///
    /// # Errors
    /// If the folder cannot be listed. A script that has a mistake is no error.
    pub fn open(path: &Path) -> io::Result<Self> {
        let mut folder = Self { path: path.into(), files: BTreeMap::new() };
        folder.refresh()?;
        Ok(folder)
    }

    /// Reads the scripts again, and says whether any has come, changed or gone.
    ///
    /// # Errors
    /// If the folder cannot be listed, in which case nothing changes.
    pub fn refresh(&mut self) -> io::Result<bool> {
        let paths = self.list()?;
        let count_before = self.files.len();
        self.files.retain(|path, _| paths.contains(path));
        let mut has_changed = self.files.len() != count_before;
        for path in paths {
            let text = read_file(&path);
            let known = self.files.get(&path);
            if known.is_some_and(|known| known.text == text) {
                continue;
            }
            let tried = text.clone().and_then(|script| load(&script)).and_then(|rules| try_out(&rules).map(|()| rules));
            let fault = tried.as_ref().err().cloned();
            let last_good = tried.ok().or_else(|| known?.last_good.clone());
            self.files.insert(path, Version { text, fault, last_good });
            has_changed = true;
        }
        Ok(has_changed)
    }

    /// Adds the games to a catalogue, and returns all that is wrong with the files as they are now.
    pub fn add_to(&self, catalogue: &mut Catalogue) -> Vec<Fault> {
        let mut faults = Vec::from_iter(self.files.values().filter_map(|version| version.fault.clone()));
        let mut owners = BTreeMap::new();
        for rules in self.files.values().filter_map(|version| version.last_good.clone()) {
            let id = rules.about().id.clone();
            let file = rules.script().map(|script| script.file.clone()).unwrap_or_default();
            match owners.get(&id) {
                Some(owner) => {
                    faults.push(Fault { file, line: 0, sentence: format!("{owner} has the id {id} already") })
                }
                None => {
                    faults.extend(catalogue.add_script(rules).err());
                    owners.insert(id, file);
                }
            }
        }
        faults
    }

    fn list(&self) -> io::Result<Vec<PathBuf>> {
        if self.path.is_file() {
            return Ok(vec![self.path.clone()]);
        }
        let paths = self.path.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        Ok(paths.into_iter().filter(|path| (is_script(path) || is_misnamed(path)) && path.is_file()).collect())
    }
}

fn try_out(rules: &Arc<dyn Rulebook>) -> Result<(), Fault> {
    let began = Instant::now();
    scripts::try_out(rules, &|moves| moves < 2 || began.elapsed() < TRIAL_TIME)
}
