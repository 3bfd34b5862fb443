import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Rival } from '../../../../core/rps/rivals';
import { useActions } from '../../../input/use-actions';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { portrait } from '../pictures';
import { cast } from '../text/cast';
import { f } from '../text/fight';
import { t } from '../text/strings';

/** The hint stays behind a button, for players who would rather work it out. */
export function HintButton({ rival, unavailable }: { rival: Rival; unavailable?: boolean }): VNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  useActions({ hint: () => setOpen(!unavailable) });
  return (
    <>
      <Button icon="hint" hint="hint" unavailable={unavailable} onPress={() => setOpen(true)}>
        {t.hint}
      </Button>
      {isOpen && (
        <Dialog class="rps-hint" title={t.hint} picture={portrait(rival)} onClose={close}>
          <p>{cast[rival].hint}</p>
          <div class="buttons">
            <Button look="primary" hint="confirm" onPress={close}>
              {f.gotIt}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
