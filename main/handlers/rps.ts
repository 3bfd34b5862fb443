import * as v from 'valibot';
import type { rpsCalls } from '../../preload/contract';
import { createRps } from '../services/rps';
import { contestSchema, playedMatchSchema } from '../services/rps-schema';
import type { HandlerContext, Handlers } from './handler';

export function rpsHandlers({ services }: HandlerContext): Handlers<keyof typeof rpsCalls> {
  const rps = createRps(services);
  return {
    rpsScores: { schema: v.undefined(), run: rps.scores },
    rpsBests: { schema: contestSchema, run: rps.bests },
    rpsProgress: { schema: v.string(), run: rps.progress },
    rpsPlayed: {
      schema: v.object({ player: v.string(), match: playedMatchSchema }),
      run: ({ player, match }) => rps.played(player, match),
    },
    rpsPlayedTogether: {
      schema: v.pipe(v.array(v.string()), v.maxLength(2)),
      run: rps.playedTogether,
    },
    rpsAbandon: {
      schema: v.object({ player: v.string(), contest: contestSchema }),
      run: ({ player, contest }) => rps.abandon(player, contest),
    },
    rpsClearOracle: { schema: v.string(), run: rps.clearOracle },
  };
}
