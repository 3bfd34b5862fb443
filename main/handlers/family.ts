import * as v from 'valibot';
import { GAMES } from '../../core/games';
import type { familyCalls } from '../../preload/contract';
import { createEvening, LONGEST_WAIT_MINUTES } from '../services/evening';
import type { HandlerContext, Handlers } from './handler';

const nothing = v.undefined();
const amount = v.optional(v.pipe(v.number(), v.minValue(-1e9), v.maxValue(1e9)));
const deed = v.object({
  game: v.picklist(GAMES),
  won: v.boolean(),
  stars: amount,
  points: amount,
  name: v.optional(v.string()),
});

export function familyHandlers(
  { services }: HandlerContext,
  updateMenu: () => void,
): Handlers<keyof typeof familyCalls> {
  const { players, settings } = services;
  const evening = createEvening(services);
  return {
    setLittle: {
      schema: v.object({ name: v.string(), little: v.boolean() }),
      run: ({ name, little }) => players.setLittle(name, little),
    },
    nextPlayers: { schema: nothing, run: players.next },
    ownSettings: {
      schema: nothing,
      run() {
        updateMenu();
        return settings.get();
      },
    },
    evening: { schema: nothing, run: evening.get },
    setSunset: {
      schema: v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(LONGEST_WAIT_MINUTES))),
      run: evening.setSunset,
    },
    noteDeeds: { schema: v.array(deed), run: (deeds) => void evening.note(deeds) },
  };
}
