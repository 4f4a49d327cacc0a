//! Leaves comments out of the scripts that are sent. With their types in them, they are a quarter of a page's weight.

/// A script without the comments that begin a line. Each line keeps its number, so a stack trace points to the source.
///
/// No line within a template literal may look like a comment, which the lint sees to.
pub fn without_comments(script: &str) -> String {
    let mut kept = String::with_capacity(script.len());
    let mut in_block = false;
    for line in script.lines() {
        let start = line.trim_start();
        if in_block || start.starts_with("/*") {
            let code_after = start.split_once("*/").map(|(_, code)| code);
            in_block = code_after.is_none();
            kept.push_str(code_after.unwrap_or_default());
        } else if !start.starts_with("//") {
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
    fn comments_go_and_the_code_keeps_its_lines() {
        let script = "// About.\n/**\n * @param {URL} a\n */\nf(\n  /** @type {B} */ (b),\n  \"http://c/*\",\n);\n";
        assert_eq!(without_comments(script), "\n\n\n\nf(\n (b),\n  \"http://c/*\",\n);\n");
    }
}
