import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Avatar } from '../../../../core/settings';
import { play } from '../../../audio/speaker';
import { t } from '../../../i18n/messages';
import { addLayer } from '../../../input/layers';
import { useOrder } from '../../../input/use-actions';
import { reducedMotion } from '../../../settings';
import { Icon } from '../../../ui/icon';
import { useSettling } from '../../../ui/use-settling';
import { storyOf, type Actor, type Occasion } from './stories';
import './interlude.css';

/** Under reduced motion there is only the last frame to look at. */
const STILL_SECONDS = 4;

interface InterludeProps {
  of: Occasion;
  cast: readonly Avatar[];
  onDone: () => void;
}

function Cutout({ url, x, y, width, from = 0, until, entry, motion }: Actor): VNode {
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
      <img src={url} alt="" data-motion={motion} />
    </div>
  );
}

/** The wordless scene that ends a part of the year. It ends by itself, or at any press. */
export function Interlude({ of, cast, onDone }: InterludeProps): VNode {
  const { seconds, actors } = storyOf(of, cast);
  const dialog = useRef<HTMLDialogElement>(null);
  const scope = useOrder();
  const isSettling = useSettling(true);
  const done = useRef(onDone);
  done.current = onDone;

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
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
      aria-busy={isSettling}
      data-order={scope}
      onCancel={(event) => event.preventDefault()}
      onKeyDown={onKeyDown}
    >
      <div class="scene">
        {actors.map((actor, index) => (
          <Cutout key={index} {...actor} />
        ))}
      </div>
      <button type="button" aria-label={t('field.skip')} onClick={onDone}>
        <Icon name="next" />
      </button>
    </dialog>
  );
}
