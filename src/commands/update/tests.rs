//! Updates between two small editions.
