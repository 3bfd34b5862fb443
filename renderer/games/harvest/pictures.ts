import type { Field } from '../../../core/harvest/field';
import type { GiftKind, Season } from '../../../core/harvest/layout';

const URLS = import.meta.glob<string>('../../../assets/harvest/*.svg', {
  eager: true,
  import: 'default',
});

/** The URL of a file in assets/harvest. */
export function picture(name: string): string {
  const url = URLS[`../../../assets/harvest/${name}.svg`];
  if (!url) throw new Error(`Harvest has no picture named ${name}.`);
  return url;
}

const CROPS = {
  spring: 'carrot',
  summer: 'corn',
  autumn: 'pumpkin',
  winter: 'cabbage',
} as const satisfies Record<Season, string>;
export type Crop = (typeof CROPS)[Season];

export const GIFT_PICTURES = {
  clock: 'pickup-time',
  shield: 'pickup-shield',
  speed: 'pickup-speed',
} satisfies Partial<Record<GiftKind, string>>;

export function giftPicture(kind: GiftKind): string {
  const pictures: Partial<Record<GiftKind, string>> = GIFT_PICTURES;
  return pictures[kind] ?? 'star';
}

export function cropOf({ level }: Field): Crop {
  return CROPS[level?.season ?? 'spring'];
}

export function backdropOf(season: Season): string {
  return picture(`backdrop-${season}`);
}
