import * as v from 'valibot';
import type { Services } from '.';
import {
  deservedBy,
  familyCounts,
  joinAwards,
  NO_AWARDS,
  renameInAwards,
  wardrobeOf,
  withNewsSeen,
  withWorn,
  type Awards,
  type Farmer,
} from '../../core/awards/awards';
import { HATS, THINGS, type Hat } from '../../core/awards/catalogue';
import { countsOf, type Played } from '../../core/awards/counts';
import type { Farm } from '../../core/awards/nearest';
import type { Game } from '../../core/games';
import { fail, ok } from '../../core/result';
import { AVATARS } from '../../core/settings';
import type { ResultOf } from '../../preload/contract';
import { openCups } from './cup';

export const hatSchema = v.picklist(HATS);

const earner = v.object({ name: v.nullable(v.string()), avatar: v.picklist(AVATARS) });

const awardsSchema = v.object({
  things: v.array(v.object({ id: v.picklist(THINGS), by: v.array(earner), isNew: v.boolean() })),
  wardrobes: v.array(
    v.object({
      name: v.string(),
      hats: v.array(hatSchema),
      newHats: v.array(hatSchema),
      worn: v.nullable(hatSchema),
    }),
  ),
});

export interface AwardsService {
  /** Keeps whatever anyone has come to deserve, and gives the farm as this player sees it. */
  farm(player: string): Farm;
  newsSeen(player: string): void;
  wear(player: string, hat: Hat | null): ResultOf<'wearHat'>;
  wornHats(): ResultOf<'wornHats'>;
}

/** It reads the stores that the games have opened, and touches no file until it is asked. */
export function createAwards(services: Services): AwardsService {
  const { players, progress } = services;
  const cupBook = openCups(services);
  const store = progress.openShared<Awards>({
    name: 'awards',
    version: 1,
    schema: awardsSchema,
    empty: NO_AWARDS,
    combine: joinAwards,
    renameInside: renameInAwards,
  });

  /** Play must not pay for a write that changes nothing. */
  function update(change: (awards: Awards) => Awards): void {
    const before = store.get();
    if (JSON.stringify(change(before)) !== JSON.stringify(before)) store.update(change);
  }

  function byName<Name extends Game>(game: Name): Map<string, Played[Name]> {
    return new Map(progress.everyone<Played[Name]>(game).map(({ name, data }) => [name, data]));
  }

  function keepDeserved(): Farmer[] {
    const [harvest, rps, tictactoe] = [byName('harvest'), byName('rps'), byName('tictactoe')];
    const cups = new Map(cupBook.get().records.map((record) => [record.name, record]));
    const family = players.list().map((record) => {
      const { name, avatar } = record;
      const games = {
        harvest: harvest.get(name),
        rps: rps.get(name),
        tictactoe: tictactoe.get(name),
      };
      return { name, avatar, counts: countsOf({ record, cups: cups.get(name), ...games }) };
    });
    const deserved = deservedBy(family);
    update((kept) => joinAwards(kept, deserved));
    return family;
  }

  progress.beforeRemoval(keepDeserved);

  return {
    farm(player) {
      const family = keepDeserved();
      const awards = store.get();
      // An earner may have chosen another animal since.
      const avatars = new Map(family.map(({ name, avatar }) => [name as string | null, avatar]));
      return {
        things: awards.things.map((thing) => ({
          ...thing,
          by: thing.by.map(({ name, avatar }) => ({ name, avatar: avatars.get(name) ?? avatar })),
        })),
        wardrobe: wardrobeOf(awards, player),
        own: family.find(({ name }) => name === player)?.counts ?? {},
        family: familyCounts(family),
      };
    },

    newsSeen: (player) => update((awards) => withNewsSeen(awards, player)),

    wear(player, hat) {
      if (hat && !wardrobeOf(store.get(), player).hats.includes(hat)) return fail('not-earned');
      update((awards) => withWorn(awards, player, hat));
      return ok(null);
    },

    wornHats: () =>
      store.get().wardrobes.flatMap(({ name, worn }) => (worn ? [{ name, hat: worn }] : [])),
  };
}
