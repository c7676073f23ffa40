//! Why a picture could not be made.

/// Why a file could not be made.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct PressError(String);

impl PressError {
    pub(crate) fn of(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}
