import { nextInt, createRandom, seedFromText } from '../random';
import { endlessLayout } from './endless';
import type { Layout, Level } from './layout';
import { LEVELS } from './levels';
import { OPEN_MAP, terrainOf, type Terrain } from './terrain';

export const MODES = ['classic', 'seasons', 'endless'] as const;
export type Mode = (typeof MODES)[number];

/** What a run is played on. Its code alone gives all the rest. */
export interface Field {
  code: string;
  mode: Mode;
  seed: number;
  layout: Layout;
  terrain: Terrain;
  /** Set in Seasons. */
  level?: Level;
}

export const MAX_CODE_LENGTH = 16;
const CODE_DIGITS = 6;
const CODE_COUNT = 1_000_000;
/** The second letter is the Cyrillic one that looks the same. */
const CLASSIC_CODE = /^[CС]-?(\d{6})$/;

const CLASSIC: Layout = {
  season: 'spring',
  map: OPEN_MAP,
  target: 15,
  seconds: 120,
  enemies: [{ kind: 'toadstool', count: 5, speed: 130 }],
  gifts: [],
};

/** Made of digits, which are the same on every keyboard and easy to read out. */
export function codeFromSeed(mode: 'classic' | 'endless', seed: number): string {
  const digits = String(nextInt(createRandom(seed), CODE_COUNT)).padStart(CODE_DIGITS, '0');
  return mode === 'classic' ? `C${digits}` : digits;
}

export function dailyCode(year: number, month: number, day: number): string {
  return [year, month, day].map((part) => String(part).padStart(2, '0')).join('-');
}

export function isDailyCode(code: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(code);
}

/** The short code that any text stands for. Case and spacing make no difference. */
export function codeFromText(text: string): string {
  const code = text
    .normalize('NFKC')
    .toUpperCase()
    .normalize('NFKC')
    .trim()
    .replace(/[\s\p{Pd}]+/gu, '-')
    .replace(CLASSIC_CODE, 'C$1');
  const readable = code.length <= MAX_CODE_LENGTH && /^[\p{L}\p{N}-]+$/u.test(code);
  return readable ? code : codeFromSeed('endless', seedFromText(code));
}

export function fieldOf(text: string): Field {
  const code = codeFromText(text);
  const seed = seedFromText(code);
  const level = LEVELS.find(({ id }) => id.toUpperCase() === code);
  const mode = level ? 'seasons' : CLASSIC_CODE.test(code) ? 'classic' : 'endless';
  const layout = level ?? (mode === 'classic' ? CLASSIC : endlessLayout(seed));
  return { code, mode, seed, layout, terrain: terrainOf(layout.map), level };
}
