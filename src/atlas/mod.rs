//! Maps and plans as ink on paper.

pub mod ink;
pub mod plan;
