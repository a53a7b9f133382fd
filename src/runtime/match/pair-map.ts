export const MISSING = -0x40000000;

/** A map from two small integers, the first positive, to a third: open addressing, three integers a slot. */
export class PairMap {
  size = 0;
  private bits = 10;
  private slots = new Int32Array(3 << this.bits);

  get(a: number, b: number): number {
    const slot = this.find(a, b);
    return this.slots[slot] === 0 ? MISSING : this.slots[slot + 2];
  }

  /** The pair must be new. */
  add(a: number, b: number, value: number): number {
    if (++this.size > 1 << (this.bits - 1)) this.rehash();
    this.put(a, b, value);
    return value;
  }

  private find(a: number, b: number): number {
    const { slots, bits } = this;
    let index = (Math.imul(a, 0x9e3779b1) + Math.imul(b, 0x85ebca6b)) >>> (32 - bits);
    while (slots[3 * index] !== 0 && (slots[3 * index] !== a || slots[3 * index + 1] !== b)) {
      index = (index + 1) & ((1 << bits) - 1);
    }
    return 3 * index;
  }

  private put(a: number, b: number, value: number): void {
    const slot = this.find(a, b);
    this.slots[slot] = a;
    this.slots[slot + 1] = b;
    this.slots[slot + 2] = value;
  }

  private rehash(): void {
    const old = this.slots;
    this.slots = new Int32Array(3 << ++this.bits);
    for (let slot = 0; slot < old.length; slot += 3)
      if (old[slot] !== 0) this.put(old[slot], old[slot + 1], old[slot + 2]);
  }
}
