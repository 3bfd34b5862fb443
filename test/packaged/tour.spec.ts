import { expect, test } from '@playwright/test';
import { collectErrors } from '../../scripts/drive/errors';
import type { OpenApp } from '../../scripts/drive/launch';
import { drivePackagedApp } from '../../scripts/package/drive';
import { executableOf, unpackedFolder } from '../../scripts/package/locations';
import { takeTour } from '../../scripts/screenshots/tour';
import { TOURS } from '../../scripts/screenshots/tours';
import { readData } from './playing';

const VIEW = {
  language: 'en',
  width: 1024,
  height: 640,
  settings: { reducedMotion: true },
} as const;

async function launchPackaged(folder: string, flags: string[]): Promise<OpenApp> {
  const executable = executableOf(unpackedFolder());
  const { page, quit } = await drivePackagedApp(executable, [`--data-dir=${folder}`, ...flags]);
  return {
    page,
    errors: collectErrors(page),
    resize: (width, height) => page.setViewportSize({ width, height }),
    async close() {
      expect.soft(await quit(), 'exit status').toBe(0);
      // One tour brings a damaged file on purpose.
      const log = readData(folder, 'errors.log').replace(/^.* was damaged.*\n/gm, '');
      expect.soft(log, "the main process's log").toBe('');
    },
  };
}

// A tour fails by itself if the page throws or logs an error.
for (const tour of TOURS) {
  test(`the packaged app logs no error on the ${tour.name} tour`, async () => {
    const stops: string[] = [];
    await takeTour(tour, VIEW, async (name) => stops.push(name), launchPackaged);
    expect(stops).not.toEqual([]);
  });
}
