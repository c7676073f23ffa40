//! Describes the families.

use std::io::{self, Write};

use alcuin::Family;

use crate::paragraph::paragraph;

pub fn all(out: &mut impl Write) -> io::Result<()> {
    for family in alcuin::families() {
        write!(out, "{}", paragraph(&format!("{:9}", family.name()), family.summary()))?;
        let keys: Vec<_> = family.keys().map(|key| key.0).collect();
        if !keys.is_empty() {
            write!(out, "{}", paragraph(&format!("{:9}keys: ", ""), &keys.join(", ")))?;
        }
        family
            .examples()
            .take(1)
            .try_for_each(|example| writeln!(out, "{:9}alcuin analyze {}\n", "", for_shell(example)))?;
    }
    writeln!(out, "`alcuin list FAMILY` explains a family's keys and how its states are written.")
}

pub fn one(family: Family, out: &mut impl Write) -> io::Result<()> {
    write!(out, "{}", paragraph(&format!("{}: ", family.name()), family.summary()))?;
    writeln!(out, "\nStates")?;
    write!(out, "{}", paragraph("  ", family.notation()))?;
    if family.keys().next().is_some() {
        writeln!(out, "\nKeys, with their defaults")?;
    }
    family
        .keys()
        .try_for_each(|(key, meaning)| write!(out, "{}", paragraph(&format!("  {key:11}"), meaning)))?;
    writeln!(out, "\nExamples")?;
    family.examples().try_for_each(|example| writeln!(out, "  alcuin analyze {}", for_shell(example)))
}

fn for_shell(recipe: &str) -> String {
    if recipe.contains(['>', '#', '*', ' ', '|']) { format!("'{recipe}'") } else { recipe.into() }
}
