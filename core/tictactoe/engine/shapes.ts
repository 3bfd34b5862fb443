/**
 * What a mark makes along one line. The names are those of five in a row, and count from the
 * goal: whatever the line length, a "four" lacks one mark and a "three" lacks two. An open shape
 * can grow into the next open one, and an open four has two winning cells.
 */
const DEAD = 0;
const DISTANT = 1;
export const ONE = 4;
export const OPEN_ONE = 5;
export const TWO = 6;
export const OPEN_TWO = 7;
const WIDE_TWO = 8;
const WIDEST_TWO = 9;
export const THREE = 10;
export const OPEN_THREE = 11;
const WIDE_THREE = 12;
export const FOUR = 13;
export const OPEN_FOUR = 14;
export const FIVE = 15;

export const SHAPE_COUNT = 16;
const UNKNOWN = 255;

/**
 * Knows the shape of every span: the cells around a mark that its lines could use, as a bit for
 * each of the side's marks, under one more bit that gives the length.
 */
export class Shapes {
  private readonly bySpan: Uint8Array;

  constructor(
    private readonly line: number,
    size: number,
  ) {
    this.bySpan = new Uint8Array(2 << Math.min(2 * line - 1, size)).fill(UNKNOWN);
  }

  of(span: number): number {
    const shape = this.bySpan[span]!;
    return shape === UNKNOWN ? (this.bySpan[span] = this.classify(span)) : shape;
  }

  private marksLacking(span: number): number {
    const length = 31 - Math.clz32(span);
    let least = Infinity;
    let gaps = 0;
    for (let end = 0; end < length; end++) {
      gaps += 1 - ((span >> end) & 1);
      if (end >= this.line) gaps -= 1 - ((span >> (end - this.line)) & 1);
      if (end >= this.line - 1) least = Math.min(least, gaps);
    }
    return least;
  }

  private classify(span: number): number {
    const lacking = this.marksLacking(span);
    if (lacking === Infinity) return DEAD;
    if (lacking === 0) return FIVE;
    if (lacking > 4) return Math.max(DISTANT, ONE + 4 - lacking);

    const waysTo = (shape: number): number => {
      let ways = 0;
      for (let bit = 1; bit <= span >> 1; bit <<= 1) {
        const grown = span | bit;
        if (this.marksLacking(grown) < lacking && this.of(grown) >= shape) ways++;
      }
      return ways;
    };
    if (lacking === 1) return waysTo(FIVE) > 1 ? OPEN_FOUR : FOUR;
    if (lacking === 2) return [THREE, OPEN_THREE][waysTo(OPEN_FOUR)] ?? WIDE_THREE;
    if (lacking === 3) return [TWO, OPEN_TWO, OPEN_TWO, WIDE_TWO][waysTo(OPEN_THREE)] ?? WIDEST_TWO;
    return waysTo(OPEN_TWO) > 0 ? OPEN_ONE : ONE;
  }
}
