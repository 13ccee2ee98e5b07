//! Tests of the player and the timings, without threads.

use std::time::{Duration, Instant};

use super::player::Player;
use super::{AnySubject, PlayerCommand, Speed, Subject, TimedSolver, time_algorithms};
use crate::game::QueensSession;
use crate::grid::Geometry;
use crate::jobs::{JobOptions, JobRunner};
use crate::search::backtrack::{Algorithm, Event};
use crate::search::trace::StopCondition;

const BOTH_ALGORITHMS: [Algorithm; 2] = [Algorithm::Backtracking, Algorithm::FewestCandidates];

fn create_subject() -> AnySubject {
    let session = QueensSession::blank(Geometry::new(8));
    Subject::from_session(&session).unwrap().into()
}

fn run_to_stop(player: &mut Player, stop_condition: StopCondition) {
    player.handle_command(PlayerCommand::Run {
        speed: Speed::Unlimited,
        stop_condition,
    });
    while player.create_update().is_playing {
        player.take_due_steps(Instant::now());
    }
}

fn get_step_count(player: &Player) -> u64 {
    player.create_update().frames[0].statistics.counts.steps
}

#[test]
fn each_search_runs_to_its_own_solution() {
    let mut player = Player::new(&create_subject(), &BOTH_ALGORITHMS);
    run_to_stop(&mut player, StopCondition::Solution);
    let frames = player.create_update().frames;
    assert!(
        frames
            .iter()
            .all(|frame| frame.statistics.last_event == Some(Event::Solved))
    );
    assert_eq!(frames[0].statistics.counts.placements, 113);
    assert!(frames[1].statistics.counts.placements < 113);
}

#[test]
fn step_back_restores_the_previous_frame() {
    let mut player = Player::new(&create_subject(), &BOTH_ALGORITHMS);
    run_to_stop(&mut player, StopCondition::DeadEnd);
    let expected = player.create_update().frames;
    player.handle_command(PlayerCommand::StepForward);
    player.handle_command(PlayerCommand::StepBack);
    assert_eq!(player.create_update().frames, expected);
}

#[test]
fn run_takes_the_steps_that_are_due_at_its_speed() {
    let mut player = Player::new(&create_subject(), &[Algorithm::Backtracking]);
    let speed = Speed::StepsPerSecond(1.0 / 3600.0);
    player.handle_command(PlayerCommand::Run {
        speed,
        stop_condition: StopCondition::Solution,
    });
    // The first step is due at once, and one more in each hour.
    player.take_due_steps(Instant::now() + Duration::from_mins(150));
    assert_eq!(get_step_count(&player), 3);
    assert!(player.create_update().is_playing);
}

#[test]
fn single_step_ends_a_run() {
    let mut player = Player::new(&create_subject(), &[Algorithm::Backtracking]);
    player.handle_command(PlayerCommand::Run {
        speed: Speed::Unlimited,
        stop_condition: StopCondition::Solution,
    });
    player.handle_command(PlayerCommand::StepForward);
    player.take_due_steps(Instant::now());
    assert_eq!(get_step_count(&player), 1);
    assert!(!player.create_update().is_playing);
}

#[test]
fn timings_start_with_the_fast_solver_and_end_with_plain_backtracking() {
    let mut runner = JobRunner::deferred();
    let mut handle = runner.spawn(JobOptions::hidden(), |job| {
        time_algorithms(&create_subject(), job)
    });
    runner.run_deferred_jobs();
    let solvers: Vec<_> = std::iter::from_fn(|| handle.try_recv())
        .map(|timing| timing.solver)
        .collect();
    std::assert_matches!(
        solvers[..],
        [
            TimedSolver::Fast,
            TimedSolver::Textbook {
                algorithm: Algorithm::FewestCandidates,
                ..
            },
            TimedSolver::Textbook {
                algorithm: Algorithm::Backtracking,
                placement_count: 113
            },
        ]
    );
}
