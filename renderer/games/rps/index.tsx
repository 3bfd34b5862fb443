import type { VNode } from 'preact';

import { isMode, type Contest } from '../../../core/rps/match';
import { useScreenName } from '../../app/navigation';
import type { PlayerProps } from '../../app/player';
import { createRouter } from '../../app/router';
import { useMusic } from '../../audio/music';
import { Fight } from './fight/fight';
import { Ladder } from './menus/ladder';
import { Menu } from './menus/menu';
import { Modes } from './menus/modes';
import { Scores } from './menus/scores';
import { useBook } from './use-book';
import './rps.css';

export { Help } from './help';
export { Statistics } from './statistics';

type Place = 'menu' | 'scores' | 'modes' | 'ladder';
type View = { kind: Place } | { kind: 'fight'; contest: Contest };

const placeOf = (contest: Contest): Place => (isMode(contest) ? 'modes' : 'ladder');

/** The player can be changed on the page of modes, and the next one stays there. */
const router = createRouter<View>('rps', { kind: 'menu' }, (left) =>
  left.kind === 'fight' ? { kind: placeOf(left.contest) } : left,
);
const goTo = (kind: Place) => (): void => router.go({ kind });
const onStart = (contest: Contest): void => router.go({ kind: 'fight', contest });

export function Screen({ player }: PlayerProps): VNode | null {
  const { view, visit } = router.useRoute();
  const book = useBook(player.name);
  useScreenName('rps', book !== undefined);
  useMusic(view.kind === 'fight' && view.contest === 'oracle' ? 'boss' : 'fair');
  if (!book) return null;

  const shared = { player, book, onStart };
  switch (view.kind) {
    case 'menu':
      return <Menu {...shared} onPlay={goTo('modes')} onScores={goTo('scores')} />;
    case 'scores':
      return <Scores player={player} onPlay={goTo('modes')} onBack={goTo('menu')} />;
    case 'modes':
      return <Modes {...shared} onRivals={goTo('ladder')} onBack={goTo('menu')} />;
    case 'ladder':
      return <Ladder {...shared} onBack={goTo('modes')} />;
    case 'fight': {
      const { contest } = view;
      return <Fight key={visit} {...shared} contest={contest} onLeave={goTo(placeOf(contest))} />;
    }
  }
}
