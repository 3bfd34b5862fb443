import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { DEFAULT_SETTINGS, DIRECTIONS, type Direction } from '../../../core/settings';
import { SOUNDS } from '../../audio/sounds';
import { play } from '../../audio/speaker';
import { common } from '../../i18n/common';
import { keyLabel } from '../../input/key-label';
import { captureKeys } from '../../input/keyboard';
import { conflictOf, type KeyConflict } from '../../input/keys';
import { changeSettings, settings } from '../../settings';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { ShortcutTable } from './shortcut-table';
import { t } from './strings';

function KeyPrompt({ way, onClose }: { way: Direction; onClose: () => void }): VNode {
  const [conflict, setConflict] = useState<KeyConflict>();
  useLayoutEffect(
    () =>
      captureKeys((press) => {
        const { moveKeys } = settings.value;
        const found = conflictOf(press, way, moveKeys);
        setConflict(found);
        play(found ? SOUNDS.refuse : SOUNDS.press);
        if (found) return;
        changeSettings({ moveKeys: { ...moveKeys, [way]: press.code } });
        onClose();
      }),
    [way],
  );

  return (
    <Dialog title={t.pressKey(t.ways[way])} onClose={onClose}>
      <p class="problem" role="alert">
        {conflict && (conflict.kind === 'taken' ? t.taken(t.ways[conflict.by]) : t.reserved)}
      </p>
      <div class="buttons">
        <Button hint="back" onPress={onClose}>
          {common.cancel}
        </Button>
      </div>
    </Dialog>
  );
}

export function Controls(): VNode {
  const [changing, setChanging] = useState<Direction>();
  return (
    <div class="scroll control-settings">
      <section class="well column key-settings">
        <h3>{t.moveKeys}</h3>
        <p>{t.arrowsWork}</p>
        <div class="move-keys">
          {DIRECTIONS.map((way) => (
            <Button key={way} style={{ gridArea: way }} onPress={() => setChanging(way)}>
              <span class="soft">{t.ways[way]}</span>{' '}
              <b>{keyLabel(settings.value.moveKeys[way])}</b>
            </Button>
          ))}
        </div>
        <Button
          icon="restart"
          onPress={() => changeSettings({ moveKeys: DEFAULT_SETTINGS.moveKeys })}
        >
          {t.resetKeys}
        </Button>
        {changing && <KeyPrompt way={changing} onClose={() => setChanging(undefined)} />}
      </section>
      <ShortcutTable />
    </div>
  );
}
