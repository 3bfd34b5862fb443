import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { common } from '../../i18n/common';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { RestoreDialog } from './backup';
import { DropTarget } from './drop-target';
import { ImportDialog } from './import-dialog';
import { NoticesDialog, Reminder, Toast } from './notices';
import { closeDataDialog, dataDialog, hearNotices } from './state';
import './data.css';

function CurrentDialog(): VNode | null {
  const dialog = dataDialog.value;
  switch (dialog?.kind) {
    case undefined:
      return null;
    case 'notices':
      return <NoticesDialog />;
    case 'import':
      return <ImportDialog files={dialog.files} />;
    case 'restore':
      return <RestoreDialog file={dialog.file} summary={dialog.summary} />;
    case 'outcome':
      return (
        <Dialog class="outcome" title={dialog.title} onClose={closeDataDialog}>
          <p class="selectable">{dialog.text}</p>
          <div class="buttons">
            <Button look="primary" onPress={closeDataDialog}>
              {common.close}
            </Button>
          </div>
        </Dialog>
      );
  }
}

/** All that the files may bring up over any screen: notices, and what a dropped file opens. */
export function DataOverlays(): VNode {
  useEffect(() => {
    void window.arcade.listNotices().then(hearNotices);
    return window.arcade.on('notices', hearNotices);
  }, []);
  return (
    <>
      <Reminder />
      <CurrentDialog />
      <Toast />
      <DropTarget />
    </>
  );
}
