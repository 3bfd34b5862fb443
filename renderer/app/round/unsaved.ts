import { computed } from '@preact/signals';
import type { Notice } from '../../../preload/payloads/notice';
import { notices } from '../family';
import type { Round } from './round';

const OBSTACLES: Notice['kind'][] = ['unsaved', 'unreadable', 'too-large', 'newer', 'full'];

/** Whether changes do not reach the notice's file. */
export const keepsFromDisk = ({ kind }: Notice): boolean => OBSTACLES.includes(kind);

export const isNotSaving = computed(() => notices.value.some(keepsFromDisk));

/** Its result could not be written. Until then a result that is not stored is only on its way. */
export function isUnsaved(round: Round): boolean {
  return !round.isStored && isNotSaving.value;
}
