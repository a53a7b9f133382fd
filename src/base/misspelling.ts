import { closest, distance } from 'fastest-levenshtein';

/** The known name that was probably meant, if one is near enough for the difference to be a slip of the hand. */
export function meantBy(name: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const nearest = closest(name, known);
  const edits = distance(name, nearest);
  return edits < name.length && edits <= Math.max(2, name.length / 3) ? nearest : undefined;
}
