//! Hunts under `paste`, `--watch` and `stress`.
