import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isMode, type Contest } from '../../../core/rps/match';
import { screen, useScreenName } from '../../app/navigation';
import type { PlayerProps } from '../../app/player';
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

/** Outside the component, which is made anew when the player changes on the page of modes. */
const place = signal<Place>('menu');
const goTo = (next: Place) => (): void => void (place.value = next);

export function Screen({ player }: PlayerProps): VNode | null {
  const book = useBook(player.name);
  const [fight, setFight] = useState<{ contest: Contest; key: number }>();
  useScreenName('rps', book !== undefined);
  useLayoutEffect(
    () => () => {
      if (screen.peek() !== 'rps') place.value = 'menu';
    },
    [],
  );
  if (!book) return null;

  const start = (contest: Contest): void => {
    place.value = isMode(contest) ? 'modes' : 'ladder';
    setFight({ contest, key: (fight?.key ?? 0) + 1 });
  };
  const leave = (): void => setFight(undefined);
  const shared = { player, book, onStart: start };

  if (fight) return <Fight key={fight.key} {...shared} contest={fight.contest} onLeave={leave} />;
  switch (place.value) {
    case 'menu':
      return <Menu {...shared} onPlay={goTo('modes')} onScores={goTo('scores')} />;
    case 'scores':
      return <Scores player={player} onPlay={goTo('modes')} onBack={goTo('menu')} />;
    case 'modes':
      return <Modes {...shared} onRivals={goTo('ladder')} onBack={goTo('menu')} />;
    case 'ladder':
      return <Ladder {...shared} onBack={goTo('modes')} />;
  }
}
