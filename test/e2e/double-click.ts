import type { Locator } from '@playwright/test';
import { endDoubleClick } from '../../scripts/drive/waits';

/** A child's double click: the second press lands on whatever the first has brought up. */
export async function doubleClick(target: Locator) {
  await endDoubleClick(target.page());
  // Each press is held this long, which leaves the next view time to come.
  await target.dblclick({ delay: 60 });
}
