/** Makes the text that matching sees, in NFC and mended, and finds the way back to the text as given. */
import { bisect } from '../../base/bisect.ts';
import type { Mend } from '../tables.ts';

/** The units from `start` to `end` of a text took the place of those from `oldStart` to `oldEnd`. */
interface Edit {
  readonly start: number;
  readonly end: number;
  readonly oldStart: number;
  readonly oldEnd: number;
}

export class MendedText {
  readonly text: string;
  /** Whether it differs from the text as given. */
  readonly isEdited: boolean;
  private readonly edits: readonly Edit[];
  private readonly before: MendedText | undefined;

  constructor(text: string, edits: readonly Edit[] = [], before?: MendedText) {
    this.text = text;
    this.edits = edits;
    this.before = before;
    this.isEdited = before !== undefined;
  }

  /** Replaces every match of a global regexp. An edit covers only the units that change, to keep offsets exact. */
  replace(regexp: RegExp, replacement: (match: RegExpExecArray) => string): MendedText {
    if (this.text.search(regexp) < 0) return this;
    const edits: Edit[] = [];
    const pieces: string[] = [];
    let copied = 0;
    let shift = 0;
    for (const match of this.text.matchAll(regexp)) {
      const [old, fresh] = [match[0], replacement(match)];
      if (old === fresh) continue;
      const [head, tail] = sharedEnds(old, fresh);
      const [oldStart, oldEnd] = [match.index + head, match.index + old.length - tail];
      const start = oldStart + shift;
      shift += fresh.length - old.length;
      edits.push({ start, end: oldEnd + shift, oldStart, oldEnd });
      pieces.push(this.text.slice(copied, match.index), fresh);
      copied = match.index + old.length;
    }
    pieces.push(this.text.slice(copied));
    return new MendedText(pieces.join(''), edits, this);
  }

  /** Where a span's `side` lies in the text as given. Spans keep their order, and leave out what was deleted beside them. */
  original(offset: number, side: 'start' | 'end'): number {
    return this.before === undefined ? offset : this.before.original(this.unedited(offset, side), side);
  }

  private unedited(offset: number, side: 'start' | 'end'): number {
    const edit = this.lastEditBefore(side === 'start' ? offset + 1 : offset);
    if (edit === undefined) return offset;
    const { start, end, oldStart, oldEnd } = edit;
    return offset >= end ? oldEnd + offset - end : Math.min(oldStart + offset - start, oldEnd);
  }

  private lastEditBefore(offset: number): Edit | undefined {
    const { edits } = this;
    const count = bisect(0, edits.length, (index) => edits[index].start < offset);
    return count === 0 ? undefined : edits[count - 1];
  }
}

/** How many units two texts share at their starts, and how many more at their ends. */
function sharedEnds(a: string, b: string): [number, number] {
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return [head, tail];
}

/** NFC leaves the Latin blocks and common punctuation as they are. */
const MAY_CHANGE = /[^\0-\u02ff\u2002-\u206f]/;

/** NFC takes quadratic time over the marks of one letter. No language needs more than 30, so more are taken in batches. */
const PILE_OF_MARKS = /\p{M}{31}/u;

/** What NFC can change: a character with its marks or Hangul jamo, or a lone one past the Latin blocks. */
const COMPOSABLE = /\P{M}?[\p{M}\u1160-\u11ff]{1,30}|[^\0-\u02ff]/gu;

export function mender(mends: readonly Mend[]): (text: string) => MendedText {
  const repairs = mends.map(({ source, flags, replacement }) => ({
    regexp: new RegExp(source, `${flags}g`),
    expand: (match: RegExpExecArray) =>
      replacement.replace(/\$([$&\d])/g, (_, group: string) =>
        group === '$' ? group : (match[group === '&' ? 0 : Number(group)] ?? ''),
      ),
  }));
  return (text) => {
    let mended = new MendedText(text);
    if (MAY_CHANGE.test(text) && (PILE_OF_MARKS.test(text) || text.normalize() !== text)) {
      mended = mended.replace(COMPOSABLE, ([cluster]) => cluster.normalize());
    }
    for (const { regexp, expand } of repairs) mended = mended.replace(regexp, expand);
    return mended;
  };
}
