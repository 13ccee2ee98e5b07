use std::assert_matches;

use crate::grid::{CellIndex, Coordinates, DigitSet, RegionMap};
use crate::i18n::format_verdict_basis;
use crate::sudoku::{Cage, DefectKind, Rules, RulesError, SumSource, Switch, Variant};
use crate::test_support::sudoku::{create_cells, parse_grid};

fn create_cage(cells: impl IntoIterator<Item = usize>, sum: u32) -> Cage {
    Cage {
        cells: create_cells(cells),
        sum: Some(sum),
    }
}

fn create_killer_variant(side: usize, cages: Vec<Cage>) -> Variant {
    Variant {
        cages,
        ..Variant::plain(side)
    }
}

/// Returns the peers that `switch` adds to row 4, column 4 of a classic grid.
fn list_added_peers(switch: Switch) -> Vec<usize> {
    let cell = CellIndex::new(30);
    let mut variant = Variant::plain(9);
    variant.set_switch(switch, true);
    let rules = Rules::new(variant).unwrap();
    let peers = rules.peers(cell).iter();
    peers
        .filter(|&&peer| !Rules::classic().are_peers(cell, peer))
        .map(|peer| peer.get())
        .collect()
}

#[test]
fn anti_king_adds_diagonal_neighbours_as_peers() {
    assert_eq!(list_added_peers(Switch::AntiKing), [20, 22, 38]);
}

#[test]
fn anti_knight_adds_knight_moves_as_peers() {
    assert_eq!(
        list_added_peers(Switch::AntiKnight),
        [11, 13, 19, 23, 37, 47]
    );
}

#[test]
fn disjoint_groups_add_the_same_position_in_other_boxes_as_peers() {
    assert_eq!(list_added_peers(Switch::DisjointGroups), [0, 6, 54, 60]);
}

#[test]
fn windows_are_one_cell_apart() {
    let first_cells = Vec::from_iter(
        Variant::create_windows(9)
            .iter()
            .map(|cells| cells[0].get()),
    );
    assert_eq!(first_cells, [10, 14, 46, 50]);
}

#[test]
fn windows_require_square_boxes() {
    assert_eq!(Variant::create_windows(6).len(), 0);
}

#[test]
fn prime_side_has_no_plain_rules() {
    assert_eq!(Rules::from_side(7), None);
}

#[test]
fn side_out_of_range_is_rejected() {
    for side in [0, 1, 3, 26, usize::MAX] {
        assert_eq!(
            Rules::new(Variant::plain(side)),
            Err(RulesError::SideOutOfRange { side })
        );
    }
}

#[test]
fn region_map_of_wrong_length_is_rejected() {
    let variant = Variant::with_regions(4, RegionMap::from_iter([Some(0); 15]));
    assert_matches!(
        Rules::new(variant),
        Err(RulesError::InvalidRegionMap { side: 4 })
    );
}

#[test]
fn region_index_out_of_range_is_rejected() {
    let variant = Variant::with_regions(4, RegionMap::from_iter([Some(4); 16]));
    assert_matches!(
        Rules::new(variant),
        Err(RulesError::InvalidRegionMap { side: 4 })
    );
}

#[test]
fn more_cages_than_cells_are_rejected() {
    let variant = create_killer_variant(4, vec![create_cage([0], 1); 17]);
    assert_matches!(
        Rules::new(variant),
        Err(RulesError::TooManyGroups {
            group_count: 17,
            ..
        })
    );
}

#[test]
fn empty_cage_is_rejected() {
    let variant = create_killer_variant(4, vec![create_cage([], 1)]);
    assert_matches!(Rules::new(variant), Err(RulesError::EmptyGroup));
}

#[test]
fn cage_outside_the_grid_is_rejected() {
    let variant = create_killer_variant(4, vec![create_cage([15, 16], 3)]);
    assert_matches!(
        Rules::new(variant),
        Err(RulesError::CellOutsideGrid { side: 4 })
    );
}

#[test]
fn cage_cells_are_normalized() {
    let create_rules = |cells: &[usize]| {
        Rules::new(create_killer_variant(
            4,
            vec![create_cage(cells.to_vec(), 3)],
        ))
        .unwrap()
    };
    assert_eq!(create_rules(&[1, 0, 1]), create_rules(&[0, 1]));
}

#[test]
fn region_of_wrong_size_is_a_defect() {
    let mut variant = Variant::plain(4);
    variant.regions.set(CellIndex::new(3), None);
    let defect = variant.find_defect().unwrap();
    assert_eq!(defect.kind, DefectKind::RegionSize);
    assert_eq!(defect.location, Coordinates { row: 0, column: 2 });
}

#[test]
fn extra_region_of_wrong_size_is_a_defect() {
    let mut variant = Variant::plain(4);
    variant.extra_regions.push(create_cells([5]));
    assert_eq!(
        variant.find_defect().unwrap().kind,
        DefectKind::ExtraRegionSize
    );
}

#[test]
fn cage_with_more_cells_than_digits_is_a_defect() {
    let variant = create_killer_variant(4, vec![create_cage(0..5, 10)]);
    assert_eq!(variant.find_defect().unwrap().kind, DefectKind::CageSize);
}

#[test]
fn unreachable_cage_sum_is_a_defect() {
    let variant = create_killer_variant(9, vec![create_cage([0, 1], 18)]);
    insta::assert_snapshot!(
        variant.find_defect().unwrap(),
        @"the cage at row 1, column 1 cannot add up to 18: its cells make from 3 to 17"
    );
}

#[test]
fn full_cage_with_wrong_sum_is_a_conflict() {
    let cages = vec![create_cage([0, 1], 4), create_cage([2, 3], 4)];
    let rules = Rules::new(create_killer_variant(4, cages)).unwrap();
    let grid = parse_grid("123.............");
    assert_eq!(rules.find_conflicts(grid.as_ref()), create_cells([0, 1]));
}

#[test]
fn cage_within_a_row_determines_the_sum_of_its_innies() {
    let rules = Rules::new(create_killer_variant(4, vec![create_cage([0, 1], 3)])).unwrap();
    let innies = &rules.sums()[1];
    assert_eq!(innies.source, SumSource::Innies(0));
    assert_eq!(innies.cells, create_cells([2, 3]));
    assert_eq!(innies.combinations, [DigitSet::from_bits(0b1100)]);
}

#[test]
fn cages_that_cover_a_row_determine_the_sum_of_its_outies() {
    let cages = vec![create_cage([0, 1], 3), create_cage([2, 3, 7], 9)];
    let rules = Rules::new(create_killer_variant(4, cages)).unwrap();
    let outies = rules
        .sums()
        .iter()
        .find(|sum| sum.source == SumSource::Outies(0))
        .unwrap();
    assert_eq!(outies.cells, create_cells([7]));
    assert_eq!(outies.total, 2);
}

#[test]
fn verdict_basis_lists_every_rule() {
    let variant = Variant {
        switches: vec![
            Switch::FallingDiagonal,
            Switch::RisingDiagonal,
            Switch::AntiKing,
        ],
        ..create_killer_variant(9, vec![create_cage([0, 1], 3)])
    };
    insta::assert_snapshot!(
        format_verdict_basis(&variant),
        @"The verdict rests only on these rules: rows, columns, boxes, diagonals, anti-king, killer cages."
    );
}
