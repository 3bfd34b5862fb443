import * as v from 'valibot';
import type { cupCalls } from '../../preload/contract';
import { countSchema } from '../services/count-schema';
import { openCups } from '../services/cup';
import { entrantsSchema, pointsSchema } from '../services/cup-schema';
import type { HandlerContext, Handlers } from './handler';

export function cupHandlers({ services }: HandlerContext): Handlers<keyof typeof cupCalls> {
  const cups = openCups(services);
  return {
    cups: { schema: v.undefined(), run: cups.get },
    cupBegan: {
      schema: v.object({ entrants: entrantsSchema, seed: countSchema }),
      run: ({ entrants, seed }) => cups.begin(entrants, seed),
    },
    cupRoundEnded: {
      schema: v.object({ round: countSchema, points: pointsSchema }),
      run: ({ round, points }) => cups.endRound(round, points),
    },
  };
}
