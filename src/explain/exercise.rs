//! Marks a learner's prediction, or their attempt to build to a goal.

use crate::analysis::Analysis;
use crate::note::{counted, grouped};
use crate::options::{Join, Neighbors, Options};
use crate::source::is_line_break;

/// The number that a learner is asked to predict.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Count,
    Distinct,
}

/// What a learner is asked to reach. Whatever is absent is free.
#[derive(Clone, Copy, Default)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), serde(default))]
pub struct Goal {
    pub count: Option<usize>,
    pub distinct: Option<usize>,
    /// The most characters that may differ from the starting text.
    pub changes: Option<usize>,
}

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Verdict {
    pub correct: bool,
    pub feedback: String,
}

impl Analysis {
    fn tally(&self, question: Question) -> usize {
        if question == Question::Count { self.count() } else { self.distinct() }
    }

    pub(crate) fn mark_prediction(&self, question: Question, guess: usize) -> Verdict {
        let answer = self.tally(question);
        let feedback = match guess == answer {
            true => format!("Yes, {}.", grouped(answer)),
            false => {
                format!(
                    "Not {}. {} The answer is {}.",
                    grouped(guess),
                    self.mistake(question, guess),
                    grouped(answer)
                )
            }
        };
        Verdict { correct: guess == answer, feedback }
    }

    /// The misunderstanding that leads to this wrong number on this input, or else a pointer.
    fn mistake(&self, question: Question, guess: usize) -> String {
        let noun = self.noun();
        let mut alternatives = (0..).map_while(|index| self.alternative(index));
        if question == Question::Count && guess == self.distinct() {
            return format!("That is how many are distinct. Here twins count as separate {noun}s.");
        } else if question == Question::Distinct {
            if let Some(other) = alternatives.find(|other| other.distinct == guess) {
                return format!("That is the count {}.", other.condition);
            } else if guess == self.count() {
                return format!("That is the number of {noun}s, but some of them are twins.");
            }
        }
        let cause = if self.is_tiles() {
            self.other_joining(question, guess)
        } else {
            self.missed_pieces(question, guess)
        };
        let pointer = match (question, guess > self.tally(question)) {
            (Question::Distinct, true) => "Some that look different are twins: select one to see its twins.",
            (Question::Distinct, false) => "Some that look alike are not: select two to compare them.",
            (Question::Count, _) => "They are now numbered on the board.",
        };
        cause.unwrap_or(pointer).into()
    }

    fn other_joining(&self, question: Question, guess: usize) -> Option<&'static str> {
        let same = || self.options.clone();
        let others = [
            (
                Options { neighbors: Neighbors::Eight, ..same() },
                "That is the count if squares joined at their corners too.",
            ),
            (Options { neighbors: Neighbors::Four, ..same() }, "That is the count if corners did not join."),
            (
                Options { join: Join::Color, ..same() },
                "That is the count if only squares of one colour joined.",
            ),
            (
                Options { join: Join::Any, ..same() },
                "That is the count if squares of different colours joined.",
            ),
        ];
        others.into_iter().filter(|(options, _)| *options != self.options).find_map(|(options, cause)| {
            (Analysis::new(self.source.text.clone(), options).ok()?.tally(question) == guess).then_some(cause)
        })
    }

    fn missed_pieces(&self, question: Question, guess: usize) -> Option<&'static str> {
        let joins = &self.walls.as_ref().filter(|_| question == Question::Count)?.joins;
        let has_interior = |&piece: &usize| self.regions.cells(piece).any(|gap| joins.get(gap) == 0);
        if guess == (0..self.count()).filter(has_interior).count() {
            Some("That leaves out the pieces with no space inside: two walls side by side still close one.")
        } else if guess > self.count() && self.notes().iter().any(|note| note.fix.is_some()) {
            Some("Some walls here look joined but are not. The board now rings the places.")
        } else {
            (guess == self.count() + 1)
                .then_some("Did you count the outside, or an area that leaks to it? Neither is a piece.")
        }
    }

    pub(crate) fn mark_attempt(&self, goal: Goal, start: &str) -> Verdict {
        let mut misses = Vec::new();
        if let Some(count) = goal.count.filter(|&count| count != self.count()) {
            misses.push(format!("{}, not {}", counted(self.count(), self.noun()), grouped(count)));
        }
        if let Some(distinct) = goal.distinct.filter(|&distinct| distinct != self.distinct()) {
            misses.push(format!("{} distinct, not {}", grouped(self.distinct()), grouped(distinct)));
        }
        let changed = goal.changes.map(|most| (changes(start, &self.source.text), most));
        let used = changed.map_or(String::new(), |(changes, most)| {
            format!(" You have changed {} of at most {}.", counted(changes, "character"), grouped(most))
        });
        let correct = misses.is_empty() && changed.is_none_or(|(changes, most)| changes <= most);
        let feedback = match &misses[..] {
            [] if correct => format!("Goal reached.{used}"),
            [] => format!("The counts are right, but it takes fewer changes.{used}"),
            _ => format!("Not yet: {}.{used}", misses.join("; ")),
        };
        Verdict { correct, feedback }
    }
}

/// The places, by line and column, at which two texts differ. Short lines end in spaces.
fn changes(before: &str, after: &str) -> usize {
    fn lines(text: &str) -> impl Iterator<Item = &str> {
        text.split('\n').flat_map(|line| line.trim_end_matches('\r').split(is_line_break))
    }
    padded(lines(before), lines(after), "")
        .map(|(old, new)| padded(old.chars(), new.chars(), ' ').filter(|(old, new)| old != new).count())
        .sum()
}

fn padded<T: Copy>(
    mut a: impl Iterator<Item = T>,
    mut b: impl Iterator<Item = T>,
    pad: T,
) -> impl Iterator<Item = (T, T)> {
    std::iter::from_fn(move || match (a.next(), b.next()) {
        (None, None) => None,
        (a, b) => Some((a.unwrap_or(pad), b.unwrap_or(pad))),
    })
}
