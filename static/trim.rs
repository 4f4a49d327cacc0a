//! Leaves comments and indentation out of the scripts and style sheets that are sent. With their types in them, the
//! comments are a quarter of a page's weight.

/// Code without its indentation, and without the comments that begin a line. Each line keeps its number, so a stack
/// trace points to the source.
///
/// No line within a template literal may look like a comment or be indented, which the lint sees to.
pub fn trimmed(code: &str) -> String {
    let mut kept = String::with_capacity(code.len());
    let mut in_block = false;
    for line in code.lines().map(str::trim_start) {
        if in_block || line.starts_with("/*") {
            let code_after = line.split_once("*/").map(|(_, code)| code);
            in_block = code_after.is_none();
            kept.push_str(code_after.unwrap_or_default());
        } else if !line.starts_with("//") {
            kept.push_str(line);
        }
        kept.push('\n');
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_indentation_go_and_the_code_keeps_its_lines() {
        let script = "// About.\n/**\n * @param {URL} a\n */\nf(\n  /** @type {B} */ (b),\n  \"http://c/*\",\n);\n";
        assert_eq!(trimmed(script), "\n\n\n\nf(\n (b),\n\"http://c/*\",\n);\n");
    }
}
