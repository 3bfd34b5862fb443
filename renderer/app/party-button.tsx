import type { VNode } from 'preact';
import { t } from '../i18n/messages';
import { restoreFocus } from '../input/focus';
import { Avatar, avatarUrl } from '../ui/avatar';
import { Button } from '../ui/button';
import { endParty, joining, party } from './party';
import './party.css';

interface TogetherButtonProps {
  /** Called when the joining screen has closed, with `party` seated. */
  onStart: () => void;
  main?: boolean;
}

/** Opens the joining screen. While there is a party it shows the faces, and a way to end it. */
export function TogetherButton({ onStart, main = false }: TogetherButtonProps): VNode {
  const members = party.value;
  return (
    <div class="together">
      <Button icon="people" main={main} onPress={() => (joining.value = { onStart })}>
        {t('together.button')}
        {members.length > 0 && (
          <span class="together-faces">
            {members.map(({ avatar }) => (
              <Avatar key={avatar} url={avatarUrl(avatar)} />
            ))}
          </span>
        )}
      </Button>
      {members.length > 0 && (
        <Button
          icon="close"
          label={t('together.alone')}
          sound="leave"
          onPress={() => {
            endParty();
            queueMicrotask(() => restoreFocus(null));
          }}
        />
      )}
    </div>
  );
}
