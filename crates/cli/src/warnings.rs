//! Warnings go to standard error, and leave the exit code as it is.

use std::io::{self, Write};

pub fn warn(warnings: &[String]) {
    for warning in warnings {
        _ = writeln!(io::stderr(), "warning: {warning}");
    }
}
