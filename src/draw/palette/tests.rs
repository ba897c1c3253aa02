use super::{Color, HUES, LEAD, Theme, of_letter};

type Matrix = [[f64; 3]; 3];

fn times(matrix: Matrix, vector: [f64; 3]) -> [f64; 3] {
    matrix.map(|row| row.iter().zip(vector).map(|(a, b)| a * b).sum::<f64>().clamp(0.0, 1.1))
}

const TO_XYZ: Matrix = [[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]];

fn linear(color: Color) -> [f64; 3] {
    let [r, g, b, _] = color.0.to_be_bytes().map(|byte| f64::from(byte) / 255.0);
    [r, g, b].map(|c| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) })
}

/// As WCAG defines it.
fn contrast(a: Color, b: Color) -> f64 {
    let [a, b] = [a, b].map(|color| times(TO_XYZ, linear(color))[1] + 0.05);
    a.max(b) / a.min(b)
}

fn lab(linear: [f64; 3]) -> [f64; 3] {
    let [x, y, z] = times(TO_XYZ, linear);
    let [x, y, z] =
        [x / 0.9505, y, z / 1.089].map(|t| if t > 0.008856 { t.cbrt() } else { 7.787 * t + 0.1379 });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

#[test]
fn writing_is_legible_on_every_colour() {
    let letters = ('A'..='Z').chain("🟥🟧🟨🟩🟦🟪".chars()).map(|letter| of_letter(letter.into()));
    let themes = [false, true].map(Theme::new);
    for glass in HUES.into_iter().chain(letters).chain(themes.map(|theme| theme.frosted)) {
        assert!(contrast(glass, LEAD) >= 4.5, "{}", glass.hex());
    }
    for theme in themes {
        assert!(contrast(theme.table, theme.ink) >= 4.5 && contrast(theme.table, theme.alarm) >= 4.5);
    }
}

#[test]
fn hues_stay_apart_under_colour_blindness() {
    // Full vision, and the dichromacies in the model of Machado, Oliveira and Fernandes.
    let visions: [Matrix; 4] = [
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ];
    for vision in visions {
        let seen = HUES.map(|hue| lab(times(vision, linear(hue))));
        for (a, b) in (0..HUES.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let distance = (0..3).map(|axis| (seen[a][axis] - seen[b][axis]).powi(2)).sum::<f64>().sqrt();
            // About 2 is just noticeable, and 10 is another colour at a glance.
            assert!(distance >= 10.0, "{} and {} are {distance} apart", HUES[a].hex(), HUES[b].hex());
        }
    }
}
