use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::test_support::create_proptest_config;

fn arbitrary_digits() -> impl Strategy<Value = BTreeSet<Digit>> {
    proptest::collection::btree_set((0..25usize).prop_map(Digit::from_index), 0..12)
}

proptest! {
    #![proptest_config(create_proptest_config(128))]

    #[test]
    fn digit_set_operators_match_btree_set(left in arbitrary_digits(), right in arbitrary_digits()) {
        let left_set: DigitSet = left.iter().copied().collect();
        let right_set: DigitSet = right.iter().copied().collect();
        prop_assert!((left_set | right_set).iter().eq(&left | &right));
        prop_assert!((left_set & right_set).iter().eq(&left & &right));
        prop_assert!((left_set - right_set).iter().eq(&left - &right));
    }

    #[test]
    fn one_based_coordinates_round_trip(side in 1..1000usize, index in any::<prop::sample::Index>()) {
        let geometry = Geometry::new(side);
        let cell = CellIndex::new(index.index(geometry.cell_count()));
        let coordinates = geometry.coordinates(cell);
        prop_assert_eq!(geometry.find_cell(coordinates.row_number(), coordinates.column_number()), Some(cell));
    }
}

#[test]
fn digit_rejects_values_out_of_range() {
    assert_eq!(Digit::new(0), None);
    assert_eq!(Digit::new(26), None);
    assert_eq!(Digit::new(25).map(Digit::get), Some(25));
}

#[test]
fn offset_wraps_at_the_edges() {
    let geometry = Geometry::new(9);
    assert_eq!(
        geometry.offset_wrapping(geometry.cell_at(0, 8), -1, 1),
        geometry.cell_at(8, 0)
    );
}

#[test]
fn default_boxes_of_side_six_are_two_by_three() {
    let regions = RegionMap::from_boxes(Geometry::new(6).default_box_shape());
    let second_box: Vec<usize> = regions.group_cells(6)[1]
        .iter()
        .map(|cell| cell.get())
        .collect();
    assert_eq!(second_box, [3, 4, 5, 9, 10, 11]);
}
