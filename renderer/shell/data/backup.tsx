import type { VNode } from 'preact';
import type {
  BackupSummary,
  OfferedFile,
  RestoreProblem,
} from '../../../preload/payloads/transfer';
import { language } from '../../settings';
import { Confirm } from '../../ui/confirm';
import { t as noticeText } from './notice-strings';
import { closeDataDialog, dataDialog, leaveGame, showOutcome, toast } from './state';
import { t } from './strings';

function refuse(problem: RestoreProblem): void {
  const reasons = { ...noticeText.causes, ...t.backupProblems, blocked: t.blocked };
  showOutcome(t.notRestored, reasons[problem]);
}

export async function saveBackup(): Promise<void> {
  const result = await window.arcade.exportBackup();
  if (!result.ok) {
    if (result.code !== 'cancelled') showOutcome(t.backupNotSaved, noticeText.causes[result.code]);
    return;
  }
  const { file, leftOut } = result.value;
  if (leftOut.length > 0) showOutcome(t.backupPartial, t.leftOut(leftOut.join(', ')));
  else toast.value = { done: t.backupSaved(file) };
}

export async function offerBackup(file: OfferedFile): Promise<void> {
  const summary = await window.arcade.previewBackup(file);
  if (summary.ok) dataDialog.value = { kind: 'restore', file, summary: summary.value };
  else refuse(summary.code);
}

async function restore(file: OfferedFile): Promise<void> {
  closeDataDialog();
  leaveGame();
  const result = await window.arcade.restoreBackup(file);
  if (result.ok) showOutcome(t.restored, t.earlierKept(result.value));
  else refuse(result.code);
}

export function RestoreDialog(props: { file: OfferedFile; summary: BackupSummary }): VNode {
  const { created, players, scores, saves } = props.summary;
  const date = new Date(created).toLocaleString(language.value, {
    dateStyle: 'long',
    timeStyle: 'short',
  });
  return (
    <Confirm
      title={t.restoreQuestion}
      action={t.restore}
      onConfirm={() => void restore(props.file)}
      onCancel={closeDataDialog}
    >
      {t.restoreAbout(date, players, scores, saves)}
    </Confirm>
  );
}
