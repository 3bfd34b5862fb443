import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Hat } from '../../../../core/awards/catalogue';
import type { Avatar } from '../../../../core/settings';
import { Hatted } from '../../../app/hatted';
import { play } from '../../../audio/speaker';
import { t } from '../../../i18n/messages';
import { addLayer } from '../../../input/layers';
import { useOrder } from '../../../input/use-actions';
import { reducedMotion } from '../../../settings';
import { Icon } from '../../../ui/controls/icon';
import { useSettling } from '../../../ui/frames/use-settling';
import { storyOf, type Actor, type Occasion } from './stories';
import './interlude.css';

/** Under reduced motion there is only the last frame to look at. */
const STILL_SECONDS = 4;

interface InterludeProps {
  of: Occasion;
  avatars: readonly Avatar[];
  /** By seat. */
  hats?: readonly (Hat | undefined)[];
  /** Until then it waits unseen, already drawn, so that opening costs it no frame. */
  isOn: boolean;
  onDone: () => void;
}

function Cutout({ actor, hats }: { actor: Actor } & Pick<InterludeProps, 'hats'>): VNode {
  const { url, animal, x, y, width, from = 0, until, entry, motion } = actor;
  const style = {
    '--x': x,
    '--y': y,
    '--width': width,
    '--from': `${from}s`,
    '--entry': entry && `interlude-${entry}`,
    '--stay': until && `${until - from}s`,
  };
  return (
    <div class="actor" style={style} data-entry={entry} data-leaves={until !== undefined}>
      <div data-motion={motion}>
        {animal ? (
          <Hatted url={url} avatar={animal.avatar} pose={animal.pose} hat={hats?.[animal.seat]} />
        ) : (
          <img src={url} alt="" />
        )}
      </div>
    </div>
  );
}

type AudienceProps = Pick<InterludeProps, 'of' | 'onDone'> & { seconds: number };

/** Takes all input while the scene plays, and ends it on time or at any press. */
function Audience({ of, seconds, onDone }: AudienceProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const scope = useOrder();
  const isSettling = useSettling(true);
  const done = useRef(onDone);
  done.current = onDone;

  useLayoutEffect(() => {
    const element = dialog.current;
    // `showModal` would make the whole page be drawn again, and no press can reach the page anyway.
    element?.show();
    const skip = (): void => done.current();
    const handlers = { confirm: skip, back: skip, pause: skip };
    const removeLayer = addLayer({ scope, order: scope, handlers: () => handlers });
    return () => {
      removeLayer();
      element?.close();
    };
  }, []);
  useEffect(() => {
    play('levelUp', { after: 1 });
    const shown = reducedMotion.peek() ? STILL_SECONDS : seconds;
    const timer = setTimeout(() => done.current(), 1000 * shown);
    return () => clearTimeout(timer);
  }, []);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (isSettling || event.repeat || event.altKey || event.metaKey) return;
    // The same press must not reach the card that follows.
    event.preventDefault();
    event.stopPropagation();
    onDone();
  };
  return (
    <dialog
      ref={dialog}
      class="harvest-interlude"
      aria-label={t(`field.interlude.${of}`)}
      aria-modal="true"
      aria-busy={isSettling}
      data-order={scope}
      onKeyDown={onKeyDown}
    >
      <button type="button" aria-label={t('field.skip')} onClick={isSettling ? undefined : onDone}>
        <span>
          <Icon name="next" />
        </span>
      </button>
    </dialog>
  );
}

/** The wordless scene that ends a part of the year. */
export function Interlude({ of, avatars, hats, isOn, onDone }: InterludeProps): VNode {
  const { seconds, actors } = storyOf(of, avatars);
  // The frame in which a round ends has enough to do.
  const [isMoving, setMoving] = useState(false);
  useEffect(() => setMoving(isOn), [isOn]);
  return (
    <>
      <div class="harvest-story" data-on={isMoving} aria-hidden="true">
        <div class="scene">
          {actors.map((actor, index) => (
            <Cutout key={index} actor={actor} hats={hats} />
          ))}
        </div>
      </div>
      {isMoving && <Audience of={of} seconds={seconds} onDone={onDone} />}
    </>
  );
}
