import { outcomeOf } from '../../../core/tictactoe/board';
import { fromSaved, isSamePair, toSaved, type Match } from '../../../core/tictactoe/match';
import { withPuzzleSolved, type Progress, type PuzzleName } from '../../../core/tictactoe/progress';
import type { Player } from '../../../preload/payloads/files';
import { useExpectedProgress } from '../../app/expected-progress';

interface Kept {
  players: Player[];
  saves: Match[];
  progress: Progress;
}

/** What the files hold for one player's games, and the ways to change it. */
export interface Records extends Kept {
  /** Saves a game that goes on, or counts one that has ended. `id` is unique to the game. */
  played: (id: string, match: Match) => void;
  discard: (match: Match) => void;
  solved: (puzzle: PuzzleName) => void;
}

async function load(player: string): Promise<Kept> {
  const [players, saves, progress] = await Promise.all([
    window.arcade.listPlayers(),
    window.arcade.listMatches(player),
    window.arcade.tictactoeProgress(player),
  ]);
  return { players, saves: saves.map(fromSaved), progress };
}

function withoutSave(kept: Kept, match: Match): Kept {
  return { ...kept, saves: kept.saves.filter((save) => !isSamePair(save, match)) };
}

function withSave(kept: Kept, match: Match): Kept {
  const at = kept.saves.findIndex((save) => isSamePair(save, match));
  return { ...kept, saves: at < 0 ? [...kept.saves, match] : kept.saves.with(at, match) };
}

export function useRecords(player: string): Records | undefined {
  const [kept, change] = useExpectedProgress(() => load(player), [player]);
  const { arcade } = window;
  return (
    kept && {
      ...kept,
      played(id, match) {
        const saved = toSaved(match);
        if (!outcomeOf(match.board))
          change(arcade.matchMoved(saved), (old) => withSave(old, match));
        else change(arcade.matchEnded({ id, match: saved }), (old) => withoutSave(old, match));
      },
      discard(match) {
        change(arcade.discardMatch({ x: match.x, o: match.o }), (old) => withoutSave(old, match));
      },
      solved(puzzle) {
        change(arcade.puzzleSolved({ player, puzzle }), (old) => ({
          ...old,
          progress: withPuzzleSolved(old.progress, puzzle),
        }));
      },
    }
  );
}
