/** Gives each name back, with a number added if it was given before. Names that differ only in case count as one. */
export function createUniqueIds(): (name: string) => string {
  const counts = new Map<string, number>();
  return (name) => {
    let count = counts.get(name.toLowerCase()) ?? 0;
    let id = name;
    while (counts.has(id.toLowerCase())) id = `${name}-${++count}`;
    counts.set(id.toLowerCase(), 1).set(name.toLowerCase(), Math.max(count, 1));
    return id;
  };
}

/** Leaves room for a number and an extension in the 255 bytes that a file's name may have. */
const SLUG_LENGTH = 60;

/** Letters, digits and a little punctuation: safe as a file's name or in an id. */
export function slug(name: string): string {
  const safe = [...name.normalize().replace(/[^\p{L}\p{Nd}_.-]+|^\./gu, '_')];
  return safe.slice(0, SLUG_LENGTH).join('') || '_';
}
