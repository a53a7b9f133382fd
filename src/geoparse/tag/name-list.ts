/** The table of accepted and rejected names that `rulec learn` writes and `--names` reads. */
import { Fault, Faults } from '../../fault.ts';
import { fold } from '../../gazetteer/names/fold.ts';
import { findColumn, parseTable } from '../../formats/table.ts';
import { readText } from '../../formats/text.ts';
import type { LearntName } from './learn.ts';
import type { NameRuling } from './rulings.ts';

/** Only `name` is needed: a row without a verdict accepts it. Throws a `Fault` that names every bad row. */
export function readNameList(file: string, encoding?: string): NameRuling[] {
  const faults: Fault[] = [];
  const onFault = (fault: Fault): number => faults.push(fault);
  const { columns, rows } = parseTable(readText(file, encoding), { file, required: ['name'], onFault });
  const [names, verdicts, places] = ['name', 'verdict', 'place'].map((column) => findColumn(columns, column));
  const rulings = rows.flatMap(({ line, cells }): NameRuling[] => {
    const [name, written, place] = [names, verdicts, places].map((column) => cells[column] ?? '');
    const verdict = written.toLowerCase().replaceAll(' ', '-') || 'place';
    if (fold(name) === '') onFault(new Fault('a name needs a letter or a digit', { file, line, column: 'name' }));
    else if (verdict === 'place' || verdict === 'not-a-place') return [{ name, verdict, place: place || undefined }];
    else {
      onFault(new Fault(`"${written}" is no verdict; write place or not-a-place`, { file, line, column: 'verdict' }));
    }
    return [];
  });
  if (faults.length > 0) throw new Faults(faults);
  return rulings;
}

/** The table that `readNameList` reads, with its header. `count` is for people. */
export function nameListRows(names: readonly LearntName[]): (string | number)[][] {
  const rows = names.map(({ name, verdict, place = '', count }) => [name, verdict, place, count]);
  return [['name', 'verdict', 'place', 'count'], ...rows];
}
