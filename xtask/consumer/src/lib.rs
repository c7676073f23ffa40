//! Has only tests. They show that `assert_properties!` needs no other dependency and no C++ compiler, and that
//! its snapshots land in the caller's crate.
