/** Makes inputs of any size from the real ones, with varied names, so that repetition does not flatter the caches. */
import { openGazetteer } from '../../src/gazetteer/index.ts';
import type { Document } from '../../src/runtime/index.ts';

const NAME = /\p{Lu}\p{Ll}{3,}/gu;
const LETTERS = 'aeiouyklmnrstwz';
const POLAND = { lat: 52, lon: 21, radiusKm: 500 };

/** Seeded, so that every run has the same inputs. */
export class Varier {
  readonly #names: readonly string[];
  #state = 1880;

  private constructor(names: readonly string[]) {
    this.#names = names;
  }

  static async open(): Promise<Varier> {
    const places = (await openGazetteer()).within(POLAND, { classes: 'P' });
    return new Varier(places.map(({ name }) => name).filter((name) => /^\p{L}+$/u.test(name)));
  }

  /** A whole number from 0 up to `limit`, which is excluded. */
  below(limit: number): number {
    this.#state = (this.#state * 48271) % 0x7fffffff;
    return this.#state % limit;
  }

  realName(): string {
    return this.#names[this.below(this.#names.length)];
  }

  misspelt(name: string): string {
    const at = 1 + this.below(name.length - 1);
    return name.slice(0, at) + LETTERS[this.below(LETTERS.length)] + name.slice(at + 1);
  }

  /** Each copy of an entry has a new headword. Of its other names, a third are other places' and a third misspelt. */
  *entries(real: readonly Document[], count: number): Generator<Document> {
    for (let n = 0; n < count; n++) {
      const entry = real[n % real.length];
      if (n < real.length) {
        yield entry;
        continue;
      }
      const headword = this.realName();
      const vary = (name: string, at: number): string =>
        at === 0 ? headword : [name, this.realName(), this.misspelt(name)][this.below(3)];
      yield { id: `entry-${n}`, headword, text: entry.text.replace(NAME, vary) };
    }
  }

  /** Each copy of the diaries is of later years, and spells a third of the names in a way of its own. */
  *days(real: readonly Document[], count: number): Generator<Document> {
    const spellings = new Map<string, string>();
    for (let n = 0; n < count; n++) {
      const copy = Math.floor(n / real.length);
      const { id, text } = real[n % real.length];
      const vary = (name: string): string => {
        const spelling = spellings.get(copy + name) ?? (copy > 0 && this.below(3) === 0 ? this.misspelt(name) : name);
        spellings.set(copy + name, spelling);
        return spelling;
      };
      yield { id: id.replace(/\d{4}/, (year) => String(Number(year) + 5 * copy)), text: text.replace(NAME, vary) };
    }
  }

  /** Rows in GeoNames' layout, all over the world, with two other names each. */
  *dumpRows(count: number): Generator<string> {
    for (let id = 1; id <= count; id++) {
      const name = this.misspelt(this.realName());
      const [lat, lon] = [this.below(12e6) / 1e5 - 50, this.below(36e6) / 1e5 - 180].map((part) => part.toFixed(5));
      const others = `${this.misspelt(name)},${this.realName()} ${name}`;
      yield `${id}\t${name}\t${name}\t${others}\t${lat}\t${lon}\tP\tPPL\tPL\t\t78\t1465\t\t\t0\t\t110\tEurope/Warsaw\t2020-01-01\n`;
    }
  }
}
