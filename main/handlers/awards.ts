import * as v from 'valibot';
import type { awardsCalls } from '../../preload/contract';
import { createAwards, hatSchema } from '../services/awards';
import type { HandlerContext, Handlers } from './handler';

export function awardsHandlers({ services }: HandlerContext): Handlers<keyof typeof awardsCalls> {
  const awards = createAwards(services);
  return {
    farm: { schema: v.string(), run: awards.farm },
    farmNewsSeen: { schema: v.string(), run: (player) => void awards.newsSeen(player) },
    wearHat: {
      schema: v.object({ player: v.string(), hat: v.nullable(hatSchema) }),
      run: ({ player, hat }) => awards.wear(player, hat),
    },
    wornHats: { schema: v.undefined(), run: awards.wornHats },
  };
}
