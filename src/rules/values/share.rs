//! Divides a whole into parts that add up to it.

use std::cmp::Reverse;

use crate::rules::saturate;

/// Shares `total` in proportion to `weights`. What rounding leaves over goes to the largest
/// remainders, and among equals to the first. With no weight at all, nobody gets anything.
pub fn apportion(total: i64, weights: &[i64]) -> Vec<i64> {
    let sum: i128 = weights.iter().copied().map(i128::from).sum();
    if sum == 0 || total == 0 {
        return vec![0; weights.len()];
    }
    let exact = |at: usize| i128::from(total) * i128::from(weights[at]);
    let mut parts: Vec<i64> = (0..weights.len()).map(|at| saturate(exact(at) / sum)).collect();
    let left_over = usize::try_from(total - parts.iter().sum::<i64>()).unwrap_or_default();
    let mut order: Vec<usize> = (0..weights.len()).collect();
    order.sort_by_key(|at| Reverse(exact(*at) % sum));
    for at in order.into_iter().take(left_over) {
        parts[at] += 1;
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_add_up_to_the_whole() {
        assert_eq!(apportion(10, &[1, 1, 1]), [4, 3, 3]);
        assert_eq!(apportion(5, &[0, 10, 25, 65]), [0, 1, 1, 3]);
        assert_eq!(apportion(i64::MAX, &[i64::MAX, 0]), [i64::MAX, 0]);
        assert_eq!(apportion(7, &[0, 0]), [0, 0]);
    }
}
