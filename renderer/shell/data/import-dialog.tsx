import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { OfferedFile } from '../../../preload/payloads/transfer';
import { common } from '../../i18n/common';
import { Button } from '../../ui/button';
import { Choice } from '../../ui/choice';
import { Dialog } from '../../ui/dialog';
import { useProgress } from '../../app/progress';
import { FilePreview } from './import-preview';
import { t } from './import-strings';
import { closeDataDialog, leaveGame, toast } from './state';

export function ImportDialog({ files }: { files: OfferedFile[] }): VNode | null {
  const previews = useProgress(() => window.arcade.previewImport(files), [files]);
  const [replace, setReplace] = useState(false);
  if (!previews) return null;

  const plans = previews.flatMap((preview) => ('plan' in preview ? preview.plan : []));
  const hasConflicts = plans.some(({ conflicts }) => conflicts.total > 0);
  const hasNew = plans.some(({ added }) => added.total > 0);
  const hasWork = hasNew || hasConflicts;

  const apply = async (): Promise<void> => {
    closeDataDialog();
    if (replace) leaveGame();
    // What could not be saved gets a notice of its own.
    if (await window.arcade.importFiles({ files, replace })) toast.value = { done: t.done };
  };

  return (
    <Dialog class="data-dialog import" title={t.title} onClose={closeDataDialog}>
      <div class="scroll column selectable" role="group" aria-label={t.preview} tabIndex={0}>
        {previews.map((preview, index) => (
          <FilePreview key={index} preview={preview} />
        ))}
      </div>
      {hasConflicts && (
        <div class="row import-conflicts">
          <b aria-hidden="true">{t.onConflict}:</b>
          <Choice
            label={t.onConflict}
            options={[
              { value: false, text: t.keep },
              { value: true, text: t.replace },
            ]}
            value={replace}
            onChange={setReplace}
          />
        </div>
      )}
      {!hasWork && plans.length > 0 && <p>{t.nothingNew}</p>}
      <div class="buttons">
        {hasWork && (
          <Button
            look="primary"
            icon="import"
            unavailable={!hasNew && !replace}
            onPress={() => void apply()}
          >
            {t.apply}
          </Button>
        )}
        <Button main={!hasWork} hint="back" onPress={closeDataDialog}>
          {hasWork ? common.cancel : common.close}
        </Button>
      </div>
    </Dialog>
  );
}
