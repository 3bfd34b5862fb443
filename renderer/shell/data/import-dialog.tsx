import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Excerpt, ImportChoice, OfferedFile } from '../../../preload/payloads/transfer';
import { Button } from '../../ui/controls/button';
import { Choice } from '../../ui/controls/choice';
import { Dialog } from '../../ui/frames/dialog';
import { Toggle } from '../../ui/controls/toggle';
import { family } from '../../app/family';
import { FilePreview } from './import-preview';
import { t } from '../../i18n/messages';
import { explainRefusal } from './messages';
import { listNames } from './names';
import { closeDataDialog, leaveGame, showOutcome, toast } from './state';
import { useAnswer } from '../../ui/use-answer';

interface StrangersProps {
  names: Excerpt<string>;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

function Strangers({ names, isOn, onChange }: StrangersProps): VNode {
  return (
    <div class="well import-file import-strangers">
      <h3>
        {t('common.label', { label: t('data.import.strangers') })} {names.total}
      </h3>
      <p>{listNames(names)}</p>
      <p class="soft">{t('data.import.strangersAbout')}</p>
      <Toggle isOn={isOn} onChange={onChange}>
        {t('data.import.addPlayers')}
      </Toggle>
    </div>
  );
}

export function ImportDialog({ files: offered }: { files: OfferedFile[] }): VNode | null {
  const [files, setFiles] = useState<ImportChoice['files']>(offered);
  const [wantsReplace, setReplace] = useState(false);
  const [addPlayers, setAddPlayers] = useState(true);
  // The choice travels with its plan, so that what is applied is what is on screen.
  const shown = useAnswer(async () => {
    const choice = { files, replace: wantsReplace, addPlayers };
    return { choice, ...(await window.arcade.planImport(choice)) };
  }, [files, wantsReplace, family.value]);
  if (!shown) return null;
  const { previews, strangers, choice } = shown;
  const { replace } = choice;
  const plans = previews.flatMap((preview) => ('plan' in preview ? preview.plan : []));
  const hasConflicts = plans.some(({ conflicts }) => conflicts.total > 0);
  const hasNew = plans.some(({ added, crowdedOut }) => added.total + crowdedOut.total > 0);
  const hasStrangers = strangers.total > 0;
  const hasWork = hasNew || hasConflicts || hasStrangers;
  const changes = hasNew || (hasConflicts && replace) || (hasStrangers && addPlayers);

  const apply = async (): Promise<void> => {
    closeDataDialog();
    if (replace) leaveGame();
    const made = await window.arcade.importFiles({ ...choice, addPlayers });
    if (!made.ok) showOutcome(t('data.import.title'), explainRefusal(made.code));
    else toast.value = { done: made.value ? t('data.import.done') : t('data.import.nothingNew') };
  };

  return (
    <Dialog class="data-dialog import" title={t('data.import.title')} onClose={closeDataDialog}>
      <div
        class="scroll column selectable"
        role="group"
        aria-label={t('data.import.preview')}
        tabIndex={0}
      >
        {hasStrangers && <Strangers names={strangers} isOn={addPlayers} onChange={setAddPlayers} />}
        {previews.map((preview, index) => (
          <FilePreview
            key={index}
            preview={preview}
            replace={replace}
            onEncoding={(encoding) =>
              setFiles(files.map((file, at) => (at === index ? { ...file, encoding } : file)))
            }
          />
        ))}
      </div>
      {hasConflicts && (
        <div class="row import-conflicts">
          <b aria-hidden="true">{t('common.label', { label: t('data.import.onConflict') })}</b>
          <Choice
            label={t('data.import.onConflict')}
            options={[
              { value: false, text: t('data.import.keep') },
              { value: true, text: t('data.import.replace') },
            ]}
            value={wantsReplace}
            onChange={setReplace}
          />
        </div>
      )}
      {!hasWork && plans.length > 0 && <p>{t('data.import.nothingNew')}</p>}
      <div class="buttons">
        {hasWork && (
          <Button look="primary" icon="import" unavailable={!changes} onPress={() => void apply()}>
            {t('data.import.apply')}
          </Button>
        )}
        <Button main={!hasWork} hint="back" onPress={closeDataDialog}>
          {hasWork ? t('common.cancel') : t('common.close')}
        </Button>
      </div>
    </Dialog>
  );
}
