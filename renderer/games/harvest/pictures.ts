import type { Field } from '../../../core/harvest/field';
import type { GiftKind, Layout, Season } from '../../../core/harvest/layout';
import type { Avatar } from '../../../core/settings';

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

const ANIMAL_URLS = import.meta.glob<string>('../../../assets/animals/*.svg', {
  eager: true,
  import: 'default',
});

// prettier-ignore
export const POSES = [
  'idle', 'hop', 'front', 'front-hop', 'back', 'back-hop', 'hurt', 'cheer',
] as const;
export type Pose = (typeof POSES)[number];

export function animalPicture(avatar: Avatar, pose: Pose): string {
  return ANIMAL_URLS[`../../../assets/animals/${avatar}-${pose}.svg`] ?? '';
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

/** What lies round the field. */
export function meadowOf({ season }: Layout): string {
  return picture(`meadow-${season}`);
}
