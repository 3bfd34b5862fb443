import { batch, signal } from '@preact/signals';
import type { Player } from '../../preload/payloads/files';
import { settings } from '../settings';

export interface PlayerProps {
  player: Player;
}

export const activePlayer = signal<Player | null>(null);

/** Reads the active player again, after a game has changed their record. */
export async function refreshPlayer(): Promise<void> {
  const player = await window.arcade.activePlayer();
  const isSame = player?.name === activePlayer.peek()?.name;
  const own = isSame ? undefined : await window.arcade.ownSettings();
  batch(() => {
    if (own) settings.value = own;
    activePlayer.value = player;
  });
}

export async function choosePlayer(name: string): Promise<void> {
  await window.arcade.choosePlayer(name);
  await refreshPlayer();
}
