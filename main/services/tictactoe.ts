import * as v from 'valibot';
import { botNamed } from '../../core/names';
import { MARKS, MAX_SIZE, outcomeOf, validRules } from '../../core/tictactoe/board';
import { playerOf } from '../../core/tictactoe/match';
import {
  GAMES_KEPT,
  combineProgress,
  pastGame,
  withPuzzleSolved,
  type Progress,
  type PuzzleName,
} from '../../core/tictactoe/progress';
import { judgeTurns, rulesOf, type SavedMatch } from '../../core/tictactoe/saved-match';
import { countSchema } from './count-schema';
import type { ProgressService } from './progress';
import type { SavesService } from './saves';

export const cellsSchema = v.pipe(v.array(countSchema), v.maxLength(MAX_SIZE * MAX_SIZE));

const pastGameSchema = v.pipe(
  v.object({
    id: v.string(),
    endedAt: v.pipe(countSchema, v.maxValue(8.64e15)),
    mark: v.picklist(MARKS),
    opponent: v.nullable(v.string()),
    size: countSchema,
    line: countSchema,
    turns: v.pipe(v.string(), v.regex(/^[XO-]*$/)),
    moves: cellsSchema,
    helped: v.boolean(),
  }),
  v.check((game) => validRules(game) && game.turns.length === game.size * game.size),
);

const progressSchema = v.object({
  history: v.array(pastGameSchema),
  solved: v.object({ 2: countSchema, 3: countSchema, 4: countSchema }),
});

export interface TictactoeService {
  progress(player: string): Progress;
  /** Counts a finished game once, and keeps it in each person's history. */
  finish(id: string, match: SavedMatch): void;
  puzzleSolved(player: string, puzzle: PuzzleName): void;
}

export function createTictactoe(
  services: { progress: ProgressService; saves: SavesService },
  now: () => number = Date.now,
): TictactoeService {
  const store = services.progress.open<Progress>({
    game: 'tictactoe',
    version: 1,
    schema: progressSchema,
    initial: () => ({ history: [], solved: { 2: 0, 3: 0, 4: 0 } }),
    combine: combineProgress,
    renameInside: (progress, from, to) => ({
      ...progress,
      history: progress.history.map((game) =>
        game.opponent === from ? { ...game, opponent: to } : game,
      ),
    }),
  });

  return {
    progress: store.get,

    finish(id, match) {
      const rules = rulesOf(match);
      const judged = judgeTurns(match.turns, rules);
      const isOver = !judged.ok && judged.code === 'finished';
      const outcome = isOver && outcomeOf({ ...rules, turns: match.turns });
      if (!outcome) throw new RangeError(`${match.turns} is not the end of a game.`);
      if (!services.saves.finish({ id, x: match.x, o: match.o, outcome })) return;
      for (const mark of MARKS) {
        const player = playerOf(match, mark);
        if (botNamed(player)) continue;
        const game = pastGame(match, mark, id, now());
        store.update(player, (progress) => ({
          ...progress,
          history: [game, ...progress.history].slice(0, GAMES_KEPT),
        }));
      }
    },

    puzzleSolved(player, puzzle) {
      store.update(player, (progress) => withPuzzleSolved(progress, puzzle));
    },
  };
}
