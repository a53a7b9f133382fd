/** Shows a document's phrases as trees. */
import type { Phrase } from '../../runtime/match/phrase.ts';
import type { View } from '../run.ts';
import { excerpt, type Paint } from '../terminal.ts';

const EXCERPT_WIDTH = 70;

export const viewPhrases: View<'parse'> = ({ document, line }, paint) => {
  const trees =
    line.phrases.length > 0 ? drawPhrases(line.phrases, document.text, paint) : [paint('dim', '└─ no phrases')];
  return `${[`${paint('bold', line.id)}  ${paint('dim', excerpt(document.text, EXCERPT_WIDTH))}`, ...trees].join('\n')}\n\n`;
};

/** A line for each phrase: its type, its text, its value if that is more than the text, and its rule if that is known. */
export function drawPhrases(
  phrases: readonly (Phrase & { rule?: string })[],
  text: string,
  paint: Paint,
  indent = '',
): string[] {
  return phrases.flatMap(({ type, start, end, value, children, rule }, index) => {
    const [branch, trunk] = index === phrases.length - 1 ? ['└─ ', '   '] : ['├─ ', '│  '];
    const covered = text.slice(start, end);
    const shown = value === covered ? '' : `  ${paint('green', `=> ${JSON.stringify(value)}`)}`;
    const heading = `${paint('dim', indent + branch)}${paint('cyan', type)} "${excerpt(covered, EXCERPT_WIDTH)}"${shown}`;
    return [
      rule ? `${heading}  ${paint('dim', rule)}` : heading,
      ...drawPhrases(children, text, paint, indent + trunk),
    ];
  });
}
