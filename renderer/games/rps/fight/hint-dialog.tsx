import type { VNode } from 'preact';
import type { Rival } from '../../../../core/rps/rivals';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { portrait } from '../pictures';
import { cast } from '../text/cast';
import { f } from '../text/fight';
import { t } from '../text/strings';

export function HintDialog({ rival, onClose }: { rival: Rival; onClose: () => void }): VNode {
  return (
    <Dialog class="rps-hint" title={t.hint} picture={portrait(rival)} onClose={onClose}>
      <p>{cast[rival].hint}</p>
      <div class="buttons">
        <Button look="primary" hint="confirm" onPress={onClose}>
          {f.gotIt}
        </Button>
      </div>
    </Dialog>
  );
}
