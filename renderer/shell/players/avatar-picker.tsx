import type { VNode } from 'preact';
import { AVATARS, type Avatar as AvatarName } from '../../../core/settings';
import { Avatar, avatarUrl } from '../../ui/avatar';
import { Button } from '../../ui/button';
import { t } from './strings';

interface AvatarPickerProps {
  value: AvatarName;
  onChange: (avatar: AvatarName) => void;
}

export function AvatarPicker({ value, onChange }: AvatarPickerProps): VNode {
  return (
    <div class="well avatar-picker" role="group" aria-label={t.picture}>
      <b aria-hidden="true">{t.picture}</b>
      {AVATARS.map((avatar) => (
        <Button
          key={avatar}
          label={t.avatars[avatar]}
          aria-pressed={avatar === value}
          onPress={() => onChange(avatar)}
        >
          <Avatar url={avatarUrl(avatar)} />
        </Button>
      ))}
    </div>
  );
}
