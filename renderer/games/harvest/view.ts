import type { Level } from '../../../core/harvest/layout';
import type { Progress } from '../../../core/harvest/progress';
import type { Recording } from '../../../core/harvest/replay';

/** A field that the player chose, or a mode in which every run gets a fresh one, or today's. */
export type Choice = { code: string } | { fresh: 'classic' | 'endless' | 'daily' };

export type View =
  | { name: 'home' | 'endless' }
  | { name: 'map'; from?: Level }
  | { name: 'play'; choice: Choice }
  | { name: 'watch'; recording: Recording };

export interface MenuProps {
  progress: Progress;
  go: (view: View) => void;
}
