//! The known traps, each as small as it can be. `/` parts the rows.

use crate::check::inputs::without_padding;
use crate::problem::Input;

/// Outlines. Between them they tell every set of moves and neighbours from every other.
const OUTLINES: &[&str] = &[
    "-",
    "A",
    // Twins, and the edges of the grid.
    "AA",
    "A/A",
    "A-A",
    "A/-/A",
    "A-AA",
    "A-/-A",
    "-A/A-",
    "AA/AA",
    "--/--",
    // A flood has to go left, and up.
    "-A/AA",
    "A-A/AAA",
    "AA/-A/AA",
    // The same squares in another pose, or the same box around other squares.
    "A-AA/A---",
    "AA-A/A-AA",
    "AA--A/A--AA",
    "AA-AA/A---A",
    "AA-A-/A--AA",
    "AA-AA/-A-A-",
    "AA-AA/AA-A-",
    "AAA-A-/----AA",
    "AAA-AAA/A----A-",
    "AAA-AAA/A-----A",
    "AA---AA/-AA-AA-",
    "AA--AA-/-AA--AA",
    "AAA-AA/AAA-AA/----AA",
    "AAA-AA/A---A-/----A-",
    "AAA-AA/A----A/-----A",
    // A hole, and a tile within another's box.
    "AAA/A-A/AAA",
    "AAA-AAA/A-A-AAA/AAA-AAA",
    "AAA-AAA/A---A--/A-A-A--",
    "AAAAA/A---A/A-A-A/A---A/AAAAA",
];

const COLORED: &[&str] = &[
    "AB",
    "A/B",
    "A-B",
    "Z-A",
    "AB-BA",
    "AB-AA",
    "A-/-B",
    "AB-A/---B",
    "AB-B/---A",
    "AAB-ABA",
    "AB-A/A-BA",
    "AB-BA/C---C",
    "AB-AC/CD-BD",
    "AB-AB/BA-AB",
    "ABAB-AB/-----AB",
    "A-B-C-D-E-F-G-H-I-J-K-L-M/-------------------------/N-O-P-Q-R-S-T-U-V-W-X-Y-Z",
];

const PLAIN: &[&str] = &[
    "+-+/| |/+-+",
    "+--+/|  |/|  |/+--+",
    // Equal pieces, and unequal ones.
    "+-+-+/| | |/+-+-+",
    "+-+/| |/+-+/| |/+-+",
    "+-+--+/| |  |/+-+--+",
    // Junctions to mend.
    "+---+/|   |/+-+-+/| | |/+-+-+",
    "+-+-+/| | |/+-+ |/| | |/+-+-+",
    // Each way to lack a corner, and a piece in the notch.
    "+-+/| |/| +-+/|   |/+---+",
    "  +-+/  | |/+-+ |/|   |/+---+",
    "+---+/|   |/| +-+/| |/+-+",
    "+---+/|   |/+-+ |/  | |/  +-+",
    "+-+-+/| | |/+-+ |/|   |/+---+",
    "+---+/|   |/| +-+/| | |/+-+-+",
    // Pieces that are apart, or meet at a point.
    "+-+ +-+/| | | |/+-+ +-+",
    "+-+/| |/+-+-+/  | |/  +-+",
    "+-+-+/| | |/+-+-+/| | |/+-+-+",
    // Bays, open and filled.
    "+-+ +-+/| | | |/| +-+ |/|     |/+-----+",
    "+-----+/|     |/| +-+ |/| | | |/+-+-+-+",
    "+---+/|   |/| +-+/| |/| +-+/|   |/+---+",
    "+-+-+-+/| | | |/+-+-+-+/| | | |/+-+-+-+/| | | |/+-+-+-+",
];

const EVIL: &[&str] = &[
    // No space inside.
    "++/++",
    "+-+/+-+",
    "++/||/++",
    "+++/+++",
    "++/++/++",
    "+++/+++/+++",
    "+-+/+++/+++",
    "++/+++/ ++",
    "++/|++/+-+",
    // Walls side by side, with the outside or a piece between them.
    "+-++-+/| || |/+-++-+",
    "+---+/|   |/| +-+/| +-+/|   |/+---+",
    "+---+/| ++|/| ||+-+/| |+--+/+-+",
    // Holes: loose, tight, pinched and one within another.
    "+--+/|++|/|++|/+--+",
    "+-----+/|     |/| +-+ |/| | | |/| +-+ |/|     |/+-----+",
    "+---+/|+++|/|+++|/+---+",
    "+-+/|++++/|+++|/+---+",
    "+----+/|+--+|/||++||/||++||/|+--+|/+----+",
    // Walls with one area on both sides.
    "++-++/++ ++",
    "+---+/|++ |/|++-+/+---+",
    "+-+---+/| |   |/| +-+ |/| | | |/| +-+ |/|     |/+-----+",
    "++/++//++/++",
];

pub fn all(input: Input) -> Vec<String> {
    let rows = |traps: &[&str]| traps.iter().map(|trap| trap.replace('/', "\n")).collect::<Vec<_>>();
    let padded = |traps| rows(traps).iter().map(|trap| input.write(&input.read(trap))).collect::<Vec<_>>();
    match input {
        Input::Letters => [rows(OUTLINES), rows(COLORED)].concat(),
        Input::Bits => rows(OUTLINES).iter().map(|trap| trap.replace('A', "1").replace('-', "0")).collect(),
        Input::PlainDiagram => padded(PLAIN),
        Input::EvilDiagram => {
            let mut traps = [padded(PLAIN), padded(EVIL)].concat();
            let ragged = traps.iter().map(|trap| without_padding(trap)).filter(|trap| !traps.contains(trap));
            traps.extend(ragged.collect::<Vec<_>>());
            traps
        }
    }
}
