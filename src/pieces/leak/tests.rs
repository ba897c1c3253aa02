use super::leak;
use crate::grid::{Point, Rect, point};
use crate::numbering::scramble;
use crate::{Options, Puzzle, analyze};

#[test]
fn a_path_leaves_every_open_area_and_crosses_no_wall() {
    const SIZE: Point = point(12, 9);
    let gaps = Rect::sized(SIZE + point(1, 1));
    for seed in 0..100 {
        let typed = |at: Point| match at.x == 0 || at.y == 0 {
            true => '+',
            false => char::from(b"++++-| "[scramble((seed * 500 + at.y * 20 + at.x) as u32) as usize % 7]),
        };
        let text: String =
            (0..SIZE.y).flat_map(|y| (0..SIZE.x).map(move |x| typed(point(x, y))).chain(['\n'])).collect();
        let analysis = analyze(&text, &Options::new(Puzzle::Pieces)).unwrap();
        for start in gaps.points() {
            let path = leak(analysis.walls.as_ref().unwrap(), start);
            assert_eq!(path.is_none(), analysis.regions.at(start).is_some());
            let Some(path) = path else { continue };
            assert!(path[0] == start && !gaps.grown(-1).contains(path[path.len() - 1]));
            for pair in path.windows(2) {
                let (step, later) =
                    (pair[1] - pair[0], point(pair[0].x.max(pair[1].x), pair[0].y.max(pair[1].y)));
                assert_eq!(step.x.abs() + step.y.abs(), 1);
                let (other, straight) = if step.y == 0 { (point(1, 0), '|') } else { (point(0, 1), '-') };
                let ends = [later - point(1, 1), later - other].map(typed);
                assert!(!ends.iter().all(|end| ['+', straight].contains(end)), "{pair:?} in\n{text}");
            }
        }
    }
}
