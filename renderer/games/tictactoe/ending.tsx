import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PlayerResult } from '../../../core/tictactoe/progress';
import { isStored } from '../../app/notices';
import { play } from '../../audio/speaker';
import { t } from '../../i18n/messages';
import { focusMain } from '../../input/focus';
import { Confetti } from '../../ui/confetti';
import { useSettling } from '../../ui/use-settling';
import { STROKE_MS } from './board/geometry';
import { useAnnounced } from './table';

const STINGS = { win: 'win', tie: 'tie', loss: 'lose' } as const;

interface EndingProps {
  result: PlayerResult;
  title: string;
  text: string;
  picture: string;
  /** It goes into the player's record, so a failure to store it is told. */
  counts?: boolean;
  /** The buttons that lead on. */
  children: ComponentChildren;
}

/** A result, told in the panel so that the board stays in sight. */
export function Ending({ result, title, text, picture, counts, children }: EndingProps): VNode {
  const element = useRef<HTMLElement>(null);
  const isSettling = useSettling(true);
  useAnnounced(`${title} ${text}`);
  useLayoutEffect(() => {
    play(STINGS[result], { after: STROKE_MS / 1000 });
    focusMain(element.current ?? undefined);
  }, []);

  return (
    <section ref={element} class={`ttt-ending ${result}`} aria-label={title} aria-busy={isSettling}>
      <img class="ttt-portrait" src={picture} alt="" />
      <h2>{title}</h2>
      <p class="soft">{text}</p>
      {counts && !isStored('tictactoe') && <p class="problem">{t('tictactoe.notStored')}</p>}
      {children}
      {result === 'win' && <Confetti />}
    </section>
  );
}
