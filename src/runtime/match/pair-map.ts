/** A slot is a pair, its value and a spare. */
const SLOT = 4;

/** A map from two integers, the first not 0, to a third, by open addressing. */
export class PairMap {
  size = 0;
  private slots = new Int32Array(SLOT << 8);
  /** Leaves of a hash as many of its top bits as number the slots. */
  private shift = 32 - 8;
  private readonly compute: (a: number, b: number) => number;

  /** `compute` is asked once for each pair. */
  constructor(compute: (a: number, b: number) => number) {
    this.compute = compute;
  }

  get(a: number, b: number): number {
    return this.known(a, b) ?? this.learn(a, b);
  }

  /** Hot loops call the two halves of `get` themselves: V8 inlines this half, but not the whole. */
  known(a: number, b: number): number | undefined {
    const { slots } = this;
    for (let slot = this.home(a, b); slots[slot] !== 0; slot = (slot + SLOT) & (slots.length - 1)) {
      if (slots[slot] === a && slots[slot + 1] === b) return slots[slot + 2];
    }
    return undefined;
  }

  learn(a: number, b: number): number {
    const value = this.compute(a, b);
    if (3 * SLOT * ++this.size > this.slots.length) {
      const old = this.slots;
      this.slots = new Int32Array(2 * old.length);
      this.shift--;
      for (let slot = 0; slot < old.length; slot += SLOT) {
        if (old[slot] !== 0) this.put(old[slot], old[slot + 1], old[slot + 2]);
      }
    }
    this.put(a, b, value);
    return value;
  }

  private home(a: number, b: number): number {
    return (Math.imul(a ^ Math.imul(b, 0x85ebca6b), 0x9e3779b1) >>> this.shift) << 2;
  }

  private put(a: number, b: number, value: number): void {
    const { slots } = this;
    let slot = this.home(a, b);
    while (slots[slot] !== 0) slot = (slot + SLOT) & (slots.length - 1);
    slots[slot] = a;
    slots[slot + 1] = b;
    slots[slot + 2] = value;
  }
}
