//! Writes a source as a puzzle file that begins at another state.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use alcuin_family::Design;
use toml::{Table, Value};

use crate::puzzle_file::VERSION;
use crate::{Error, Recipe, SourceOptions, extension};

/// What a puzzle file would say in order to make a source again.
#[derive(Clone)]
pub struct Blueprint {
    pub(crate) maker: Maker,
    pub(crate) options: SourceOptions,
    pub(crate) design: Option<Arc<dyn Design>>,
}

/// What a source was made by.
#[derive(Clone)]
pub(crate) enum Maker {
    Recipe(Recipe),
    GraphFile(PathBuf),
    /// A program, a pipe or a value.
    Other,
}

impl Blueprint {
    /// The text of the file, which is to lie at `path`.
    pub fn puzzle_file(&self, start: &str, path: &Path) -> Result<String, Error> {
        if extension(path) != "toml" {
            return Err(Error::invalid(format!(
                "the name of a puzzle file must end in .toml, unlike {}",
                path.display()
            )));
        }
        let options = &self.options;
        let is_spelt = options.format.is_some()
            || options.header.is_some()
            || options.separator.is_some()
            || options.decimal_comma.is_some();
        let refusal = |reason: &str| {
            let flag = alcuin_graph::Setting::Start;
            Err(Error::invalid(format!("a puzzle file cannot {reason}; give the start with {flag} instead")))
        };
        let mut file = Table::from_iter([("version".into(), VERSION.into())]);
        match &self.maker {
            _ if is_spelt || options.ignore_costs => {
                return refusal("say how to read a file, or ignore costs");
            }
            _ if !options.transforms.is_empty() => return refusal("transform a graph"),
            Maker::Other => return refusal("start a program, or name a pipe or a value"),
            Maker::Recipe(recipe) => self.add_recipe(&mut file, recipe, start, path),
            Maker::GraphFile(graph) => {
                file.insert("graph".into(), seen_from(path, graph).into());
                file.extend(options.directed.map(|directed| ("directed".into(), directed.into())));
                file.insert("from".into(), start.into());
            }
        }
        for (key, names) in
            [("to", &options.goals), ("without", &options.without), ("without_move", &options.without_move)]
        {
            if !names.is_empty() {
                file.insert(key.into(), names.clone().into());
            }
        }
        file.extend(options.simple.then(|| ("simple".into(), true.into())));
        Ok(file.to_string())
    }

    /// A drawn level is drawn in the file, where its designer can go on with it.
    fn add_recipe(&self, file: &mut Table, recipe: &Recipe, start: &str, path: &Path) {
        file.insert("puzzle".into(), recipe.family.name.into());
        file.extend(recipe.values.iter().map(|(key, value)| (key.clone(), Value::from(value.as_str()))));
        let design = self.design.as_ref().filter(|_| file.contains_key("board") || file.contains_key("file"));
        let Some(design) = design else {
            file.extend(recipe.file().map(|named| ("file".into(), seen_from(path, &named).into())));
            file.insert("from".into(), start.into());
            return;
        };
        file.retain(|key, _| key != "file" && key != "level");
        match design.fixed_drawing() {
            Some(text) => file.extend([
                ("board".into(), format!("{}\n", text.trim_end()).into()),
                ("from".into(), start.into()),
            ]),
            // One row is told from a square board by the `/` that ends it.
            None if start.ends_with('/') => file.extend([("board".into(), start.into())]),
            None => file.extend([("board".into(), (start.replace('/', "\n") + "\n").into())]),
        }
    }
}

/// The path by which a puzzle file names another file: from its own folder if that holds it, and otherwise in full.
fn seen_from(puzzle_file: &Path, other: &Path) -> String {
    let whole = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.into());
    let folder = whole(&Path::new(".").join(puzzle_file.parent().unwrap_or(Path::new(""))));
    let other = whole(other);
    other.strip_prefix(folder).unwrap_or(&other).to_string_lossy().into_owned()
}
