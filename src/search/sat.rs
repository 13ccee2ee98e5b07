//! A thin layer over `batsat`, with indexed variables, exactly-one constraints and cancellation.

use std::ops::Range;

use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, Var, lbool};

use super::{CancellationToken, Interrupted};

/// Slower than the default decay, which halves the time on hard 25×25 grids and shortens its tail.
const VARIABLE_ACTIVITY_DECAY: f64 = 0.99;

#[derive(Default)]
struct CancellationCallbacks {
    token: CancellationToken,
}

impl Callbacks for CancellationCallbacks {
    fn stop(&self) -> bool {
        self.token.check().is_err()
    }
}

/// An incremental SAT solver: clauses can be added between calls of [`Self::solve`].
pub struct SatSolver {
    solver: Solver<CancellationCallbacks>,
    variables: Vec<Var>,
}

impl Default for SatSolver {
    fn default() -> Self {
        let options = SolverOpts {
            var_decay: VARIABLE_ACTIVITY_DECAY,
            ..SolverOpts::default()
        };
        Self {
            solver: Solver::new(options, CancellationCallbacks::default()),
            variables: Vec::new(),
        }
    }
}

impl SatSolver {
    /// Adds `count` variables and returns their indices.
    pub fn add_variables(&mut self, count: usize) -> Range<usize> {
        let start = self.variables.len();
        self.variables
            .extend((0..count).map(|_| self.solver.new_var_default()));
        start..start + count
    }

    /// Requires that a variable in `positive` is true or a variable in `negative` is false.
    pub fn add_clause(&mut self, positive: &[usize], negative: &[usize]) {
        let positive_literals = positive.iter().map(|&variable| self.get_literal(variable));
        let negative_literals = negative.iter().map(|&variable| !self.get_literal(variable));
        let mut clause = positive_literals.chain(negative_literals).collect();
        self.solver.add_clause_reuse(&mut clause);
    }

    /// Requires that exactly one of `variables` is true, in the pairwise encoding.
    pub fn add_exactly_one(&mut self, variables: &[usize]) {
        self.add_clause(variables, &[]);
        for (index, &first) in variables.iter().enumerate() {
            for &second in &variables[..index] {
                self.add_clause(&[], &[first, second]);
            }
        }
    }

    /// Returns true if the clauses are satisfiable with every variable in `assumed_false` false.
    pub fn solve(
        &mut self,
        assumed_false: &[usize],
        token: &CancellationToken,
    ) -> Result<bool, Interrupted> {
        self.solver.cb_mut().token = token.clone();
        let assumptions: Vec<Lit> = assumed_false
            .iter()
            .map(|&variable| !self.get_literal(variable))
            .collect();
        let result = self.solver.solve_limited(&assumptions);
        if result == lbool::UNDEF {
            return Err(Interrupted);
        }
        Ok(result == lbool::TRUE)
    }

    /// Returns the value of `variable` in the last model.
    pub fn is_true(&self, variable: usize) -> bool {
        self.solver.value_var(self.variables[variable]) == lbool::TRUE
    }

    /// Returns the positive literal of `variable`.
    fn get_literal(&self, variable: usize) -> Lit {
        Lit::new(self.variables[variable], true)
    }
}
