/** A map from two small integers, the first positive, to a third. Open addressing, four integers a slot. */
export class PairMap {
  size = 0;
  private slots = new Int32Array(4 << 8);
  private readonly compute: (a: number, b: number) => number;

  /** `compute` is asked once for each pair. */
  constructor(compute: (a: number, b: number) => number) {
    this.compute = compute;
  }

  get(a: number, b: number): number {
    const { slots } = this;
    const mask = slots.length - 4;
    for (let slot = scatter(a, b) & mask; slots[slot] !== 0; slot = (slot + 4) & mask) {
      if (slots[slot] === a && slots[slot + 1] === b) return slots[slot + 2];
    }
    return this.learn(a, b);
  }

  private learn(a: number, b: number): number {
    const value = this.compute(a, b);
    if (12 * ++this.size > this.slots.length) {
      const old = this.slots;
      this.slots = new Int32Array(2 * old.length);
      for (let slot = 0; slot < old.length; slot += 4)
        if (old[slot] !== 0) this.put(old[slot], old[slot + 1], old[slot + 2]);
    }
    this.put(a, b, value);
    return value;
  }

  private put(a: number, b: number, value: number): void {
    const { slots } = this;
    const mask = slots.length - 4;
    let slot = scatter(a, b) & mask;
    while (slots[slot] !== 0) slot = (slot + 4) & mask;
    slots[slot] = a;
    slots[slot + 1] = b;
    slots[slot + 2] = value;
  }
}

function scatter(a: number, b: number): number {
  return (Math.imul(a, 0x9e3779b1) + Math.imul(b, 0x85ebca6b)) >> 7;
}
