//! Recipes: `family` or `family:key=value,key=value`.

use std::cell::RefCell;
use std::path::PathBuf;

use alcuin_family::Level;
use alcuin_search::census::checksum;
use itertools::Itertools;

use crate::{Error, Family, family};

pub(crate) struct Recipe {
    pub(super) family: Family,
    pub(crate) values: Vec<(String, String)>,
    /// Where the files that its keys name are looked for.
    pub(super) folder: PathBuf,
}

impl Recipe {
    pub(crate) fn parse(text: &str) -> Result<Self, Error> {
        let (name, list) = text.split_once(':').unwrap_or((text, ""));
        let family = family(name)?;
        let mut values: Vec<(String, String)> = Vec::new();
        for part in list.split(',').filter(|part| !part.trim().is_empty()) {
            match (part.split_once('='), values.last_mut()) {
                (Some((key, value)), _) => values.push((key.trim().to_lowercase(), value.into())),
                // A comma that no key follows belongs to the value, as in the cell `1,1,1`.
                (None, Some((_, value))) if !family.keys().any(|key| key.0 == part.trim()) => {
                    *value += &format!(",{part}")
                }
                (None, _) => {
                    let example =
                        family.examples().find(|example| example.contains('=')).unwrap_or(family.name());
                    return Err(Error::invalid(format!(
                        "`{part}` is not of the form key=value, as in {example}"
                    )));
                }
            }
        }
        // A recipe names one puzzle unless it says otherwise, where a file stands for all its levels.
        if family.0.files.is_some_and(|files| files.make_all.is_some())
            && values.iter().all(|value| value.0 != "level")
        {
            values.push(("level".into(), "1".into()));
        }
        Ok(Self { family, values, folder: PathBuf::new() })
    }

    pub(crate) fn open(&self) -> Result<Vec<Level>, Error> {
        // A file counts by its content, so that it may move but not change.
        let keys = self.values.iter().filter(|value| value.0 != "file").sorted();
        let made_from = RefCell::new(keys.map(|(key, value)| format!("{key}={value}\0")).join(""));
        let read_file = |name: &str| {
            let text = super::read_text(&self.folder.join(name)).map_err(|error| error.to_string())?;
            made_from.borrow_mut().push_str(&text);
            Ok(text)
        };
        let mut levels = self.family.0.open(&self.values, &read_file).map_err(Error::invalid)?;
        let fingerprint = checksum(format!("{}:{}", self.family.name(), made_from.borrow()).as_bytes());
        levels
            .iter_mut()
            .flat_map(|level| &mut level.instance)
            .for_each(|instance| instance.fingerprint = fingerprint);
        Ok(levels)
    }
}
