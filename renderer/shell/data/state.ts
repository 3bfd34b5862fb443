import { computed, signal } from '@preact/signals';
import type { BackupSource, BackupSummary, OfferedFile } from '../../../preload/payloads/transfer';
import { family, notices } from '../../app/family';
import { screen } from '../../app/navigation';
import { activePlayer } from '../../app/player';
import { closeRound } from '../../app/round/current';
import { isNotSaving } from '../../app/round/unsaved';
import { t } from '../../i18n/messages';
import { messagesOf, type DataMessage } from './messages';

export const dataFolder = signal('');

const losses = computed(() => family.value.losses);
export const messages = computed(() => messagesOf(notices.value, losses.value));

/** What is shown for a few seconds over whatever the player is doing. */
export const toast = signal<{ trouble: DataMessage[] } | { done: string } | undefined>(undefined);

type DataDialog =
  | { kind: 'notices' }
  | { kind: 'days' }
  | { kind: 'import'; files: OfferedFile[] }
  | { kind: 'restore'; source: BackupSource; summary: BackupSummary }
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
  closeRound();
  screen.value = 'hub';
}

/** Shows what is new in all that is wrong. Gives a function that stops doing so. */
export function followMessages(): () => void {
  let known = new Set<string>();
  let wasUnsaved = false;
  let hadQuestion = false;
  return messages.subscribe((latest) => {
    const shown = toast.value && 'trouble' in toast.value ? toast.value.trouble : undefined;
    const isNew = ({ key }: DataMessage): boolean => !known.has(key);
    const trouble = latest.filter((one) => isNew(one) || shown?.some(({ key }) => key === one.key));
    const isSavedNow = wasUnsaved && !isNotSaving.value && !trouble.some(isNew);
    if (isSavedNow) toast.value = { done: t('data.notice.savedNow') };
    else if (trouble.length > 0) toast.value = { trouble };
    else if (shown) toast.value = undefined;
    // A question cannot wait, and with nobody playing a dialog covers the way to the notices.
    const isNobody = activePlayer.value === null;
    const needsAnswer = ({ choices, losses: lost }: DataMessage): boolean =>
      !!(choices ?? (isNobody && lost));
    if (latest.filter(isNew).some(needsAnswer)) dataDialog.value ??= { kind: 'notices' };
    const hasQuestion = latest.some(({ losses: lost, choices }) => lost ?? choices);
    if (hadQuestion && !hasQuestion && dataDialog.peek()?.kind === 'notices') closeDataDialog();
    hadQuestion = hasQuestion;
    [known, wasUnsaved] = [new Set(latest.map(({ key }) => key)), isNotSaving.value];
  });
}
