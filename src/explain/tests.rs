use super::{Goal, Phase, Question};
use crate::edit::random_text;
use crate::grid::Point;
use crate::shapes::Move;
use crate::{Analysis, Options, Puzzle, Symmetry, analyze};

fn solve(text: &str, puzzle: Puzzle) -> Analysis {
    analyze(text, &Options::new(puzzle)).unwrap()
}

fn samples(puzzle: Puzzle) -> impl Iterator<Item = Analysis> {
    (0..24).map(move |seed| {
        let rules = Options {
            symmetry: Symmetry::ALL[seed % 3],
            ignore_colors: seed % 4 == 0,
            ..Options::new(puzzle)
        };
        analyze(&random_text(puzzle, 24, seed as u32), &rules).unwrap()
    })
}

#[test]
fn steps_count_up_to_the_answer() {
    for analysis in samples(Puzzle::Tiles).chain(samples(Puzzle::Pieces)).chain([solve("", Puzzle::Pieces)]) {
        let steps: Vec<_> = (0..analysis.step_count()).map(|index| analysis.step(index)).collect();
        for pair in steps.windows(2) {
            let (regions, classes) = (pair[1].count - pair[0].count, pair[1].distinct - pair[0].distinct);
            assert!(classes <= regions && regions <= 1 && pair[0].phase != Phase::Done);
            assert!(pair[0].sentence.ends_with('.'));
        }
        for last in [&steps[steps.len() - 1], &analysis.step(usize::MAX)] {
            assert_eq!(
                (last.phase, last.count, last.distinct),
                (Phase::Done, analysis.count(), analysis.distinct())
            );
        }
        for step in steps.iter().filter(|step| step.phase == Phase::Mend) {
            assert_eq!(step.text, analysis.text(step.region));
        }
    }
}

#[test]
fn twins_and_only_twins_choose_one_canonical_form() {
    for analysis in samples(Puzzle::Tiles) {
        let shapes = analysis.shapes();
        let form = |region: usize| {
            let (tile, by) =
                (shapes.get(region), Move::all(Symmetry::Reflect)[analysis.canonical_pose(region)]);
            let mut squares = Vec::new();
            tile.for_each(|at, color| {
                let Point { x, y } = by.apply(at, tile.size);
                squares.push((x, y, color));
            });
            squares.sort();
            squares
        };
        for (a, b) in (0..analysis.count()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            assert_eq!(form(a) == form(b), analysis.class(a) == analysis.class(b));
        }
    }
}

#[test]
fn each_alternative_is_what_its_rules_give() {
    for analysis in samples(Puzzle::Tiles).chain(samples(Puzzle::Pieces)) {
        let others: Vec<_> = (0..).map_while(|index| analysis.alternative(index)).collect();
        assert_eq!(others.len(), if analysis.is_tiles() { 3 } else { 2 });
        for other in others {
            let rules = Options {
                symmetry: other.symmetry,
                ignore_colors: other.ignore_colors,
                ..analysis.options.clone()
            };
            assert_eq!(other.distinct, analyze(&analysis.source.text, &rules).unwrap().distinct());
        }
    }
}

#[test]
fn verdicts_name_the_relation() {
    let analysis = solve("AB-AB-A-BA-AB-AA-C\nA--A--AB-A--B-A---", Puzzle::Tiles);
    let verdict = |a, b| analysis.verdict(a, b).unwrap();
    assert!(verdict(0, 1).contains("slides"));
    assert!(verdict(0, 2).contains("mirror images"));
    assert!(verdict(2, 3).contains("a half turn lays tile 3 on tile 4"));
    assert!(verdict(0, 5).contains("different colours") && verdict(0, 5).contains("1 square."));
    assert!(verdict(0, 6).contains("has 3 squares and tile 7 has 1"));
    assert_eq!(analysis.verdict(0, 7), None);
}

#[test]
fn a_wrong_prediction_hears_its_likely_cause() {
    let mirrored = "AA---AA-AA\n-AA-AA---AA";
    for (text, puzzle, question, guess, cause) in [
        (mirrored, Puzzle::Tiles, Question::Distinct, 2, "Yes"),
        (mirrored, Puzzle::Tiles, Question::Distinct, 1, "if flips were allowed"),
        (mirrored, Puzzle::Tiles, Question::Distinct, 3, "the number of tiles"),
        (mirrored, Puzzle::Tiles, Question::Count, 2, "how many are distinct"),
        (mirrored, Puzzle::Tiles, Question::Distinct, 9, "select one to see its twins"),
        ("A-B-A", Puzzle::Tiles, Question::Distinct, 1, "if colours did not matter"),
        ("A-\n-B", Puzzle::Tiles, Question::Count, 1, "at their corners"),
        ("AB", Puzzle::Tiles, Question::Count, 2, "of one colour"),
        ("+-++\n| ||\n+-++", Puzzle::Pieces, Question::Count, 1, "no space inside"),
        ("++\n++", Puzzle::Pieces, Question::Count, 2, "the outside"),
        ("+-----+\n|  |  |\n+-----+", Puzzle::Pieces, Question::Count, 2, "look joined but are not"),
    ] {
        let verdict = solve(text, puzzle).mark_prediction(question, guess);
        assert!(verdict.feedback.contains(cause), "{}", verdict.feedback);
        assert_eq!(verdict.correct, cause == "Yes");
    }
}

#[test]
fn an_attempt_must_reach_every_part_of_its_goal() {
    let goal = Goal { count: Some(3), distinct: Some(2), changes: Some(2) };
    for (attempt, feedback) in [
        ("A-A\n-B-", "Goal reached. You have changed 2 characters"),
        ("A-A\r\n-B-\r\n", "Goal reached."),
        ("A-B\n-B-", "The counts are right, but"),
        ("A-A\n-A-", "Not yet: 1 distinct, not 2."),
        ("AAA\n---", "Not yet: 1 tile, not 3; 1 distinct, not 2."),
    ] {
        let verdict = solve(attempt, Puzzle::Tiles).mark_attempt(goal, "AAA\n---");
        assert!(verdict.feedback.starts_with(feedback), "{}", verdict.feedback);
        assert_eq!(verdict.correct, feedback.starts_with("Goal"));
    }
}

#[test]
fn the_choice_of_form_shows_the_texts_that_it_sorts() {
    let step = solve("AB", Puzzle::Tiles).step(4);
    assert_eq!(step.text, "  AB\n> A⏎B\n  BA\n  B⏎A");
}
