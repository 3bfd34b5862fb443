import type { Mark } from '../../../core/tictactoe/board';
import { melody, type Sound } from '../../audio/sound';

/** Two quick strokes, and one round one. */
export const MARK_SOUNDS: Record<Mark, Sound> = {
  X: [
    { pitch: 12, slideTo: 5, seconds: 0.07, wave: 'triangle', loudness: 0.6 },
    { pitch: 16, slideTo: 9, at: 0.1, seconds: 0.08, wave: 'triangle', loudness: 0.6 },
  ],
  O: [{ pitch: -1, slideTo: 11, seconds: 0.17, loudness: 0.8 }],
};

export const UNDO_SOUND = melody([11, 4], 0.06, { wave: 'triangle', loudness: 0.4 });
export const HINT_SOUND = melody([19, 26], 0.08, { loudness: 0.35 });
