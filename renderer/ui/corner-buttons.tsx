import type { VNode } from 'preact';
import { common } from '../i18n/common';
import { dispatch } from '../input/layers';
import { settings } from '../settings';
import { Button } from './button';

/** Sound and help, which are in the same corner of every screen. */
export function CornerButtons(): VNode {
  const { muted } = settings.value;
  return (
    <div class="row">
      <Button
        icon={muted ? 'muted' : 'sound'}
        label={muted ? common.soundOn : common.soundOff}
        hint="mute"
        sound={null}
        onPress={() => dispatch('mute')}
      />
      <Button icon="help" label={common.help} hint="help" onPress={() => dispatch('help')} />
    </div>
  );
}
