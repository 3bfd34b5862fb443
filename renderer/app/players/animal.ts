import type { Avatar } from '../../../core/settings';

const URLS = import.meta.glob<string>('../../../assets/animals/*-{cheer,front}.svg', {
  eager: true,
  query: '?no-inline',
  import: 'default',
});

/** A whole animal, where `avatarUrl` gives its face. */
export function animalUrl(avatar: Avatar, pose: 'cheer' | 'front'): string {
  return URLS[`../../../assets/animals/${avatar}-${pose}.svg`] ?? '';
}
