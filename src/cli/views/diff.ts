/** Shows what an edit of the rules changed. */
import type { Change, PhraseChange, PointChange } from '../../authoring/diff/changes.ts';
import { type Counts, type DiffSummary, type DocumentDiff, kindOf } from '../../authoring/diff/diff.ts';
import { figure } from '../../base/figures.ts';
import { columns, type ReportView, section } from '../reports.ts';
import { excerpt } from '../terminal.ts';
import { flooredPercent } from './coverage.ts';

const EXCERPT_WIDTH = 70;
const SIGNS = { gained: ['green', '+'], lost: ['red', '-'], changed: ['yellow', '~'] } as const;

export const viewDocumentDiff: ReportView<DocumentDiff> = ({ id, phrases, fields, points }, paint) => {
  const line = (change: Change<unknown> & { part?: number }, text: string): string => {
    const [colour, sign] = SIGNS[kindOf(change)];
    return `  ${paint(colour, sign)} ${change.part ? `part ${change.part}: ` : ''}${text}`;
  };
  return [
    paint('bold', id),
    ...phrases.map((change) => line(change, `${paint('cyan', change.type)} ${phraseOf(change)}`)),
    ...fields.map((change) =>
      line(change, `${paint('magenta', `field ${change.field}`)} ${sides(change, JSON.stringify)}`),
    ),
    ...points.map((change) => line(change, `${paint('magenta', 'point')} ${moveOf(change)}`)),
    '',
  ];
};

function sides<Side>({ before, after }: Change<Side>, show: (side: Side) => string): string {
  return [before, after].flatMap((side) => (side === undefined ? [] : show(side))).join(' → ');
}

function phraseOf(change: PhraseChange): string {
  const isJustText = [change.before, change.after].every((value) => value === undefined || value === change.text);
  return `"${excerpt(change.text, EXCERPT_WIDTH)}"${isJustText ? '' : `  => ${sides(change, JSON.stringify)}`}`;
}

function moveOf(change: PointChange): string {
  const where = sides(change, ({ lat, lon }) => `${lat.toFixed(4)}, ${lon.toFixed(4)}`);
  return change.km === undefined ? where : `moved ${change.km.toFixed(1)} km: ${where}`;
}

export const viewDiffSummary: ReportView<{ summary: DiffSummary }> = ({ summary }, paint) => {
  const { documents, changed, coverage, phrases, fields, points } = summary;
  const size = (counts: Counts): number => counts.gained + counts.lost + counts.changed;
  const rows = (byName: Readonly<Record<string, Counts>>, prefix = ''): (string | number)[][] =>
    Object.entries(byName)
      .filter(([, counts]) => size(counts) > 0)
      .sort(([, a], [, b]) => size(b) - size(a))
      .map(([name, counts]) => [
        prefix + name,
        counts.gained,
        'gained',
        counts.lost,
        'lost',
        counts.changed,
        'changed',
      ]);
  return [
    `${figure(changed)} of ${figure(documents)} documents changed`,
    `Tokens inside phrases: ${sides(coverage, ({ total }) => flooredPercent(total))}`,
    ...section('Changes', columns([...rows(phrases), ...rows(fields, 'field '), ...rows({ points })]), paint),
  ];
};
