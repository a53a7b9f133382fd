import type { Diagnostic, Report } from './diagnostics.ts';
import type { Source } from './source.ts';

type Reading<Result> = (source: Source, report: Report) => Result;

const MAX_FILES = 500;

/** An editor or a watcher compiles many files again when one has changed. This reads each text once. */
export function remembering<Result>(read: Reading<Result>): Reading<Result> {
  const latest = new Map<string, { source: Source; result: Result; found: Diagnostic[] }>();
  return (source, report) => {
    let known = latest.get(source.path);
    if (known?.source.name !== source.name || known.source.text !== source.text) {
      const found: Diagnostic[] = [];
      known = { source, found, result: read(source, (diagnostic) => found.push(diagnostic)) };
      if (latest.size >= MAX_FILES) latest.clear();
      latest.set(source.path, known);
    }
    for (const diagnostic of known.found) report(diagnostic);
    return known.result;
  };
}
