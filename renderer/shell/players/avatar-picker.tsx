import type { VNode } from 'preact';
import { AVATARS, type Avatar as AvatarName } from '../../../core/settings';
import { Avatar, avatarUrl } from '../../ui/avatar';
import { Button } from '../../ui/button';
import { t } from '../../i18n/messages';

interface AvatarPickerProps {
  /** Says whose picture it is. */
  label: string;
  value?: AvatarName;
  onChange: (avatar: AvatarName) => void;
}

export function AvatarPicker({ label, value, onChange }: AvatarPickerProps): VNode {
  return (
    <div class="well avatar-picker" role="group" aria-label={label}>
      <b aria-hidden="true">{label}</b>
      {AVATARS.map((avatar) => (
        <Button
          key={avatar}
          label={t(`players.avatar.${avatar}`)}
          aria-pressed={avatar === value}
          onPress={() => onChange(avatar)}
        >
          <Avatar url={avatarUrl(avatar)} />
        </Button>
      ))}
    </div>
  );
}
