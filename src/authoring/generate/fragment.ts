/** A piece of derived text, with what its lookarounds want on each side. */
export interface Fragment {
  readonly before: Pieces;
  readonly pieces: Pieces;
  readonly after: Pieces;
}

/** Words, and between them any space that a pattern insists on: none, a blank or a line break. */
type Pieces = readonly string[];

export const fragmentOf = (...pieces: string[]): Fragment => ({ before: [], pieces, after: [] });

const isWord = (piece: string): boolean => piece.trim() !== '';
const allOf = ({ before, pieces, after }: Fragment): Pieces => [...before, ...pieces, ...after];

export const asContext = (fragment: Fragment, side: 'before' | 'after'): Fragment => ({
  ...fragmentOf(),
  [side]: allOf(fragment),
});

/** Context that would fall on a neighbour's words is dropped. Whether they do as well is for the matcher to say. */
export function concatenate(fragments: readonly Fragment[]): Fragment {
  return fragments.reduce(
    (a, b) => ({
      before: a.pieces.some(isWord) ? a.before : [...a.before, ...b.before],
      pieces: [...a.pieces, ...b.pieces],
      after: b.pieces.some(isWord) ? b.after : [...a.after, ...b.after],
    }),
    fragmentOf(),
  );
}

/** Spaced as people write, wherever the pattern leaves that open. */
export function textOf(fragment: Fragment): string {
  const pieces = allOf(fragment);
  const isSpaced = (left: string, right: string): boolean =>
    isWord(left) && isWord(right) && !/^\p{Ps}/u.test(left) && !/^[.,;:!?\p{Pe}]/u.test(right);
  return pieces.map((piece, index) => (index > 0 && isSpaced(pieces[index - 1], piece) ? ` ${piece}` : piece)).join('');
}
