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

/** A line for each phrase: its type, its text, and its value if that is more than the text. */
export function drawPhrases(phrases: readonly Phrase[], text: string, paint: Paint, indent = ''): string[] {
  return phrases.flatMap(({ type, start, end, value, children }, index) => {
    const [branch, trunk] = index === phrases.length - 1 ? ['└─ ', '   '] : ['├─ ', '│  '];
    const covered = text.slice(start, end);
    const shown = value === covered ? '' : `  ${paint('green', `=> ${JSON.stringify(value)}`)}`;
    const heading = `${paint('dim', indent + branch)}${paint('cyan', type)} "${excerpt(covered, EXCERPT_WIDTH)}"${shown}`;
    return [heading, ...drawPhrases(children, text, paint, indent + trunk)];
  });
}
