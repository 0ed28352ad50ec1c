//! Packs the first values of the firmware's large statics, which are nearly all zeros.
//! firmware/src/statics.rs describes the format, and unpacks it.

/// A shorter repeat would not pay for the two counts of the run after it.
const SHORTEST_REPEAT: usize = 4;
const COUNTS_BYTES: usize = 8;

/// The same words as `one_run`, in as many runs as makes it shorter.
pub fn pack(one_run: &[u8]) -> Vec<u8> {
    let mut words = one_run[COUNTS_BYTES..].as_chunks::<4>().0;
    let mut packed = Vec::new();
    while !words.is_empty() {
        let repeat =
            words.windows(SHORTEST_REPEAT).position(|few| few.iter().all(|word| *word == few[0]));
        let (spelled, rest) = words.split_at(repeat.map_or(words.len(), |start| start + 1));
        let repeats = rest.iter().take_while(|&word| Some(word) == spelled.last()).count();
        packed.extend(
            [spelled.len(), repeats].map(|count| (count as u32).to_le_bytes()).as_flattened(),
        );
        packed.extend(spelled.as_flattened());
        words = &rest[repeats..];
    }
    packed
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bytes(words: &[u32]) -> Vec<u8> {
        words.iter().flat_map(|word| word.to_le_bytes()).collect()
    }

    #[test]
    fn long_repeats_are_counted_and_short_ones_are_spelled() {
        let one_run = bytes(&[10, 0, 7, 7, 7, 0, 0, 0, 0, 0, 9, 9]);
        assert_eq!(pack(&one_run), bytes(&[4, 4, 7, 7, 7, 0, 2, 0, 9, 9]));
    }
}
