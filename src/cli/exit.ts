/** How a run ends. The exit status is 0 for success, 1 for a fault in the input or a failed check, 2 for a wrong call. */
import { CommanderError } from 'commander';
import type { CompileFault } from '../compiler/index.ts';
import { Fault, Faults } from '../fault.ts';
import { unwritable } from '../formats/text.ts';
import { VERSION } from '../version.ts';
import { hideProgress } from './progress.ts';
import { announce, announceDiagnostic } from './terminal.ts';

const FAILED = 1;
const CALLED_WRONGLY = 2;

/** Options that make no sense, alone or together. */
export class WrongCall extends Fault {
  override readonly name = 'WrongCall';
}

/** Stops a run whose faults have been reported. */
export class Abandoned extends Error {}

/** Lets the run go on, but not succeed. */
export function fail(): void {
  process.exitCode ||= FAILED;
}

/** Tells of a fault that does not stop the run. */
export function report(fault: Fault): void {
  if (isCompileFault(fault)) fault.diagnostics.forEach(announceDiagnostic);
  else for (const { message } of fault instanceof Faults ? fault.faults : [fault]) announce('error', message);
  fail();
}

/** By name, since its class comes with the whole compiler. */
function isCompileFault(fault: Fault): fault is CompileFault {
  return fault.name === 'CompileFault';
}

/** Tells of what stopped the run. */
export function conclude(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : CALLED_WRONGLY;
  } else if (error instanceof Abandoned) {
    fail();
  } else if (error instanceof Fault) {
    report(error);
    if (error instanceof WrongCall) process.exitCode = CALLED_WRONGLY;
  } else {
    const trace = process.env.RULEC_DEBUG && error instanceof Error ? error.stack : undefined;
    const advice = `This is a bug in rulec ${VERSION}. Set RULEC_DEBUG=1 to see where, and please report it.`;
    report(new Fault(trace ?? `${String(error)}\n${advice}`));
  }
}

// A reader that has seen enough, such as `head`, is no fault. A full disk is.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') report(unwritable(error, 'standard output'));
  process.exit();
});
// With nowhere to tell of faults, the exit status still does.
process.stderr.on('error', () => undefined);
process.on('exit', hideProgress);
process.on('uncaughtException', (error) => {
  conclude(error);
  process.exit();
});
