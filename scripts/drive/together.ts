import type { Page } from '@playwright/test';
import { PILOTS } from '../../core/cup/cup';
import { KEY_GROUPS, type KeyGroup } from '../../renderer/input/devices';
import { clickAgain } from './waits';

export { KEY_GROUPS };

/** A group of keys, the mouse, or an autopilot's strength. */
type Sitter = KeyGroup | 'mouse' | (typeof PILOTS)[number];

/** Takes the next free seat of the open joining screen. It works in any language. */
export async function takeSeat(page: Page, sitter: Sitter): Promise<void> {
  const taken = page.locator('.seat.taken');
  const seat = taken.nth(await taken.count());
  const strength = PILOTS.findIndex((name) => name === sitter);
  if (sitter === 'mouse') await clickAgain(page.locator('.seat-join').first());
  else if (strength < 0) await page.keyboard.press(KEY_GROUPS[sitter as KeyGroup].up);
  else {
    await clickAgain(page.locator('.seat-add-pilot').first());
    await clickAgain(seat.locator('.seat-strength button').nth(strength));
  }
  await seat.waitFor();
}

/**
 * Presses Together, seats everyone in order and presses Start. The first person is the active
 * player, the next are the other players in the order of players.ini, and the rest are guests.
 * `helped` lists the seats whose helping hand to switch.
 */
export async function seatParty(
  page: Page,
  sitters: readonly Sitter[] = ['wasd', 'arrows'],
  helped: readonly number[] = [],
): Promise<void> {
  await clickAgain(page.locator('.together > button').first());
  await page.locator('.join').waitFor();
  let unseated = await page.evaluate<number>('arcade.listPlayers().then((all) => all.length)');
  let isFirst = true;
  for (const [seat, sitter] of sitters.entries()) {
    await takeSeat(page, sitter);
    if (PILOTS.some((strength) => strength === sitter)) continue;
    if (unseated-- > 0 && !isFirst)
      await clickAgain(page.locator('.seat').nth(seat).locator('.seat-next'));
    isFirst = false;
  }
  for (const seat of helped) await clickAgain(page.locator('.seat').nth(seat).getByRole('switch'));
  await clickAgain(page.locator('.join-start'));
  await page.locator('.join').waitFor({ state: 'detached' });
}
