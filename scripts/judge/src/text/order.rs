//! The order in which people expect names with numbers in them.

/// Sorts `case-2` before `case-10`.
pub fn natural_key(name: &str) -> Vec<u8> {
    let mut key = Vec::new();
    for part in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if part[0].is_ascii_digit() {
            key.resize(key.len() + 20usize.saturating_sub(part.len()), b'0');
        }
        key.extend_from_slice(part);
    }
    key
}
