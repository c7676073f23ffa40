//! CaDiCaL, writing LRAT. The `cadical` crate builds and links the calls for that, but does not wrap them.

#![expect(unsafe_code, reason = "it calls C")]

use std::ffi::{CString, c_char, c_int, c_void};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::Instant;

use alcuin_graph::interrupt;
use alcuin_graph::unfinished::{UnfinishedFile, folder_of};
use alcuin_witness::Cnf;

use super::unproved::Unproved;
use crate::Budget;
use crate::sat::steps_per_conflict;

const UNSATISFIABLE: c_int = 20;

unsafe extern "C" {
    fn ccadical_init() -> *mut c_void;
    fn ccadical_release(solver: *mut c_void);
    fn ccadical_set_option(solver: *mut c_void, name: *const c_char, value: c_int);
    fn ccadical_limit(solver: *mut c_void, name: *const c_char, value: c_int);
    fn ccadical_set_terminate(
        solver: *mut c_void,
        state: *const c_void,
        is_over: extern "C" fn(*const c_void) -> c_int,
    );
    fn ccadical_trace_proof(solver: *mut c_void, file: *mut c_void, name: *const c_char) -> c_int;
    fn ccadical_close_proof(solver: *mut c_void);
    fn ccadical_read_dimacs(
        solver: *mut c_void,
        path: *const c_char,
        variables: *mut c_int,
        strict: c_int,
    ) -> *const c_char;
    fn ccadical_solve(solver: *mut c_void) -> c_int;
    fn fopen(path: *const c_char, mode: *const c_char) -> *mut c_void;
    fn ferror(file: *mut c_void) -> c_int;
    fn fclose(file: *mut c_void) -> c_int;
}

/// Writes a formula and its refutation, under this name with their extensions.
pub(super) fn write_proof(formula: &Cnf, name: &Path, budget: &mut Budget) -> Result<(), Unproved> {
    let folder = folder_of(name);
    std::fs::create_dir_all(folder)?;
    let cnf = UnfinishedFile::create_in(folder)?;
    let lrat = UnfinishedFile::create_in(folder)?;
    let mut out = BufWriter::new(cnf.file());
    formula.lines().try_for_each(|line| writeln!(out, "{line}"))?;
    out.into_inner().map_err(io::IntoInnerError::into_error)?;
    refute(formula, &cnf.path(), &lrat.path(), budget)?;
    lrat.finish(&name.with_extension("lrat"))?;
    Ok(cnf.finish(&name.with_extension("cnf"))?)
}

/// Refutes a formula that has been written to `cnf`. Only when it reads a file does the solver number the clauses as
/// a checker will.
fn refute(formula: &Cnf, cnf: &Path, lrat: &Path, budget: &mut Budget) -> Result<(), Unproved> {
    let literals = formula.clauses().iter().map(Vec::len).sum();
    budget.spend(literals)?;
    let conflicts = c_int::try_from(budget.left() / steps_per_conflict(literals)).unwrap_or(-1);
    let deadline = budget.deadline();
    let in_c = |path: &Path| CString::new(path.as_os_str().as_encoded_bytes()).map_err(io::Error::from);
    let (cnf, lrat) = (in_c(cnf)?, in_c(lrat)?);
    // SAFETY: the strings and the deadline outlive the solver, the solver is released once, and the file is closed
    // once after that. Options and the proof are set before any clause is added, as CaDiCaL requires.
    unsafe {
        let file = fopen(lrat.as_ptr(), c"wb".as_ptr());
        if file.is_null() {
            return Err(io::Error::last_os_error().into());
        }
        let solver = ccadical_init();
        ccadical_set_option(solver, c"lrat".as_ptr(), 1);
        ccadical_set_option(solver, c"binary".as_ptr(), 0);
        ccadical_trace_proof(solver, file, lrat.as_ptr());
        let is_read = ccadical_read_dimacs(solver, cnf.as_ptr(), &mut 0, 1).is_null();
        ccadical_set_terminate(solver, (&raw const deadline).cast(), is_past);
        ccadical_limit(solver, c"conflicts".as_ptr(), conflicts);
        let is_refuted = is_read && ccadical_solve(solver) == UNSATISFIABLE;
        ccadical_close_proof(solver);
        ccadical_release(solver);
        if (ferror(file) | fclose(file)) != 0 {
            return Err(io::Error::last_os_error().into());
        }
        if !is_read {
            return Err(io::Error::other("the solver could not read its formula back").into());
        }
        if is_refuted { Ok(()) } else { Err(Unproved::Spent) }
    }
}

extern "C" fn is_past(deadline: *const c_void) -> c_int {
    // SAFETY: `refute` hands the solver this pointer, to a value that outlives the solver.
    let deadline = unsafe { *deadline.cast::<Option<Instant>>() };
    (interrupt::is_raised() || deadline.is_some_and(|deadline| Instant::now() >= deadline)).into()
}
