import { expect, test } from 'vitest';
import { THINGS } from '../../../core/awards/catalogue';
import { DIRECTIONS } from '../../../core/settings';
import { inSight, neighbourOf } from '../../../renderer/shell/farm/things';

const FULL_FARM = inSight(THINGS.map((id) => ({ id, by: [], isNew: false })));

test('a later stage stands in the place of an earlier one', () => {
  const ids = FULL_FARM.map(({ id }) => id);
  expect(ids.filter((id) => /^(windmill|carrot)/.test(id))).toEqual([
    'windmill-3',
    'windmill-sails',
    'carrot-pile-3',
  ]);
});

test('a d-pad reaches every thing of a full farm', () => {
  const reached = new Set([FULL_FARM[0]]);
  for (const from of reached) {
    for (const way of DIRECTIONS) reached.add(neighbourOf(from, FULL_FARM, way) ?? from);
  }
  expect(FULL_FARM.filter((thing) => !reached.has(thing))).toEqual([]);
});
