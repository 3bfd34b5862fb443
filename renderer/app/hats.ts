import { signal } from '@preact/signals';
import anchors from '../../assets/wardrobe/anchors.json';
import type { Hat } from '../../core/awards/catalogue';
import type { Avatar } from '../../core/settings';

const URLS = import.meta.glob<string>('../../assets/wardrobe/*.svg', {
  eager: true,
  import: 'default',
});

/** Where the middle of a hat's brim lies on a picture, in that picture's units and in degrees. */
export type HatAnchor = typeof anchors.avatars.cat.face;
/** An animal's face, or one of its poses. */
export type HatPose = keyof typeof anchors.avatars.cat;

const worn = signal<ReadonlyMap<string, Hat>>(new Map());

async function readHats(): Promise<void> {
  const hats = await window.arcade.wornHats();
  worn.value = new Map(hats.map(({ name, hat }) => [name, hat]));
}

export function followHats(): void {
  void readHats();
  window.arcade.on('dataChanged', () => void readHats());
}

/** A guest has no name, and so no hat. */
export function hatOf(name: string | null | undefined): Hat | undefined {
  return name ? worn.value.get(name) : undefined;
}

export async function wearHat(player: string, hat: Hat | null): Promise<void> {
  await window.arcade.wearHat({ player, hat });
  await readHats();
}

/** 128 units square, with the middle of the brim at 64, 96. */
export const hatUrl = (hat: Hat): string => URLS[`../../assets/wardrobe/${hat}.svg`] ?? '';

export const hatAnchor = (avatar: Avatar, pose: HatPose): HatAnchor =>
  anchors.avatars[avatar][pose];
