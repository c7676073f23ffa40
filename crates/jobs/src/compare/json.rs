//! A comparison as JSON.

use std::io::{self, Write};

use alcuin_source::Record;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Answer, Comparison, Difference};
use crate::json::{BasisName, VertexName, write_line};

/// The `source` of a comparison.
#[derive(Serialize, Deserialize)]
pub(crate) struct Records {
    pub(crate) first: Record,
    pub(crate) second: Record,
}

/// Whether two graphs are the same but for their names.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct Json {
    pub(super) isomorphic: Option<bool>,
    pub(super) basis: Option<BasisName>,
    pub(super) witness: Option<Witness>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Witness {
    /// Each vertex of the first graph, with its image in the second.
    Isomorphism {
        #[schemars(with = "Vec<(VertexName, ImageName)>")]
        pairs: Vec<(String, String)>,
    },
    Difference(Difference),
}

/// Stands in the schema for a string that names a vertex of the second graph.
#[derive(JsonSchema)]
#[schemars(description = "", extend("format" = "second-vertex"))]
#[expect(dead_code, reason = "it is only for the schema")]
struct ImageName(String);

impl Comparison {
    /// Writes the comparison, with its witness, as one line of JSON.
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        let (basis, witness) = match &self.answer {
            Answer::Isomorphic(_) => {
                (BasisName::Witness, self.mapping().map(|pairs| Witness::Isomorphism { pairs }))
            }
            Answer::Differing(difference) => {
                (BasisName::Witness, Some(Witness::Difference(difference.clone())))
            }
            Answer::Exhausted => (BasisName::Exhaustive, None),
            Answer::Undecided => (BasisName::Undecided, None),
        };
        let records =
            Records { first: self.first.about().record.clone(), second: self.second.about().record.clone() };
        write_line(out, &records, &Json { isomorphic: self.isomorphic(), basis: Some(basis), witness })
    }
}
