import { faultsOf, isPlayable } from '../../../../core/harvest/content/format/faults';
import type { MadeField } from '../../../../core/harvest/content/format/field-file';
import { LIMITS } from '../../../../core/harvest/content/format/limits';
import { codeOfLayout } from '../../../../core/harvest/progress/shelf';
import { challengeOf } from '../../../../core/harvest/replay/challenge';
import {
  readHarvestFile,
  type HarvestFileProblem,
} from '../../../../core/harvest/replay/harvest-file';
import { MAX_NAME_LENGTH } from '../../../../core/names';
import type { OfferedFile } from '../../../../preload/payloads/transfer';
import { family, send } from '../../../app/family';
import { t } from '../../../i18n/messages';
import { faultText } from '../maker/fault-text';
import { router } from '../router';
import { hasShelfRoom, refusal } from './making';

const MOST: Partial<Record<HarvestFileProblem | 'unreadable', number>> = {
  'field-name': MAX_NAME_LENGTH,
  'field-enemies': LIMITS.enemies.most,
  'field-map': LIMITS.marks.most,
  'field-goal': LIMITS.target.most,
};

export function problemText(problem: HarvestFileProblem | 'unreadable'): string {
  return t(`harvest.watch.openProblems.${problem}`, { most: MOST[problem] ?? 0 });
}

/** Puts a field from outside on the shelf, unless it is there already, and shows its card. */
export function openField({ ghost, ...made }: MadeField): void {
  const { layout, name, author } = made;
  const [fault] = faultsOf(layout);
  if (fault && !isPlayable(layout)) return void (refusal.value = faultText(fault, layout));
  const known = family
    .peek()
    .shelf.find(
      (field) =>
        field.name === name &&
        field.author === author &&
        codeOfLayout(field.layout) === codeOfLayout(layout),
    );
  if (!known && !hasShelfRoom()) return;
  const field = known ?? { ...made, id: crypto.randomUUID(), maker: null, isProved: false };
  const challenge = field.maker === null &&
    challengeOf({ ...made, ghost }) && { ghost, isProved: true };
  if (!known || challenge) send({ type: 'field-saved', field: { ...field, ...challenge } });
  router.go({ name: 'shelf', open: field.id });
}

/** Opens a field or a replay that was chosen, dropped or double-clicked. */
export function openFile({ content }: OfferedFile): void {
  if (typeof content === 'string') return void (refusal.value = problemText(content));
  const read = readHarvestFile(new TextDecoder().decode(content));
  if (!read.ok) return void (refusal.value = problemText(read.code));
  if (read.value.kind === 'field') return openField(read.value.field);
  router.go({ name: 'watch', recording: read.value.recording, back: { name: 'shelf' } });
}
