//! How two regions are related, whatever the rules allow.

use crate::analysis::Analysis;
use crate::grid::Point;
use crate::note::{counted, grouped};
use crate::options::Symmetry;
use crate::shapes::{Move, Shape, Shapes};

/// The first of these that holds of two regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum Relation {
    /// Sliding lays one on the other.
    Identical,
    /// Turning does.
    Rotated,
    /// Flipping does.
    Mirrored,
    /// Some move matches their outlines, but none their colours.
    Recolored,
    /// No move matches their outlines.
    Different,
}

/// The verdict on two regions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Comparison {
    /// Whether they share a class under the rules in force.
    pub same: bool,
    /// How they are related, whatever the rules.
    pub relation: Relation,
    /// The move that lays the first on the second, but for sliding. Absent if they are different.
    #[cfg_attr(target_arch = "wasm32", serde(skip_serializing_if = "Option::is_none"), tsify(optional))]
    pub r#move: Option<Move>,
    /// The squares whose colours differ after that move, counted from the top left of the second
    /// region's bounding box. The move is the one that leaves the fewest.
    pub differences: Vec<Point>,
}

impl Analysis {
    /// Compares two regions, or gives `None` if one does not exist.
    pub fn compare(&self, a: usize, b: usize) -> Option<Comparison> {
        let same = self.classes.of_region.get(a)? == self.classes.of_region.get(b)?;
        let verdict =
            |relation, r#move, differences| Some(Comparison { same, relation, r#move, differences });
        let moves = Move::all(Symmetry::Reflect).iter().copied();
        let shapes = self.shapes();
        let (first, second) = (shapes.get(a), shapes.get(b));
        if let Some(by) = moves.clone().find(|&by| first.lands_on(&second, by)) {
            let relation = match by {
                Move { flip: true, .. } => Relation::Mirrored,
                Move { turns: 0, .. } => Relation::Identical,
                _ => Relation::Rotated,
            };
            return verdict(relation, Some(by), Vec::new());
        }
        let outlines = Shapes { colors: &[], ..shapes };
        let (outline, other) = (outlines.get(a), outlines.get(b));
        let fitting = moves.filter(|&by| outline.lands_on(&other, by));
        match fitting
            .map(|by| (by, differences(&first, &second, by)))
            .min_by_key(|(_, squares)| squares.len())
        {
            Some((by, squares)) => verdict(Relation::Recolored, Some(by), squares),
            None => verdict(Relation::Different, None, Vec::new()),
        }
    }

    /// The verdict in words, with regions numbered from 1.
    pub(crate) fn verdict(&self, a: usize, b: usize) -> Option<String> {
        let Comparison { same, relation, r#move, differences } = self.compare(a, b)?;
        let [first, second] = [a, b].map(|region| format!("{} {}", self.noun(), grouped(region + 1)));
        let by = r#move.unwrap_or_default();
        let turn = ["", "a quarter turn clockwise", "a half turn", "a quarter turn anticlockwise"]
            [usize::from(by.turns)];
        let area = |region| self.shapes().get(region).area as usize;
        Some(match relation {
            Relation::Identical => format!("Twins: {first} slides onto {second}."),
            Relation::Rotated if same => format!("Twins: {turn} lays {first} on {second}."),
            Relation::Rotated => format!("Not the same: they are {turn} apart, and turning is not allowed."),
            Relation::Mirrored if same => format!("Twins: flipped over, {first} lies on {second}."),
            Relation::Mirrored => "Not the same: they are mirror images, and flipping is not allowed.".into(),
            Relation::Recolored => format!(
                "Not the same: same outline, different colours. The closest fit is wrong in {}.",
                counted(differences.len(), "square")
            ),
            _ if area(a) == area(b) => {
                "Not the same: their areas are equal, but no turn or flip matches their outlines.".into()
            }
            _ => format!(
                "Not the same: {first} has {} and {second} has {}.",
                counted(area(a), "square"),
                grouped(area(b))
            ),
        })
    }
}

fn differences(first: &Shape, second: &Shape, by: Move) -> Vec<Point> {
    let mut squares = Vec::new();
    second.for_each(|square, color| {
        if first.at(by.inverse().apply(square, second.size)) != Some(color) {
            squares.push(square);
        }
    });
    squares
}
