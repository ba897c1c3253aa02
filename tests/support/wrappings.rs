//! The ways in which rows of text arrive.

/// What comes before the rows, before each row, after each row, between rows, and after them all.
pub type Wrapping = [&'static str; 5];

/// These keep rows as lines.
pub const LINES: &[Wrapping] = &[
    ["", "", "", "\n", ""],
    ["\u{FEFF}\n \n", "    ", "  ", "\n", "\n\n"],
    ["", "\u{A0}\u{A0}", "", "\n", ""],
    ["```\n", "", "", "\n", "\n```"],
    ["Here is my input:\n\n```text\n", "", "", "\n", "\n```\n\nWhy is the answer wrong?"],
    ["~~~\n", "", "", "\n", "\n~~~"],
    ["<pre>\n", "", "", "\n", "\n</pre>"],
    ["<pre><code>", "", "", "\n", "</code></pre>"],
    ["cat <<'EOF' > input.txt\n", "", "", "\n", "\nEOF"],
    ["$text = <<<TEXT\n", "", "", "\n", "\nTEXT;"],
    ["", "// ", "", "\n", ""],
    ["", "    /// ", "", "\n", "\n    fn solve() {"],
    ["//! ```text\n", "//! ", "", "\n", "\n//! ```"],
    ["// Example input:\n//\n", "//   ", "", "\n", "\n//"],
    ["", "# ", "", "\n", ""],
    ["def solve():\n", "    # ", "", "\n", "\n    return 0"],
    ["", "-- ", "", "\n", ""],
    ["", "; ", "", "\n", ""],
    ["", "% ", "", "\n", ""],
    ["", "> ", "", "\n", ""],
    ["On Monday, Ada wrote:\n", "> > ", "", "\n", ""],
    ["/*\n", "", "", "\n", "\n*/"],
    ["/**\n", " * ", "", "\n", "\n */\nint solve(void);"],
    ["/**\n * <pre>\n", " * ", "", "\n", "\n * </pre>\n */"],
    ["", "/* ", " */", "\n", ""],
    ["<!--\n", "  ", "", "\n", "\n-->"],
];

/// These put rows in strings.
pub const STRINGS: &[Wrapping] = &[
    ["{", "\"", "\"", ", ", "}"],
    ["{", "“", "”", ",\n ", "}\nReturns: 3"],
    ["", "\"", "\"", ",\n", ""],
    ["[\n", "  \"", "\"", ",\n", "\n]"],
    ["{\"name\": \"first\", \"rows\": [", "\"", "\"", ",", "], \"answer\": 3}"],
    ["const rows = [\n", "  '", "'", ", // a row\n", ",\n].join('\\n');"],
    ["const text = `\n", "", "", "\n", "\n`;"],
    ["const text = ", "\"", "", "\\n\" +\n  ", "\";"],
    ["rows = (", "'", "'", ",\n        ", ")"],
    ["TEXT = \"\"\"\\\n", "", "", "\n", "\n\"\"\""],
    ["text = dedent('''\n", "    ", "", "\n", "\n    ''').strip()"],
    [">>> solve([", "'", "'", ",\n...        ", "])\n3"],
    ["String[] rows = new String[] {\n", "\t\"", "\"", ",\n", "\n};"],
    ["assertEquals(3, solver.count(List.of(", "\"", "\"", ", ", ")));"],
    ["#include <stdio.h>\nconst char *rows[5] = {", "\"", "\"", ",\n", "};"],
    ["char text[] =\n", "  \"", "\\n\"", "\n", ";"],
    ["std::vector<std::string> rows{", "\"", "\"", ", ", "};"],
    ["auto text = R\"(\n", "", "", "\n", "\n)\";"],
    ["let rows: Vec<&'static str> = vec![\n", "    \"", "\"", ",\n", ",\n];"],
    ["let rows = vec![", "\"", "\".to_string()", ", ", "];"],
    ["let text = r#\"\n", "", "", "\n", "\n\"#;"],
    ["<?php\n$rows = array(", "'", "'", ", ", ");"],
    ["\"", "", "", "\\n", "\""],
    ["\"", "", "", "\\r\\n", "\\r\\n\""],
    ["```python\nrows = [\n", "    \"", "\"", ",\n", "\n]\n```"],
    ["// rows = [\n", "//   \"", "\"", ",\n", "\n// ]"],
    ["rows:\n", "  - \"", "\"", "\n", ""],
];

pub fn wrapped(rows: &str, [before, start, end, between, after]: Wrapping) -> String {
    let rows: Vec<String> = rows.split('\n').map(|row| [start, row, end].concat()).collect();
    [before, &rows.join(between), after].concat()
}
