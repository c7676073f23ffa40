//! What is found about one answer.

/// What checking made of one answer or witness.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The key, or the section if a witness is at fault.
    pub key: String,
    /// How it stands.
    pub standing: Standing,
}

/// How an answer stands after checking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It is proved.
    Confirmed,
    /// It was computed again, and came out the same.
    Recomputed(Method),
    /// Neither, for this reason. Nothing speaks against it.
    Unchecked(String),
    /// It is wrong, or its evidence is.
    Fault(String),
}

/// How an answer was computed again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Straight from its definition, with no logic of the algorithm's.
    Plain,
    /// By the algorithm that gave it.
    Same,
}
