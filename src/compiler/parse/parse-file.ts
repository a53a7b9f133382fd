/** Parses each declaration of a file by itself, so that one fault hides no other. */
import { createRequire } from 'node:module';
import type { Span } from '../../runtime/document.ts';
import { shipped } from '../../shipped.ts';
import { diagnostics, type Report } from '../diagnostics.ts';
import { LIMITS } from '../limits.ts';
import { remembering } from '../remember.ts';
import { type Location, textAt } from '../source.ts';
import type { Declaration, Syntax } from '../syntax.ts';
import { describeSyntaxError, type PeggyError } from './describe-syntax-error.ts';

interface Parser {
  parse(text: string, options: { startRule: 'Outline'; locate: Locate }): Span[];
  parse(text: string, options: { startRule: 'Declaration'; locate: Locate }): Declaration;
}
type Locate = (range: Span) => Location;

const parser = createRequire(import.meta.url)(shipped('generated/parser.cjs')) as Parser;

export const parseFile = remembering((source, report): Syntax => {
  if (source.text.length > LIMITS.fileLength) {
    report(diagnostics.tooLarge({ source, start: 0, end: 1 }, 'this file has more characters', LIMITS.fileLength));
    return { source, declarations: [] };
  }
  const locate: Locate = ({ start, end }) => ({ source, start, end });
  const stretches = parser.parse(source.text, { startRule: 'Outline', locate });
  return { source, declarations: stretches.map((stretch) => parseDeclaration(locate(stretch), report)) };
});

function parseDeclaration(at: Location, report: Report): Declaration {
  const text = textAt(at);
  const locate: Locate = ({ start, end }) => ({ source: at.source, start: at.start + start, end: at.start + end });
  try {
    const declaration = parser.parse(text, { startRule: 'Declaration', locate });
    if (isShallow(declaration, LIMITS.nesting)) return declaration;
    throw new RangeError();
  } catch (error) {
    if (error instanceof SyntaxError) report(describeSyntaxError(error as PeggyError, at));
    else if (error instanceof RangeError) report(diagnostics.tooLarge(at, 'this nests deeper', LIMITS.nesting));
    else throw error;
    return { kind: 'broken', name: /^(?:(?:let|type)\s+)?([\p{L}\p{M}\p{Nd}_-]+)/u.exec(text)?.[1].normalize(), at };
  }
}

/** Later passes recurse freely, so what would overflow their stack is stopped here. */
function isShallow(node: object, depth: number): boolean {
  if (depth < 0) return false;
  const below = 'kind' in node ? depth - 1 : depth;
  for (const key in node) {
    const part: unknown = node[key as keyof object];
    if (key !== 'at' && typeof part === 'object' && part !== null && !isShallow(part, below)) return false;
  }
  return true;
}
