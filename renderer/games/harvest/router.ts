import type { Spot } from '../../../core/awards/measures';
import { createRouter } from '../../app/router';
import type { View } from './view';

export const router = createRouter<View>('harvest', { name: 'home' });

/** Opens the game where an award is earned. */
export function goTo(spot: Spot): void {
  if (spot === 'levels') router.go({ name: 'map' });
  else router.go({ name: 'play', choice: { fresh: spot === 'daily' ? 'daily' : 'classic' } });
}
