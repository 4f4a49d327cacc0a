//! Follows the links between files, so that a browser need not spend a round trip on finding each.
//!
//! The files are read line by line, as Prettier lays them out. The client would work without any of this, only slower.

use crate::{source, version};

/// The files that a page links to under the version. The manifest and its icons keep their addresses, since an
/// installed client is known by them.
const VERSIONED: [&str; 3] = ["js/", "css/", "icon.svg"];

/// A page that asks at once for every module that it starts with, and for its files under the version.
pub fn linked_page(page: &str) -> String {
    let preloads = module_preloads(page).unwrap_or_default();
    let mut page = page.replacen("</head>", &format!("{preloads}</head>"), 1);
    for path in VERSIONED {
        page = page.replace(&format!("static/{path}"), &format!("static/v/{}/{path}", version()));
    }
    page
}

fn module_preloads(page: &str) -> Option<String> {
    let (_, from_address) = page.split_once(r#"<script type="module" src=""#)?;
    let (address, _) = from_address.split_once('"')?;
    let (root, script) = address.split_once("static/")?;
    let preload = |module: &String| format!("<link rel=\"modulepreload\" href=\"{root}static/{module}\" />\n");
    Some(modules_from(script).iter().skip(1).map(preload).collect())
}

/// A script, and then all that must come before it can run.
fn modules_from(script: &str) -> Vec<String> {
    let mut modules = vec![script.to_owned()];
    let mut next = 0;
    while let Some(module) = modules.get(next).cloned() {
        let code = source(&module).unwrap_or_default();
        for imported in code.lines().filter_map(imported_module).map(|link| resolve(&module, link)) {
            if !modules.contains(&imported) {
                modules.push(imported);
            }
        }
        next += 1;
    }
    modules
}

/// What a line imports, if it is a static import or the end of one.
fn imported_module(line: &str) -> Option<&str> {
    let is_import = line.starts_with("import ") || line.starts_with("} from ");
    line.split('"').nth(1).filter(|_| is_import)
}

/// A style sheet with each one that it imports in the place of its `@import`.
pub fn joined_sheet(path: &str, sheet: &str) -> String {
    let mut joined = String::new();
    for line in sheet.split_inclusive('\n') {
        joined.push_str(imported_sheet(path, line).as_deref().unwrap_or(line));
    }
    joined
}

fn imported_sheet(importer: &str, line: &str) -> Option<String> {
    let link = line.trim_end().strip_prefix("@import \"")?.strip_suffix("\";")?;
    let path = resolve(importer, link);
    Some(joined_sheet(&path, &source(&path)?))
}

/// The path that a relative link in a file leads to.
fn resolve(file: &str, link: &str) -> String {
    let mut path = Vec::from_iter(file.split('/'));
    path.pop();
    for step in link.split('/') {
        match step {
            "." => {}
            ".." => _ = path.pop(),
            name => path.push(name),
        }
    }
    path.join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_preloads_once_each_module_that_it_starts_with_and_no_other() {
        let page = linked_page(&source("room.html").unwrap());
        let links_to = |path: &str| page.matches(&format!("\"../static/v/{}/{path}\"", version())).count();
        assert_eq!(links_to("js/room/main.js"), 1);
        assert_eq!(links_to("js/text/translate.js"), 1);
        assert_eq!(links_to("js/vendor/intl-messageformat.js"), 1);
        assert_eq!(links_to("js/surface/grid.js"), 0);
    }

    #[test]
    fn an_imported_sheet_takes_the_place_of_its_import() {
        let joined = joined_sheet("css/any.css", "@import \"base.css\";\np {}\n");
        assert_eq!(joined, source("css/base.css").unwrap() + "p {}\n");
    }
}
