import { computed, signal } from '@preact/signals';
import type { Notice } from '../../../preload/payloads/notice';
import type { BackupSummary, OfferedFile } from '../../../preload/payloads/transfer';
import { screen } from '../../app/navigation';
import { keepsFromDisk, notices } from '../../app/notices';
import { t } from '../../i18n/messages';
import { messagesOf, type Message } from './messages';

/** The active player, if they have gone from players.ini. */
const missingPlayer = signal<string | undefined>(undefined);
export const messages = computed(() => messagesOf(notices.value, missingPlayer.value));
export const isUnsaved = computed(() => notices.value.some(keepsFromDisk));

/** What is shown for a few seconds over whatever the player is doing. */
export const toast = signal<{ trouble: Message[] } | { done: string } | undefined>(undefined);

type DataDialog =
  | { kind: 'notices' }
  | { kind: 'import'; files: OfferedFile[] }
  | { kind: 'restore'; file: OfferedFile; summary: BackupSummary }
  | { kind: 'outcome'; title: string; text: string };
export const dataDialog = signal<DataDialog | undefined>(undefined);

export function closeDataDialog(): void {
  dataDialog.value = undefined;
}

export function showOutcome(title: string, text: string): void {
  dataDialog.value = { kind: 'outcome', title, text };
}

/** A game on screen holds names and a position, and would write them back over the change. */
export function leaveGame(): void {
  screen.value = 'hub';
}

/** Makes a change to what is wrong, and shows what is new in it. */
function hear(change: () => void): void {
  const known = new Set(messages.value.map(({ key }) => key));
  const wasUnsaved = isUnsaved.value;
  change();
  const shown = toast.value && 'trouble' in toast.value ? toast.value.trouble : undefined;
  const isWanted = ({ key }: Message): boolean =>
    !known.has(key) || (shown?.some((message) => message.key === key) ?? false);
  const trouble = messages.value.filter(isWanted);
  const isNews = trouble.some(({ key }) => !known.has(key));
  if (wasUnsaved && !isUnsaved.value && !isNews) toast.value = { done: t('data.notice.savedNow') };
  else if (trouble.length > 0) toast.value = { trouble };
  else if (shown) toast.value = undefined;
}

export function hearNotices(latest: readonly Notice[]): void {
  hear(() => (notices.value = latest));
}

export function hearMissingPlayer(name: string | undefined): void {
  hear(() => (missingPlayer.value = name));
}
