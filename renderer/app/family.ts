import { batch, computed, signal } from '@preact/signals';
import { apply } from '../../core/family/apply';
import type { FamilyEvent, PlayEvent } from '../../core/family/events';
import { NO_FAMILY, type Family } from '../../core/family/family';
import type { RoundEnded } from '../../core/family/rounds/round';
import type { Replay } from '../../core/harvest/replay/replay';
import type { Events } from '../../preload/contract';
import type { StorageStatus } from '../../preload/payloads/notice';
import type { Snapshot } from '../../preload/payloads/shell';
import { dawnAfter } from './day';

/** The family as the main process has it, and the page's own events that it has yet to take. */
let confirmed = { family: NO_FAMILY, version: -1 };
const waiting = new Map<string, PlayEvent>();

const shown = signal(NO_FAMILY);
const status = signal<StorageStatus>({ notices: [], storedRounds: [] });
const listeners = new Set<(event: FamilyEvent, before: Family) => void>();

/** The page's one copy. Read it through the functions of `core/family`. */
export const family = computed(() => shown.value);

/** All that is now wrong with the files. */
export const notices = computed(() => status.value.notices);

/** Whether the round with this id is on disk. A screen claims a record only then. */
export const isStored = (id: string): boolean => status.value.storedRounds.includes(id);

function show(): void {
  shown.value = [...waiting.values()].reduce(apply, confirmed.family);
}

export function takeSnapshot(snapshot: Snapshot): void {
  if (snapshot.version <= confirmed.version) return;
  confirmed = { family: JSON.parse(snapshot.family) as Family, version: snapshot.version };
  batch(() => {
    status.value = snapshot.status;
    show();
  });
}

function hear({ event, version, ticket = '' }: Events['changed']): void {
  const wasShown = waiting.delete(ticket);
  if (version <= confirmed.version) return show();
  if (version > confirmed.version + 1) return void window.arcade.snapshot().then(takeSnapshot);
  const before = shown.peek();
  // The usual case: all that is shown is now confirmed, and nothing needs drawing again.
  const isAsShown = wasShown && waiting.size === 0;
  confirmed = { family: isAsShown ? before : apply(confirmed.family, event), version };
  if (wasShown) return;
  batch(() => {
    show();
    for (const listener of listeners) listener(event, before);
  });
}

export function followFamily(): void {
  window.arcade.on('changed', hear);
  window.arcade.on('status', (latest) => (status.value = latest));
}

/** Hears what did not come from play: a rename, a deletion, an edit, an import, a restore. */
export function onOutsideChange(listener: (event: FamilyEvent, before: Family) => void): void {
  listeners.add(listener);
}

/** It shows at once, and is stored as soon as the disk allows. */
export function send(event: PlayEvent): void {
  const ticket = crypto.randomUUID();
  shown.value = apply(shown.peek(), event);
  waiting.set(ticket, event);
  window.arcade.send({ event, ticket }).catch((error: unknown) => {
    waiting.delete(ticket);
    show();
    throw error;
  });
}

/** The one way to end a round of any kind. */
export function sendRoundEnded(round: Omit<RoundEnded, 'type' | 'at' | 'until'>): void {
  const at = Date.now();
  send({ type: 'round-ended', ...round, at, until: dawnAfter(at) });
}

/** A ghost's replay, or `null` if its file is gone. */
export const loadRecording = (name: string): Promise<Replay | null> =>
  window.arcade.recording(name);
