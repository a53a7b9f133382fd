/** What a pack's rules say of one document. */
import { Fault } from '../../fault.ts';
import { fold } from '../../gazetteer/names/fold.ts';
import type { Document, Span } from '../../runtime/document.ts';
import type { Engine } from '../../runtime/match/engine.ts';
import type { Matcher } from '../../runtime/match/matcher.ts';
import type { Clue } from '../../runtime/spatial/clues.ts';
import { cluesIn } from '../../runtime/spatial/read-clues.ts';
import { SpanSet } from './span-set.ts';
import { Words } from './words.ts';

export interface Reading {
  readonly document: Document;
  readonly words: Words;
  readonly clues: readonly Clue[];
  readonly toponyms: readonly Clue<'toponym'>[];
  /** Where the rules allow no toponym: a `block`'s matches, and the scopes that mute. */
  readonly blocked: SpanSet;
}

/** A document that passes its budget goes to `onFault`, and reads as if it were empty. */
export function read(document: Document, matcher: Matcher, onFault?: (fault: Fault) => void): Reading {
  try {
    return matcher.match(document.text, document, (engine) => {
      const clues = cluesIn(engine);
      const muted = clues.filter((clue) => clue.type === 'scope' && clue.ignore);
      return {
        document,
        words: new Words(document.text),
        clues,
        toponyms: clues.filter((clue) => clue.type === 'toponym').filter(({ name }) => fold(name) !== ''),
        blocked: new SpanSet([...blocksIn(engine), ...muted]),
      };
    });
  } catch (error) {
    if (!(error instanceof Fault) || !onFault) throw error;
    onFault(error);
    return { document, words: new Words(''), clues: [], toponyms: [], blocked: new SpanSet([]) };
  }
}

function blocksIn(engine: Engine): Span[] {
  const { chart, tables } = engine;
  const blockers = new Set(tables.types.find((type) => type.name === 'toponym')?.blockers);
  return chart
    .all()
    .filter((phrase) => blockers.has(chart.type(phrase)))
    .map((phrase) => engine.span(phrase));
}
