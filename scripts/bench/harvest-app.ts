import type { Page } from '@playwright/test';
import { setTimeout } from 'node:timers/promises';
import { createAutopilot } from '../../core/harvest/pilot/autopilot';
import { fieldOf } from '../../core/harvest/codes/field';
import { startRun, step } from '../../core/harvest/sim/run';
import { thingsOf } from '../../core/harvest/sim/things';
import { secondsIn, type Point } from '../../core/harvest/sim/units';
import {
  enterCode,
  fieldShown,
  goToFirstScreen,
  passTime,
  pointAt,
  reckless,
  startWithKeys,
  stopClock,
} from '../drive/harvest';
import { KEY_GROUPS, seatParty } from '../drive/together';
import { resultShown } from '../drive/waits';
import { soloSeat } from '../../core/party/seats';
import { sendEvent } from '../drive/family';
import { nearlyOver } from '../drive/harvest-progress';
import { withPackagedApp } from './app/packaged';
import { heapBytes, recordFrames } from './app/page-meters';
import { median, type Figure } from './figure';
import { BUSIEST_LEVEL } from './harvest-rules';

export const FLAGS = ['--game=harvest'];
/** It has the most attacks at once, and a stare that covers the whole field. */
const BUSIEST_FIGHT = '3:NIGHT-7';
const FRAMES = 1800;
const STRIDE_MS = 300;
const SLOW_FRAME_MS = 20;
const LOOK_EVERY_MS = 200;
const HEAP_MINUTES = 30;
const SCENE_MS = 1500;
const RESTARTS = 2;

/** A field has the same crops for everyone, so the autopilot can find out where they will be. */
function cropsOn(code: string): Point[] {
  const run = startRun(fieldOf(code));
  const pilot = createAutopilot();
  const crops: Point[] = thingsOf(run, 'crop');
  while (!run.outcome) {
    step(run, [pilot(run)]);
    crops[run.crops] = thingsOf(run, 'crop')[0] ?? run.heroes[0];
  }
  return crops;
}

/** Leads the animal straight from crop to crop with a held mouse, until the run ends. */
async function chase(page: Page, crops: Point[]): Promise<void> {
  const look = (): Promise<[string | null | undefined, boolean]> =>
    page.evaluate(() => [
      document.querySelector('.score')?.textContent?.split('/')[0],
      document.querySelector('dialog') !== null,
    ]);
  let gathered = -1;
  for (let lastScore; ; await setTimeout(LOOK_EVERY_MS)) {
    const [score, isOver] = await look();
    if (isOver) break;
    const crop = score === lastScore ? undefined : crops[++gathered];
    if (crop) await pointAt(page, crop);
    if (crop && gathered === 0) await page.mouse.down();
    lastScore = score;
  }
  await page.mouse.up();
}

/** Runs the first seat round in a square on real keys, until a dialog ends the run. */
export async function runInSquares(page: Page): Promise<void> {
  const { left, up, right, down } = KEY_GROUPS.wasd;
  while (!(await page.evaluate(() => document.querySelector('dialog') !== null))) {
    for (const key of [left, up, right, down]) await page.keyboard.press(key, { delay: STRIDE_MS });
  }
}

/** Plays a field over and over. The keys and the mouse keep the music going. */
async function timeFrames(name: string, code: string, isParty: boolean): Promise<Figure> {
  const crops = isParty ? [] : cropsOn(code);
  const intervals: number[] = [];
  const work: number[] = [];
  await withPackagedApp(FLAGS, async ({ page }) => {
    // The helping hand keeps the first seat from losing the team's lives.
    if (isParty) await seatParty(page, ['wasd', 'hard', 'hard', 'hard'], [0]);
    await enterCode(page, code);
    await page.keyboard.press('Space');
    for (;;) {
      const times = await recordFrames(page, () =>
        isParty ? runInSquares(page) : chase(page, crops),
      );
      intervals.push(...times.intervals);
      work.push(...times.work);
      if (intervals.length >= FRAMES) break;
      await resultShown(page);
      await page.keyboard.press('KeyR');
    }
  });
  return frameFigure(`with music, ${name} (${code})`, intervals, work);
}

export function frameFigure(when: string, intervals: number[], work: number[]): Figure {
  const share = (100 * intervals.filter((ms) => ms < SLOW_FRAME_MS).length) / intervals.length;
  return {
    name: `Frames under ${SLOW_FRAME_MS} ms ${when}`,
    measured: `${share.toFixed(1)}% of ${intervals.length}; the page's work takes ${median(work).toFixed(1)} ms of a frame`,
    target: { text: '≥ 99%', met: share >= 99 },
  };
}

export async function framesWhile(
  page: Page,
  what: string,
  play: () => Promise<void>,
): Promise<Figure> {
  const { intervals, work } = await recordFrames(page, play);
  return frameFigure(`while ${what}`, intervals, work);
}

export async function* frameTimes(): AsyncIterable<Figure> {
  yield await timeFrames('four players in the busiest boss fight', BUSIEST_FIGHT, true);
  yield await timeFrames('four players', BUSIEST_LEVEL, true);
  yield await timeFrames('one player', BUSIEST_LEVEL, false);
}

/** Goes on with a fight whose last blow is on its way, and counts the frames missed as its scene opens. */
export async function* sceneFrames(): AsyncIterable<Figure> {
  const { intervals } = await withPackagedApp(FLAGS, async ({ page }) => {
    const seats = [soloSeat({ name: 'Ann', avatar: 'rabbit', little: false })];
    const { replay } = nearlyOver('3:ORCHARD-7');
    await goToFirstScreen(page);
    await sendEvent(page, { type: 'round-kept', seats, recording: { kind: 'harvest', replay } });
    await page.locator('.play-on', { hasText: 'Orchard' }).click();
    await fieldShown(page);
    await setTimeout(SCENE_MS);
    await page.keyboard.press('Space');
    await setTimeout(LOOK_EVERY_MS);
    return recordFrames(page, async () => {
      await page.locator('.harvest-interlude').waitFor();
      await setTimeout(SCENE_MS);
    });
  });
  const dropped = intervals.reduce(
    (sum, ms) => sum + Math.max(0, Math.round((ms * 60) / 1000) - 1),
    0,
  );
  yield {
    name: "Frames dropped as a boss's scene opens",
    measured: String(dropped),
    target: { text: 'none', met: dropped === 0 },
  };
}

/** A long run at the autopilot's keys, then restarts left to run out. Gives the seconds played. */
async function playRound(page: Page, code: string, seconds: number): Promise<number> {
  await enterCode(page, code);
  const { run, playUntil } = await startWithKeys(page, code);
  await playUntil(({ tick }) => secondsIn(tick) >= seconds);
  await playUntil(undefined, reckless);
  let played = secondsIn(run.tick);
  for (let restart = 0; restart < RESTARTS; restart++) {
    await resultShown(page);
    await stopClock(page);
    await page.keyboard.press('Space');
    for (; !(await page.getByRole('dialog').isVisible()); played++) await passTime(page, 1000);
    await page.clock.resume();
  }
  await resultShown(page);
  await goToFirstScreen(page);
  return played;
}

/** On a clock that is moved on by hand, so that half an hour takes a few minutes. */
export async function* heapGrowth(): AsyncIterable<Figure> {
  const heaps: number[] = [];
  let rounds = 0;
  await withPackagedApp(FLAGS, async ({ page }) => {
    let played = 0;
    for (const minutes of [1, HEAP_MINUTES]) {
      while (played < minutes * 60) {
        played += await playRound(page, String(++rounds), minutes === 1 ? 10 : 180);
      }
      // One reading can catch what the page made just after the collection.
      heaps.push(median([await heapBytes(page), await heapBytes(page), await heapBytes(page)]));
    }
  });
  const [first = NaN, last = NaN] = heaps;
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(2);
  yield {
    name: `Heap after ${HEAP_MINUTES} minutes of Endless (${rounds * (1 + RESTARTS)} runs)`,
    measured: `${megabytes(last)} MB, against ${megabytes(first)} MB after the first: ${(last / first).toFixed(3)}×`,
    target: { text: 'within 10%', met: Math.abs(last / first - 1) <= 0.1 },
  };
}
