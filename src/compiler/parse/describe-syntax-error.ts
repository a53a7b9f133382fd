/** Turns the parser's list of expectations into a sentence, and guesses at the slip behind it. */
import { type Diagnostic, diagnostics } from '../diagnostics.ts';
import { type Location, textAt } from '../source.ts';

export interface PeggyError extends SyntaxError {
  /** Null if the grammar raised the error, with a message of its own. */
  readonly expected: readonly { type: string; text?: string; description?: string }[] | null;
  readonly location: { readonly start: { offset: number }; readonly end: { offset: number } };
}

const TOKEN = /^(?:[\p{L}\p{M}\p{Nd}_-]+|<-|=>|.)/u;
const INDENTED_DECLARATION = /[\r\n][ \t]+(?:[\p{L}\p{M}\p{Nd}_-]+[ \t]*)?$/u;
const DECLARATION = /^(?:<-|(?:type|let|block|import|language|forms|mend|test)\s)/;
const CLOSERS = ['")"', '"]"', '"}"'];

export function describeSyntaxError(error: PeggyError, declaration: Location): Diagnostic {
  const text = textAt(declaration);
  const within = (start: number, end: number): Location => ({
    ...declaration,
    start: declaration.start + start,
    end: declaration.start + end,
  });
  const { start, end } = error.location;
  if (error.expected === null) {
    const [message, fix = 'close it where it should end'] = error.message.split('; ');
    return diagnostics.syntax(within(start.offset, end.offset), message, fix);
  }

  const [before, after] = [text.slice(0, start.offset), text.slice(start.offset)];
  const found = TOKEN.exec(after)?.[0] ?? '';
  const names = error.expected.flatMap(
    ({ text, description }) => description ?? (text === undefined ? [] : `"${text}"`),
  );
  const wanted = before === '' ? ['a declaration'] : [...new Set(names)].filter((name) => name !== 'space');
  const list = new Intl.ListFormat('en', { type: 'disjunction' }).format(wanted.length > 0 ? wanted : ['nothing more']);
  const message = `expected ${list}, but ${found === '' ? 'the declaration ends' : `found ${JSON.stringify(found)}`}`;
  return diagnostics.syntax(
    within(start.offset, start.offset + found.length),
    message,
    guessFix(before, found, after, wanted),
  );
}

function guessFix(before: string, found: string, after: string, wanted: readonly string[]): string {
  const closer = CLOSERS.find((bracket) => wanted.includes(bracket));
  if (DECLARATION.test(after) && INDENTED_DECLARATION.test(before)) return 'start each declaration in column 1';
  if (/^['‘’“”„]/.test(found)) return 'write texts in straight double quotes';
  if (found === '/') return 'write a regexp as regexp(/…/), and a comment after #';
  if (found === '=' && wanted.includes('an operator')) return 'compare with ==';
  if (found === '=' && wanted.includes('"<-"')) return 'write a rule with <-, or name a pattern as let name = pattern';
  if (found === 'not' && /\b(?:is|has)\s+$/.test(before)) return 'write it as test "…" has no type';
  if (found === '') return closer ? `add the closing ${closer}` : 'finish it, and indent any line that continues it';
  if (/^\p{L}/u.test(found) && (wanted.includes('a name') || before === '')) {
    return `"${found}" is a keyword: choose another name`;
  }
  if (/^\p{L}/u.test(found) && wanted.includes('a pattern')) {
    return `"${found}" is a keyword: put it in quotes to match the word`;
  }
  if (before === '' || wanted.includes('"<-"')) {
    return 'write a rule as name <- pattern, and indent any line that continues it';
  }
  return closer ? `add the closing ${closer}, or remove this` : 'remove it, or put it in quotes to match it as text';
}
