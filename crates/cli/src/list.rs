//! Describes the families.

use std::io::{self, Write};

use alcuin::Family;

const WIDTH: usize = 100;

pub fn all(out: &mut impl Write) -> io::Result<()> {
    for family in alcuin::families() {
        paragraph(out, &format!("{:9}", family.name()), family.summary())?;
        let keys: Vec<_> = family.keys().map(|key| key.0).collect();
        if !keys.is_empty() {
            paragraph(out, &format!("{:9}keys: ", ""), &keys.join(", "))?;
        }
        family
            .examples()
            .take(1)
            .try_for_each(|example| writeln!(out, "{:9}alcuin analyze {}\n", "", for_shell(example)))?;
    }
    writeln!(out, "`alcuin list FAMILY` explains a family's keys and how its states are written.")
}

pub fn one(family: Family, out: &mut impl Write) -> io::Result<()> {
    paragraph(out, &format!("{}: ", family.name()), family.summary())?;
    writeln!(out, "\nStates")?;
    paragraph(out, "  ", family.notation())?;
    if family.keys().next().is_some() {
        writeln!(out, "\nKeys, with their defaults")?;
    }
    family.keys().try_for_each(|(key, meaning)| paragraph(out, &format!("  {key:11}"), meaning))?;
    writeln!(out, "\nExamples")?;
    family.examples().try_for_each(|example| writeln!(out, "  alcuin analyze {}", for_shell(example)))
}

fn for_shell(recipe: &str) -> String {
    if recipe.contains(['>', '#', '*', ' ', '|']) { format!("'{recipe}'") } else { recipe.into() }
}

fn paragraph(out: &mut impl Write, lead: &str, text: &str) -> io::Result<()> {
    let mut line = lead.to_owned();
    for word in text.split_whitespace() {
        if line.len() > lead.len() && line.chars().count() + word.chars().count() > WIDTH {
            writeln!(out, "{}", line.trim_end())?;
            line = " ".repeat(lead.len());
        }
        line += word;
        line.push(' ');
    }
    writeln!(out, "{}", line.trim_end())
}
