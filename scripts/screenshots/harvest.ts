import type { Page } from '@playwright/test';
import { setTimeout } from 'node:timers/promises';
import { createAutopilot, fly } from '../../core/harvest/autopilot';
import { fieldOf, MAX_CODE_LENGTH } from '../../core/harvest/field';
import { LEVELS } from '../../core/harvest/levels';
import { emptyProgress, withRun } from '../../core/harvest/progress';
import { replayOf } from '../../core/harvest/replay';
import type { Run } from '../../core/harvest/run';
import { createClumsyPilot } from '../bots/clumsy-pilot';
import { enterCode, fieldShown, reckless, startWithKeys } from '../drive/harvest';
import { clickAgain, onScreen, resultShown } from '../drive/waits';
import { LONG_NAME, type Tour, type Visit } from './tour';

const WIDEST_CODE = 'W'.repeat(MAX_CODE_LENGTH);

/** The progress of someone who has played these fields, every fifth at the slower speed. */
function progressAfter(codes: string[]): unknown {
  return codes.reduce((progress, code, index) => {
    const field = fieldOf(code);
    const isSkilled = field.level && index % 3 === 0;
    const { run, commands } = fly(field, isSkilled ? createAutopilot() : createClumsyPilot(index));
    const replay = replayOf(field.code, commands, index % 5 === 4);
    return withRun(progress, { run, commands, replay });
  }, emptyProgress());
}

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** A stop waits for frames and timers, so a stopped clock creeps on until it is done. Then pauses. */
async function stopInPlay({ page, stop }: Visit, name: string): Promise<void> {
  let isDone = false;
  const stopping = stop(name).finally(() => (isDone = true));
  while (!isDone) await Promise.all([page.clock.runFor(2), setTimeout(15)]);
  await stopping;
  await press(page, 'Escape');
  await page.clock.resume();
}

/** Presses the pause dialog's last button. */
function leave(page: Page): Promise<void> {
  return clickAgain(page.locator('dialog .buttons button').last());
}

const crowAims = ({ enemies }: Run): boolean =>
  enemies.some(({ kind, phase, timer }) => kind === 'crow' && phase === 'warning' && timer < 55);

const newcomer: Tour = {
  name: 'harvest-new',
  flags: ['--player=Mira', '--game=harvest'],
  async walk(visit) {
    const { page, stop } = visit;
    await stop('instructions');
    await press(page, 'Digit2');
    await stop('endless-empty');
    await press(page, 'Escape', 'Digit1');
    await stop('map');
    await press(page, 'Enter');
    await fieldShown(page);
    await stop('briefing');
    await press(page, 'KeyH');
    await fieldShown(page);
    await stop('show-me');
    await press(page, 'Escape');
    await fieldShown(page);
    await (await startWithKeys(page, 'spring-1')).playUntil();
    await resultShown(page);
    await stop('level-won');
    await press(page, 'Escape', 'Escape');

    await enterCode(page, 'C123456');
    await (await startWithKeys(page, 'C123456')).playUntil(({ score }) => score === 3);
    await stopInPlay(visit, 'classic');
    await leave(page);
    await enterCode(page, 'C123456');
    await (await startWithKeys(page, 'C123456')).playUntil(undefined, reckless);
    await resultShown(page);
    await stop('classic-lost');
    await page.locator('.extras > button').click();
    await fieldShown(page);
    await press(page, 'Space', 'PageDown');
    await stop('replay');
  },
};

const regular: Tour = {
  name: 'harvest-regular',
  flags: [`--player=${LONG_NAME}`, '--game=harvest'],
  get files() {
    const levels = LEVELS.slice(0, 8).map(({ id }) => id);
    const own = [...levels, 'C000001', 'C000002', 'C000003', '402817', '2026-03-08', WIDEST_CODE];
    const players = [
      { name: LONG_NAME, data: progressAfter(own) },
      { name: 'Tom', data: progressAfter(['402817', 'GRANDMAS-GARDEN', '1', '2', '3', '4', '5']) },
    ];
    return { 'progress-harvest.json': JSON.stringify({ version: 2, players }) };
  },
  async walk(visit) {
    const { page, stop } = visit;
    await stop('modes');
    await press(page, 'F1');
    await stop('help');
    await press(page, 'Escape', 'Digit1');
    await stop('map');
    await press(page, 'Escape', 'Digit2');
    await page.getByRole('table').waitFor();
    await stop('endless-table');
    await press(page, 'Escape');
    await page.locator('.harvest-home .buttons button').first().click();
    await page.getByRole('textbox').fill('summer3');
    await press(page, 'Enter');
    await stop('code');
    await press(page, 'Escape');

    await enterCode(page, WIDEST_CODE);
    await stop('widest-code');
    await (await startWithKeys(page, WIDEST_CODE)).playUntil(({ crops }) => crops === 1);
    await press(page, 'Escape');
    await page.clock.resume();
    await leave(page);
    await resultShown(page);
    await stop('widest-code-over');
    await press(page, 'Escape', 'Escape');

    await enterCode(page, '2026-03-08');
    await stop('daily');
    const daily = await startWithKeys(page, '2026-03-08');
    await daily.playUntil(({ crops }) => crops === 4);
    await stopInPlay(visit, 'endless');
    await stop('pause');
    await leave(page);
    await resultShown(page);
    await stop('endless-over');
    await press(page, 'Escape');

    await enterCode(page, 'spring-3');
    await (await startWithKeys(page, 'spring-3')).playUntil();
    await resultShown(page);
    await stop('record');
    await press(page, 'Escape', 'Escape');

    for (const code of ['summer-5', 'autumn-5', 'winter-5']) {
      await enterCode(page, code);
      await (await startWithKeys(page, code)).playUntil(crowAims);
      await stopInPlay(visit, code);
      await leave(page);
      await press(page, 'Escape');
    }
    await press(page, 'Escape');
    await onScreen(page, 'hub');
    await page.locator('.hub-more button').first().click();
    await page.locator('.chart').first().waitFor();
    await stop('statistics');
  },
};

export const tours: Tour[] = [newcomer, regular];
