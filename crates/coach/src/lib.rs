//! Coach.
