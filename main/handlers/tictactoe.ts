import * as v from 'valibot';
import { PUZZLE_DEPTHS } from '../../core/tictactoe/progress';
import type { tictactoeCalls } from '../../preload/contract';
import { countSchema } from '../services/count-schema';
import { cellsSchema, createTictactoe } from '../services/tictactoe';
import type { HandlerContext, Handlers } from './handler';

const name = v.string();
const match = v.object({
  x: name,
  o: name,
  turns: v.string(),
  size: v.optional(countSchema),
  line: v.optional(countSchema),
  moves: v.optional(cellsSchema),
  redo: v.optional(cellsSchema),
  helped: v.optional(v.boolean()),
  training: v.optional(v.boolean()),
  series: v.optional(v.object({ x: countSchema, ties: countSchema, o: countSchema })),
});
const puzzle = v.object({ depth: v.picklist(PUZZLE_DEPTHS), number: countSchema });

export function tictactoeHandlers(context: HandlerContext): Handlers<keyof typeof tictactoeCalls> {
  const { saves } = context.services;
  const tictactoe = createTictactoe(context.services);
  return {
    listMatches: { schema: name, run: saves.list },
    matchMoved: { schema: match, run: (saved) => void saves.save(saved) },
    matchEnded: {
      schema: v.object({ id: v.string(), match }),
      run: (ended) => void tictactoe.finish(ended.id, ended.match),
    },
    discardMatch: {
      schema: v.object({ x: name, o: name }),
      run: ({ x, o }) => void saves.discard(x, o),
    },
    tictactoeProgress: { schema: name, run: tictactoe.progress },
    puzzleSolved: {
      schema: v.object({ player: name, puzzle }),
      run: (solved) => void tictactoe.puzzleSolved(solved.player, solved.puzzle),
    },
  };
}
