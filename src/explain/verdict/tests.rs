use crate::explain::tests::{Tile, model_pose, model_tiles, poses, rules, scatter, solve};
use crate::note::counted;
use crate::{Puzzle, analyze};
use std::collections::BTreeSet;

#[test]
fn verdicts_name_the_relation() {
    let analysis = solve("AB-AB-A-BA-AB-AA-C\nA--A--AB-A--B-A---", Puzzle::Tiles);
    let verdict = |a, b| analysis.verdict(a, b).unwrap();
    assert!(verdict(0, 1).contains("slides"));
    assert!(verdict(0, 2).contains("mirror images"));
    assert!(verdict(2, 3).contains("a half turn lays tile 3 on tile 4"));
    assert!(verdict(0, 5).contains("different letters") && verdict(0, 5).contains("1 square."));
    assert!(verdict(0, 6).contains("has 3 squares and tile 7 has 1"));
    assert_eq!(analysis.verdict(0, 7), None);
}

#[test]
fn a_forbidden_flip_and_other_letters_are_both_named() {
    let analysis = solve("AA---BB\n-AA-BB-", Puzzle::Tiles);
    assert_eq!(
        analysis.verdict(0, 1).unwrap(),
        "Not the same: their outlines match after a flip, but flipping is not allowed, and even then their letters differ in 4 squares."
    );
    assert_eq!(analysis.detail(0).relatives[0].label, "Tile 2: flipped, other letters");
}

/// For each pose that matches the outlines, how many letters it leaves wrong.
fn wrong_letters(a: &Tile, b: &Tile) -> Vec<Option<usize>> {
    let fit = |pose| {
        let (a, b) = (model_pose(a, pose), model_pose(b, 0));
        let fits = a.len() == b.len() && a.iter().zip(&b).all(|(a, b)| (a.0, a.1) == (b.0, b.1));
        fits.then(|| a.iter().zip(&b).filter(|(a, b)| a != b).count())
    };
    (0..8).map(fit).collect()
}

#[test]
fn a_verdict_makes_the_claims_that_hold_and_no_others() {
    let mut met = BTreeSet::new();
    for seed in 0..120 {
        let (text, rules) = (scatter("----AAB", 20, 12, seed), rules(Puzzle::Tiles, seed % 6));
        let (analysis, tiles) = (analyze(&text, &rules).unwrap(), model_tiles(&text, &rules));
        for (a, b) in (0..tiles.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let (verdict, wrong) = (analysis.verdict(a, b).unwrap(), wrong_letters(&tiles[a], &tiles[b]));
            let fewest = |poses: usize| wrong[..poses].iter().flatten().min().copied();
            let (allowed, turned, any) = (fewest(poses(rules.symmetry)), fewest(4), fewest(8));
            let (is_twin, may_turn) = (allowed == Some(0), poses(rules.symmetry) > 1);
            let is_barred = any.is_some() && !is_twin && (allowed.is_none() || any == Some(0));
            let (needs_flip, is_plain_flip) =
                (is_barred && turned != any, wrong[4] == any || wrong[6] == any);
            let has_letters = any > Some(0);
            let squares = |count: Option<usize>| counted(count.unwrap_or(0), "square");
            for (kind, (claim, holds)) in [
                ("Twins".into(), is_twin),
                ("slides onto".into(), wrong[0] == Some(0)),
                ("flipped over".into(), is_twin && turned != Some(0)),
                ("turning is not allowed".into(), is_barred && !needs_flip),
                ("flipping is not allowed".into(), needs_flip && (may_turn || is_plain_flip)),
                ("neither".into(), needs_flip && !may_turn && !is_plain_flip),
                ("mirror images".into(), needs_flip && !has_letters),
                ("letters".into(), has_letters),
                ("same outline".into(), has_letters && allowed.is_some()),
                (format!("is wrong in {}", squares(allowed)), has_letters && allowed.is_some()),
                (format!("differ in {}.", squares(any)), has_letters && allowed.is_none()),
                (format!("still leave {}.", any.unwrap_or(0)), has_letters && allowed > any),
                ("areas are equal".into(), any.is_none() && tiles[a].len() == tiles[b].len()),
                (format!("has {} and", squares(Some(tiles[a].len()))), tiles[a].len() != tiles[b].len()),
            ]
            .into_iter()
            .enumerate()
            {
                let claim: String = claim;
                assert_eq!(verdict.contains(&claim), holds, "“{claim}” in “{verdict}”: {wrong:?}, {rules:?}");
                met.extend(holds.then_some(kind));
            }
        }
    }
    assert_eq!(met.len(), 14);
}
