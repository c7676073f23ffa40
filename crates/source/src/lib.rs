//! From a recipe, a file or a program to a puzzle or a graph, with a typed record of how.
//!
//! A [`Source`] is [opened](Source::open) into a stream of [`Pending`] items. Each becomes a [`Built`] graph or, for a
//! job that can do without one, a [`Subject`]. The families come from the [`Catalog`] that the source is handed.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

mod blueprint;
mod catalog;
mod editor;
mod error;
mod file;
mod forbidden;
mod item;
mod memory;
mod open;
mod pack_keys;
mod parcel;
mod pending;
mod program;
pub mod puzzle_file;
mod recipe;
mod record;
mod source;
mod stream;
mod subject;
mod transform;
mod transformed;

pub use blueprint::Blueprint;
pub use catalog::Catalog;
pub use editor::Editor;
pub use error::{Error, ErrorKind};
pub use file::{content_extension, decode, extension, is_gzip, read_bytes, read_text};
pub use pack_keys::PackKeys;
pub use parcel::{Entry, Parcel};
pub use pending::Pending;
pub use program::Program;
pub use recipe::Recipe;
pub use record::{Record, SourceOptions, is_default};
pub use source::{Origin, Source};
pub use stream::Stream;
pub use subject::{Built, Description, Subject, Unbuilt};
pub use transform::Transform;
