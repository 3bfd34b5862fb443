import { signal } from '@preact/signals';
import type { Game } from '../../core/games';
import type { Notice } from '../../preload/payloads/notice';

/** All that is now wrong with the files. */
export const notices = signal<readonly Notice[]>([]);

const OBSTACLES: Notice['kind'][] = ['unsaved', 'unreadable', 'too-large', 'newer', 'full'];

/** Where a game's results go, besides its progress. */
const SHARED_FILES: Record<Game, string[]> = {
  harvest: [],
  rps: ['scores.txt'],
  tictactoe: ['players.ini', 'saves.ini', 'journal.json'],
};

/** Whether changes to the notice's file are held only in memory. */
export const keepsFromDisk = ({ kind }: Notice): boolean => OBSTACLES.includes(kind);

/** Whether the game's results reach the disk. A screen claims a record only while they do. */
export function isStored(game: Game): boolean {
  const holdsResults = ({ file }: Notice): boolean =>
    file.startsWith(`progress-${game}`) || SHARED_FILES[game].includes(file);
  return !notices.value.some((notice) => keepsFromDisk(notice) && holdsResults(notice));
}
