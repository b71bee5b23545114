//! The two forms. Their answers come back in the order of the inputs.

use super::{Control, Form, Input};
use crate::rules::{GameId, Guess};
use crate::words::MAX_HINT_CHARS;

/// Roomier than the rules, so that a text which is too long gets a note and is not cut short unnoticed.
const MAX_TYPED: usize = 2 * Guess::MAX_CHARS;

pub fn solve(game: GameId) -> Form {
    let guess = Input {
        label: "The word, or one letter",
        placeholder: "A wrong guess is a miss",
        required: true,
        max_chars: MAX_TYPED,
    };
    Form { control: Control::Solve(game), title: "Solve", inputs: vec![guess] }
}

pub fn challenge() -> Form {
    let inputs = vec![
        Input { label: "Word or phrase", placeholder: "2 to 40 characters", required: true, max_chars: MAX_TYPED },
        Input { label: "Hint", placeholder: "Optional; everyone sees it", required: false, max_chars: MAX_HINT_CHARS },
    ];
    Form { control: Control::Challenge, title: "Challenge the channel", inputs }
}
