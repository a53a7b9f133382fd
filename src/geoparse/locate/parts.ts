/** Cuts an entry into its sub-entries, each of which describes one place. */
import type { Document, Span } from '../../runtime/document.ts';
import type { Clue } from '../../runtime/spatial/clues.ts';

export interface Part extends Span {
  readonly headword: string | null;
  readonly number?: number;
  readonly clues: readonly Clue[];
  /** How many characters into the part a clue starts, however accents and line ends are encoded. */
  readonly positionOf: (clue: Clue) => number;
}

/** "W." and "W. Dolna" lean on the entry's headword. */
const INITIAL = /^\p{L}\.?(?=\s|$)/u;

const UNCOUNTED = /[\u0300-\u036F\r]/g;

const MOST_SHARED = 8;

export const isInitial = (name: string): boolean => name.replace(INITIAL, '') === '';

/** What stands before sub-entry 1 belongs to it, and lends its units to later ones that name none. */
export function partsOf({ text, headword }: Document, clues: readonly Clue[]): Part[] {
  const openings = clues.filter((clue) => clue.type === 'entry');
  const first = openings.at(0);
  const opensFirstPart = first !== undefined && ((first.number ?? 1) <= 1 || clues[0] === first);
  const heads: (Clue<'entry'> | undefined)[] = opensFirstPart ? openings : [undefined, ...openings];
  const shared = opensFirstPart
    ? clues.filter((clue) => clue.type === 'within' && clue.end <= first.start).slice(0, MOST_SHARED)
    : [];

  let next = 0;
  return heads.map((head, at) => {
    const start = at === 0 ? 0 : (head?.start ?? 0);
    const end = heads[at + 1]?.start ?? text.length;
    const own = [];
    while (next < clues.length && clues[next].start < end) own.push(clues[next++]);
    const name = head?.name?.replace(INITIAL, headword ?? '').trim();
    return {
      headword: name || headword || null,
      number: head?.number,
      start,
      end,
      positionOf: positionsOf(own, start, text),
      clues: at === 0 || own.some((clue) => clue.type === 'within') ? own : [...shared, ...own],
    };
  });
}

/** `clues` are in text order. Any other, such as a shared one, stands at the start. */
function positionsOf(clues: readonly Clue[], start: number, text: string): Part['positionOf'] {
  const positions = new Map<Clue, number>();
  let [offset, position] = [start, 0];
  for (const clue of clues) {
    position += text.slice(offset, clue.start).replace(UNCOUNTED, '').length;
    offset = clue.start;
    positions.set(clue, position);
  }
  return (clue) => positions.get(clue) ?? 0;
}
