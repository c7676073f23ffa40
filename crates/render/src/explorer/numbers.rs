//! Measurements as the page holds them.

use kurbo::Rect;
use serde_json::Value;

use crate::item::tidy;

pub(crate) fn corner_and_size(rect: Rect) -> [f64; 4] {
    [rect.x0, rect.y0, rect.width(), rect.height()].map(tidy)
}

/// A whole number is written without its `.0`.
pub(crate) fn number(value: f64) -> Value {
    let whole = value as i32;
    if f64::from(whole) == value { whole.into() } else { value.into() }
}
