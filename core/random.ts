/**
 * A seeded generator. It is plain data, so a game keeps it inside its own state: copying the
 * state copies the future, and saving the state saves it.
 */
export interface Random {
  state: number;
}

const UINT32_RANGE = 0x1_0000_0000;
const GOLDEN_RATIO_STEP = 0x9e3779b9;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

export function createRandom(seed: number): Random {
  return { state: scramble(seed) };
}

/** Turns any text into a seed, the same on every machine. */
export function seedFromText(text: string): number {
  let seed = text.length;
  for (let index = 0; index < text.length; index++) {
    seed = scramble(seed + GOLDEN_RATIO_STEP + text.charCodeAt(index));
  }
  return seed;
}

/** A number in [0, 1). Like every draw below, it advances `random`. */
export function nextFloat(random: Random): number {
  random.state = (random.state + GOLDEN_RATIO_STEP) >>> 0;
  return scramble(random.state) / UINT32_RANGE;
}

/** A whole number in [0, count). */
export function nextInt(random: Random, count: number): number {
  return Math.floor(nextFloat(random) * count);
}

export function nextBetween(random: Random, low: number, high: number): number {
  return low + nextFloat(random) * (high - low);
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  if (items.length === 0) throw new RangeError('There is nothing to pick from.');
  return items[nextInt(random, items.length)]!;
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  return items.reduce<Item[]>(
    (order, item) => order.toSpliced(nextInt(random, order.length + 1), 0, item),
    [],
  );
}
