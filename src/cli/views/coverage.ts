/** Shows what the rules cover, and what to write next. */
import type { CoverageReport, DocumentCoverage } from '../../authoring/coverage/coverage.ts';
import type { Gap } from '../../authoring/coverage/gaps.ts';
import { count, figure, percent } from '../../base/figures.ts';
import { share } from '../../base/statistics.ts';
import { columns, type ReportView, section } from '../reports.ts';
import { excerpt } from '../terminal.ts';

const FIRST_FEW = 15;
const EXCERPT_WIDTH = 70;

/** Rounded down, so that a share never looks as if it had reached a gate that it missed. */
export const flooredPercent = (part: number): string => percent(Math.floor(1000 * part + 1e-9) / 1000, 1);

const aligned = (part: number): string => flooredPercent(part).padStart('100.0%'.length);
const outOf = (part: number, whole: number): string => `${figure(part)} of ${figure(whole)}`;

export const viewEntryCoverage: ReportView<DocumentCoverage> = ({ id, covered, tokens }) => [
  `${aligned(share(covered, tokens))}  ${id}  (${outOf(covered, tokens)})`,
];

export const viewCoverage =
  ({ all }: { all?: boolean }): ReportView<CoverageReport> =>
  (report, paint) => {
    const { documents, tokens, covered, total, perEntry, rules, rulesFired, unusedAlternatives, gaps, worst } = report;
    const firstFew = (heading: string, rows: readonly (readonly (string | number)[])[]): string[] =>
      all
        ? section(heading, columns(rows), paint)
        : section(heading, columns(rows.slice(0, FIRST_FEW)), paint, rows.length - FIRST_FEW);
    const fired = rules.filter(({ matches }) => matches > 0).sort((a, b) => b.kept - a.kept || b.matches - a.matches);
    return [
      ...columns([
        ['Tokens inside phrases', aligned(total), outOf(covered, tokens)],
        ['Mean per entry', aligned(perEntry), count(documents, 'entry', 'entries')],
        ['Rules that fired', aligned(rulesFired), outOf(fired.length, rules.length)],
      ]),
      ...firstFew(
        'Matches per rule: kept in the final phrases, and in all',
        fired.map(({ kept, matches, type, rule }) => [kept, matches, type, rule]),
      ),
      ...firstFew(
        'Rules that fired, but always lost',
        fired.filter(({ kept }) => kept === 0).map(({ type, rule }) => [type, rule]),
      ),
      ...firstFew(
        'Rules that never fired',
        rules.filter(({ matches }) => matches === 0).map(({ type, rule }) => [type, rule]),
      ),
      ...firstFew(
        'Alternatives that never fired',
        unusedAlternatives.map(({ at, text }) => [at, excerpt(text, EXCERPT_WIDTH)]),
      ),
      ...firstFew(
        'Entries with the most tokens uncovered, and their longest gaps',
        worst.map((entry) => [entry.tokens - entry.covered, entry.id, excerpt(entry.longestGap, EXCERPT_WIDTH)]),
      ),
      ...section('Commonest uncovered sequences: the next rules to write', columns(gaps.map(rowOf)), paint),
    ];
  };

function rowOf(gap: Gap): (string | number)[] {
  const [{ id, before, text, after }] = gap.examples;
  return [gap.count, gap.words.join(' '), id, excerpt(`${before}[${text}]${after}`)];
}
