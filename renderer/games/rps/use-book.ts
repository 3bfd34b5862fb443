import { useState } from 'preact/hooks';
import type { Contest, Match } from '../../../core/rps/match';
import {
  packMatch,
  withMatch,
  withoutOracleMemory,
  withoutWaiting,
  type Progress,
} from '../../../core/rps/progress';
import { useProgress } from '../../app/progress';

/** A player's progress, and the ways to change it. */
export interface Book {
  progress: Progress;
  played(match: Match): void;
  abandon(contest: Contest): void;
  clearOracle(): void;
}

/** Each change shows at once, by the same rule that the main process applies to the file. */
export function useBook(player: string): Book | undefined {
  const current = useProgress(
    async () => ({ progress: await window.arcade.rpsProgress(player) }),
    [player],
  );
  const [, redraw] = useState<Progress>();
  if (!current) return undefined;

  const change = (progress: Progress): void => redraw((current.progress = progress));
  return {
    get progress() {
      return current.progress;
    },
    played(match) {
      const saved = packMatch(match);
      change(withMatch(current.progress, saved));
      void window.arcade.rpsPlayed({ player, match: saved });
    },
    abandon(contest) {
      change(withoutWaiting(current.progress, contest));
      void window.arcade.rpsAbandon({ player, contest });
    },
    clearOracle() {
      change(withoutOracleMemory(current.progress));
      void window.arcade.rpsClearOracle(player);
    },
  };
}
