//! The API of release 0.1.0, and the values that it promised. Add to these tests, but do not adapt them.

mod generating;
mod grading;
mod playing;
#[cfg(feature = "print")]
mod printing;
#[cfg(feature = "read")]
mod reading;
mod solving;
mod traits;

type Done = Result<(), Box<dyn std::error::Error>>;

const SMALL: &str = "1..4....2..3.3.2";
const SMALL_SOLUTION: &str = "1234342121434312";
const TEXTBOOK: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
