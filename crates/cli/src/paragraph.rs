//! Wraps the text of `list` and of the help.

const WIDTH: usize = 100;

/// Whole lines, of which the first begins with `lead` and the others with as many spaces.
pub fn paragraph(lead: &str, text: &str) -> String {
    let mut lines = String::new();
    let mut line = lead.to_owned();
    for word in text.split_whitespace() {
        if line.len() > lead.len() && line.chars().count() + word.chars().count() > WIDTH {
            lines += line.trim_end();
            lines.push('\n');
            line = " ".repeat(lead.len());
        }
        line += word;
        line.push(' ');
    }
    lines + line.trim_end() + "\n"
}
