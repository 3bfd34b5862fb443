import { describe, expect, test } from 'vitest';
import { createAutopilot, flyTogether } from '../../../core/harvest/pilot/autopilot';
import { STILL } from '../../../core/harvest/sim/command';
import { fieldOf } from '../../../core/harvest/codes/field';
import { createPilot } from '../../../core/harvest/pilot/pilots';
import { ARENAS } from '../../../core/harvest/content/rules-2/arenas';
import { leadersOf, raceCodes, raceTotals, roundCode } from '../../../core/harvest/codes/race';
import { readReplayFile, recordingOf, writeReplayFile } from '../../../core/harvest/replay/replay';
import { isConnected } from '../../../core/harvest/sim/routes';
import { startRun, step } from '../../../core/harvest/sim/run';
import { LONGEST_RUN, partyOf } from '../../../core/harvest/sim/setup';
import { thingsOf } from '../../../core/harvest/sim/things';
import { CENTRE, distance } from '../../../core/harvest/sim/units';
import { flyField } from '../../../scripts/sparring/harvest';
import { addToadstool, cropOf, EAST, hold, NORTH, visit } from './helpers';

function pair(code, helped = [false, false]) {
  return Object.assign(startRun(fieldOf(code), partyOf(helped)), { enemies: [] });
}

describe('a team', () => {
  function afterHit() {
    const run = pair('spring-1');
    addToadstool(run, run.heroes[0]);
    Object.assign(run.heroes[1], { x: 100, y: 100 });
    step(run, [STILL]);
    return Object.assign(run, { enemies: [] });
  }

  test('has a crop for each seat, one basket and a larger target', () => {
    const run = pair('spring-1');
    thingsOf(run, 'crop').forEach((crop, seat) => visit(run, crop, run.heroes[seat]));
    expect(run).toMatchObject({ score: 2, target: 2 * run.field.layout.target });
  });

  test('loses a life for a hit, and the animal sits for some seconds', () => {
    const run = afterHit();
    const { x } = run.heroes[0];
    hold(run, [EAST, STILL], 200);
    expect([run.lives, run.heroes[0].x]).toEqual([3, x]);
    hold(run, [EAST, STILL], 50);
    expect(run.heroes[0].x).toBeGreaterThan(x);
  });

  test('gets a dazed animal up with a touch', () => {
    const run = afterHit();
    expect(visit(run, run.heroes[0], run.heroes[1])).toContain('revive');
    expect(run.heroes[0].daze).toBe(0);
  });

  test('has lost when its lives are gone', () => {
    const run = pair('spring-1');
    for (const hero of run.heroes) addToadstool(run, hero);
    hold(run, STILL, 600);
    expect(run).toMatchObject({ outcome: 'out-of-lives', lives: 0 });
  });

  test.each(['spring-3', '2:GREENHOUSE-2'])('of three autopilots wins %s', (code) => {
    expect(flyField(fieldOf(code), 3).outcome).toBe('won');
  });
});

test('the helping hand takes no hit and reaches further', () => {
  const run = pair('spring-1', [true, false]);
  addToadstool(run, run.heroes[0]);
  Object.assign(cropOf(run), { x: run.heroes[0].x - 80, y: run.heroes[0].y });
  step(run, [STILL]);
  expect(run).toMatchObject({ bumps: 0, score: 1 });
});

describe('a race', () => {
  const round = (helped?) => Object.assign(pair(roundCode(0, 1), helped), { things: [] });

  test('is three rounds on different arenas', () => {
    const fields = raceCodes(7).map((code) => fieldOf(code));
    expect(fields.map(({ mode }) => mode)).toEqual(['race', 'race', 'race']);
    expect(new Set(fields.map(({ layout }) => layout.arena)).size).toBe(3);
  });

  test.each(ARENAS.map(({ arena }, index) => [arena, index]))(
    'on %s looks the same from every corner',
    (_, index) => {
      const { layout, terrain } = fieldOf(roundCode(index, 1));
      expect(layout.map.toReversed()).toEqual(layout.map);
      expect(layout.map.map((row) => [...row].reverse().join(''))).toEqual(layout.map);
      expect(isConnected(terrain, true)).toBe(true);
    },
  );

  test.each([
    [false, 3],
    [true, 5],
  ])('a rival who is run into (helped: %s) keeps %i of 5 crops', (helped, kept) => {
    const run = round([false, helped]);
    Object.assign(run.heroes[0], { x: CENTRE.x - 60, y: CENTRE.y });
    Object.assign(run.heroes[1], CENTRE, { score: 5 });
    hold(run, [EAST, STILL], 10);
    expect(run.heroes[1].score).toBe(kept);
    expect(thingsOf(run, 'crop')).toHaveLength(5 - kept);
  });

  test('lays a golden carrot near whoever is last', () => {
    const run = round();
    run.heroes[0].score = 4;
    hold(run, STILL, 4 * 60);
    expect(cropOf(run).worth).toBe(5);
    expect(distance(cropOf(run), run.heroes[1])).toBeLessThan(140);
  });

  test('is won by the stronger pilot', () => {
    const rounds = raceCodes(1).map((code) => {
      const pilots = ['easy', 'medium', 'hard'].map((strength, seat) =>
        createPilot(strength, seat, 1),
      );
      return flyTogether(fieldOf(code), pilots, partyOf([false, false, false])).run;
    });
    const [easy, medium, hard] = raceTotals(rounds);
    expect(easy).toBeLessThan(medium);
    expect(leadersOf([easy, medium, hard])).toEqual([2]);
    expect(leadersOf([3, 1, 3])).toEqual([0, 2]);
  });
});

describe("a party's replay", () => {
  const { run, tracks } = flyTogether(
    fieldOf('spring-2'),
    [createAutopilot(0), createAutopilot(1)],
    partyOf([true, false]),
  );
  const recording = recordingOf(run, tracks, false);
  const file = writeReplayFile(recording.replay);

  test('survives its file', () => {
    expect(readReplayFile(file).value).toEqual(recording);
  });

  test.each([
    { setup: undefined },
    { setup: null },
    { setup: partyOf([true, true]) },
    { setup: partyOf(Array(5).fill(false)) },
    { setup: { ...run.setup, phase: 3 } },
    { inputs: `${recording.replay.inputs}a` },
  ])('is damaged by the change %#', (change) => {
    expect(readReplayFile(JSON.stringify({ ...JSON.parse(file), ...change })).code).toBe('damaged');
  });

  test('fits in a file however long and fidgety it is', () => {
    const track = Array.from({ length: LONGEST_RUN }, (_, tick) => (tick % 2 ? EAST : NORTH));
    const long = recordingOf(
      pair('spring-1', [true, true, true, true]),
      Array(4).fill(track),
      false,
    );
    // It is read, and only then found to outlast its run.
    expect(readReplayFile(writeReplayFile(long.replay)).code).toBe('damaged');
  });
});
