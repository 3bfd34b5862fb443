import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../i18n/messages';
import { Button } from '../../ui/controls/button';
import { screen } from '../navigation';
import { isTogether, joining, party, partyGoesTo } from './party';
import { SeatFace } from './seat-face';
import './together-button.css';

interface TogetherButtonProps {
  /** Called when the joining screen has closed, with `party` seated. */
  onStart: () => void;
  /** By default, it opens the joining screen. */
  onPress?: () => void;
}

/** While several play, it shows their faces. */
export function TogetherButton({ onStart, onPress }: TogetherButtonProps): VNode {
  // At once: after the next frame, a quick press may already have chosen a game.
  useLayoutEffect(() => {
    const isExpected = partyGoesTo.peek() === screen.peek();
    partyGoesTo.value = undefined;
    if (isExpected) onStart();
  }, []);

  return (
    <Button
      class="together"
      icon="people"
      onPress={onPress ?? (() => (joining.value = { onStart }))}
    >
      {t('together.button')}
      {isTogether.value && (
        <span class="together-faces">
          {party.value.map((seat) => (
            <SeatFace key={seat.avatar} seat={seat} />
          ))}
        </span>
      )}
    </Button>
  );
}
