//! The tests' oracle and checks, and a way from bytes to a grid.

#[path = "../tests/support/checks.rs"]
pub mod checks;
#[path = "../tests/support/oracle.rs"]
pub mod oracle;

/// Rows of 1 to 70 cells, one for each byte.
pub fn grid(width: u8, cells: &[u8], alphabet: &str) -> String {
    let alphabet: Vec<char> = alphabet.chars().collect();
    let row = |row: &[u8]| row.iter().map(|&byte| alphabet[usize::from(byte) % alphabet.len()]).collect();
    cells.chunks(usize::from(width % 70 + 1)).map(row).collect::<Vec<String>>().join("\n")
}
