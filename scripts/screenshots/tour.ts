import type { Page } from '@playwright/test';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MAX_CODE_LENGTH } from '../../core/harvest/codes/short-code';
import type { Language, Settings } from '../../core/settings';
import { SMALLEST } from '../../main/window-bounds';
import { writeFiles } from '../drive/family';
import { launchArcade, type OpenApp } from '../drive/launch';
import { checkResultLimits } from '../drive/result-limits';
import { atRest, endDoubleClick } from '../drive/waits';
import { launchPseudo, PSEUDO_STANDS_FOR } from '../layout/pseudo';

export interface Visit {
  page: Page;
  folder: string;
  /** Stops at a screen or state: a picture is taken of it, and its layout is checked. */
  stop(name: string): Promise<void>;
}

/** A walk through some screens with real input. It runs in every language. */
export interface Tour {
  name: string;
  flags?: string[];
  /** Written into the data folder first. */
  files?: Record<string, string | Uint8Array>;
  walk(visit: Visit): Promise<void>;
}

export interface TourView {
  language: Language | 'pseudo';
  width: number;
  height: number;
  density?: number;
  settings?: Partial<Settings>;
}

type TourLaunch = (folder: string, flags: string[]) => Promise<OpenApp>;

/** The tightest fit. */
export const SMALL_WITH_LARGE_TEXT = { ...SMALLEST, settings: { largeText: true } };

/** As long as a name can be, to show what does not fit. */
export const LONG_NAME = 'Анастасия Преображенская';
export const WIDEST_CODE = 'W'.repeat(MAX_CODE_LENGTH);

export async function takeTour(
  tour: Tour,
  view: TourView,
  atStop: (name: string, page: Page) => Promise<unknown>,
  launch: TourLaunch = view.language === 'pseudo' ? launchPseudo : launchArcade,
): Promise<void> {
  const { language, width, height, density = 1, settings } = view;
  const folder = mkdtempSync(join(tmpdir(), 'harvest-tour-'));
  writeFiles(folder, tour.files ?? {});
  if (settings) {
    const seeded = JSON.parse(String(tour.files?.['settings.json'] ?? '{"version":1}'));
    const joined = { ...seeded, settings: { ...seeded.settings, ...settings } };
    writeFileSync(join(folder, 'settings.json'), JSON.stringify(joined));
  }
  const flags = [
    `--lang=${language === 'pseudo' ? PSEUDO_STANDS_FOR : language}`,
    `--force-device-scale-factor=${density}`,
    ...(tour.flags ?? []),
  ];
  const { page, errors, resize, close } = await launch(folder, flags);
  try {
    await resize(width, height);
    const stop = async (name: string): Promise<void> => {
      await atRest(page);
      await atStop(name, page);
      if (await page.locator('.result-card').count()) await checkResultLimits(page, name);
      await endDoubleClick(page);
    };
    await tour.walk({ page, folder, stop });
    if (errors.length > 0) throw new Error(`The page reported errors:\n${errors.join('\n')}`);
  } finally {
    await close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
