//! Options that are read as a report records them, for a front whose arguments are plain data.

use serde::Deserializer;

/// The options of a job. A front that reads them so takes a new option without naming it.
///
/// Hidden, since the stable types implement it and it is no part of their interface.
#[doc(hidden)]
pub trait Recorded: Sized {
    /// Reads those that a report records. The others are at their defaults.
    fn read<'de, D: Deserializer<'de>>(fields: D) -> Result<Self, D::Error>;
}

/// For options that wrap their stored form.
macro_rules! recorded {
    ($options:ident) => {
        impl crate::Recorded for $options {
            fn read<'de, D: serde::Deserializer<'de>>(fields: D) -> Result<Self, D::Error> {
                serde::Deserialize::deserialize(fields).map(Self)
            }
        }
    };
}

pub(crate) use recorded;
