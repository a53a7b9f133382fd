/** Shows why a text did or did not match. */
import type { Explanation, Made, Miss, Token } from '../../authoring/explain/explanation.ts';
import { type ReportView, section } from '../reports.ts';
import { excerpt, type Paint } from '../terminal.ts';
import { drawPhrases } from './phrases.ts';

const FIRST_FEW = 5;
const EXCERPT_WIDTH = 60;
const LINE_WIDTH = 100;

export const viewExplanation =
  ({ all }: { all?: boolean }): ReportView<Explanation> =>
  ({ text, mended, tokens, phrases, overlaps, misses }, paint) => {
    const limit = all ? Infinity : FIRST_FEW;
    const quote = ({ start, end }: Made): string => `"${excerpt(text.slice(start, end), EXCERPT_WIDTH)}"`;
    const ruleOf = ({ type, rule }: Made): string => `${paint('cyan', type)} ${paint('dim', `(${rule})`)}`;

    function tell(miss: Miss): string[] {
      const { next, wanted, refused, inner } = miss;
      if (refused !== undefined) return [`${ruleOf(miss)} fits ${quote(miss)}, but ${refused}`];
      const own = { ...miss, end: inner?.start ?? miss.end };
      const read = own.end > own.start ? `read ${quote(own)}, then wanted` : 'wanted';
      const wish = `${ruleOf(miss)} ${read} ${either(wanted, limit, paint)}`;
      if (inner) return [wish, ...tell(inner).map((line) => `  ${line}`)];
      return [`${wish}, but ${next === null ? 'the text ends' : `found ${paint('red', `"${next}"`)}`}`];
    }

    const losses = overlaps
      .slice(0, limit)
      .flatMap(({ loser, winner, reason, stillRead }) => [
        `${ruleOf(loser)} ${quote(loser)}${stillRead ? ', whose clue is read all the same,' : ''}`,
        `  lost to ${ruleOf(winner)} ${quote(winner)}: ${reason}`,
      ]);
    return [
      ...section('Mended text', mended === undefined ? [] : [excerpt(mended)], paint),
      ...section('Tokens', tokens.length > 0 ? wrap(tokens, paint) : ['none'], paint),
      ...section('Phrases', phrases.length > 0 ? drawPhrases(phrases, text, paint) : ['none'], paint),
      ...section('Overlaps', losses, paint, overlaps.length - limit),
      ...section('Misses', misses.slice(0, limit).flatMap(tell), paint, misses.length - limit),
    ].slice(1);
  };

function either(wanted: readonly string[], limit: number, paint: Paint): string {
  const shown = wanted.slice(0, limit + 1).map((each) => paint('green', excerpt(each, EXCERPT_WIDTH)));
  const rest = wanted.length - shown.length;
  return [...shown, ...(rest > 0 ? [`${rest} more`] : [])].join(' or ');
}

/** The tokens with bars between them, and after each the lemmas that differ from it. */
function wrap(tokens: readonly Token[], paint: Paint): string[] {
  const lines: string[][] = [];
  let width = Infinity;
  for (const { text, lemmas } of tokens) {
    const note = lemmas.some((lemma) => lemma.toLowerCase() !== text.toLowerCase()) ? ` (${lemmas.join(', ')})` : '';
    const length = `${text}${note} │ `.length;
    if (width + length > LINE_WIDTH) {
      lines.push([]);
      width = 0;
    }
    width += length;
    lines[lines.length - 1].push(text + (note && paint('dim', note)));
  }
  return lines.map((line) => line.join(paint('dim', ' │ ')));
}
