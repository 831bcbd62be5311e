/**
 * Binary arithmetic coding: a bit costs less the likelier it was. Both directions narrow the same interval,
 * and use whole numbers alone, so every engine agrees.
 */

/** Chances are out of this. */
export const CERTAIN = 65_536;

/** Codes one bit, given the chance that it is 1. A writer takes `bit`; a reader ignores it and gives the bit read. */
export type BitCoder = (chance: number, bit: number) => number;

class Interval {
  low = 0;
  private high = 0xffff_ffff;

  /** `choose` gets the point that parts a 1 from a 0. `shift` gets each byte that can no longer change. */
  narrow(chance: number, choose: (middle: number) => number, shift: (byte: number) => void): number {
    const middle = this.low + Math.floor(((this.high - this.low) * chance) / CERTAIN);
    const bit = choose(middle);
    if (bit) this.high = middle;
    else this.low = middle + 1;
    while (this.low >>> 24 === this.high >>> 24) {
      shift(this.low >>> 24);
      this.low = (this.low << 8) >>> 0;
      this.high = ((this.high << 8) | 255) >>> 0;
    }
    return bit;
  }
}

export function writeBits(write: (code: BitCoder) => void): number[] {
  const interval = new Interval();
  const bytes: number[] = [];
  const shift = (byte: number): number => bytes.push(byte);
  write((chance, bit) => interval.narrow(chance, () => bit, shift));
  // A reader takes missing bytes as zeros, so this one byte names a point inside the interval.
  return [...bytes, (interval.low >>> 24) + 1];
}

export function bitReader(bytes: Uint8Array): BitCoder {
  const interval = new Interval();
  let point = 0;
  let next = 0;
  const shift = (): void => {
    point = ((point << 8) | (bytes[next++] ?? 0)) >>> 0;
  };
  const choose = (middle: number): number => Number(point <= middle);
  while (next < 4) shift();
  return (chance) => interval.narrow(chance, choose, shift);
}
