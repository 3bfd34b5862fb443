import type { Standing, Wardrobe } from './awards';
import { HAT_GOALS, HATS, THING_GOALS, THINGS, type Hat, type Thing } from './catalogue';
import { addsUp, doneOf, goalBefore, MEASURES, type Counts, type Goal } from './measures';

/** The awards as one player sees them. */
export interface Farm {
  things: Standing[];
  wardrobe: Wardrobe;
  own: Counts;
  family: Counts;
}

export type Prize = { kind: 'thing'; id: Thing } | { kind: 'hat'; id: Hat };

export interface Errand {
  prize: Prize;
  goal: Goal;
  done: number;
}

const goalOf = ({ kind, id }: Prize): Goal => (kind === 'thing' ? THING_GOALS[id] : HAT_GOALS[id]);

/** How far this player has come, with the family's help where that counts. */
export function errandFor(prize: Prize, { own, family }: Farm): Errand {
  const goal = goalOf(prize);
  const isShared = prize.kind === 'thing' && addsUp(goal.measure);
  return { prize, goal, done: doneOf(goal, isShared ? family : own) };
}

function minutesLeft(goal: Goal, done: number, own: Counts): number {
  const before = done === 0 && goalBefore(goal.measure);
  const first = before ? minutesLeft(before, doneOf(before, own), own) : 0;
  return first + (goal.need - done) * MEASURES[goal.measure].minutes;
}

/** The thing that this player can earn soonest, or on a full farm the hat. */
export function nearest(farm: Farm): Errand | undefined {
  const things = THINGS.filter((id) => !farm.things.some((thing) => thing.id === id));
  const hats = HATS.filter((id) => !farm.wardrobe.hats.includes(id));
  const prizes: Prize[] =
    things.length > 0
      ? things.map((id) => ({ kind: 'thing', id }))
      : hats.map((id) => ({ kind: 'hat', id }));
  const distance = ({ goal, done }: Errand): number => minutesLeft(goal, done, farm.own);
  return prizes.map((prize) => errandFor(prize, farm)).sort((a, b) => distance(a) - distance(b))[0];
}

/** What the hub has yet to show this player. */
export function newsOf({ things, wardrobe }: Farm): Prize[] {
  return [
    ...things.filter(({ isNew }) => isNew).map(({ id }): Prize => ({ kind: 'thing', id })),
    ...wardrobe.newHats.map((id): Prize => ({ kind: 'hat', id })),
  ];
}
