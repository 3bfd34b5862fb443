import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import picnic from '../../../assets/tictactoe/picnic.svg';
import { fromSaved, rematch, type Match } from '../../../core/tictactoe/match';
import type { PuzzleName } from '../../../core/tictactoe/progress';
import { useScreenName } from '../../app/navigation';
import type { PlayerProps } from '../../app/player';
import { useProgress } from '../../app/progress';
import { Menu } from './menu/menu';
import { Play } from './play/play';
import { Puzzle } from './puzzle/puzzle';
import { Review } from './review/review';
import { keepThinker } from './thinker/think';

type View =
  | { kind: 'menu' }
  | { kind: 'play'; match: Match }
  | { kind: 'review'; match: Match; isFresh: boolean }
  | { kind: 'puzzle'; name: PuzzleName };

interface Visit {
  view: View;
  /** Counts the views, so that each starts afresh. */
  key: number;
}

export function Screen({ player }: PlayerProps): VNode {
  const [visit, setVisit] = useState<Visit>({ view: { kind: 'menu' }, key: 0 });
  // A view opens together with data read after it was chosen: a friend may have just been added,
  // and a finished game changes the saves, the history and somebody's first time.
  const loaded = useProgress(async () => {
    const [players, saves, progress] = await Promise.all([
      window.arcade.listPlayers(),
      window.arcade.listMatches(player.name),
      window.arcade.tictactoeProgress(player.name),
    ]);
    return { ...visit, players, saves, progress };
  }, [visit]);
  useScreenName('tictactoe', loaded !== undefined);
  useLayoutEffect(keepThinker, []);
  if (!loaded) return <div class="page" style={{ '--backdrop': `url("${picnic}")` }} />;
  const { view, key, players, saves, progress } = loaded;

  const go = (next: View): void => setVisit({ view: next, key: key + 1 });
  const onBack = (): void => go({ kind: 'menu' });
  const onPlay = (match: Match): void => go({ kind: 'play', match });
  const onPuzzle = (name: PuzzleName): void => go({ kind: 'puzzle', name });
  const onReview = (match: Match): void =>
    go({ kind: 'review', match, isFresh: view.kind === 'play' });

  switch (view.kind) {
    case 'menu': {
      const data = { player, players, saves: saves.map(fromSaved), progress };
      const onDiscard = ({ x, o }: Match): void =>
        void window.arcade.discardMatch({ x, o }).then(onBack);
      return <Menu key={key} {...data} {...{ onPlay, onReview, onPuzzle, onDiscard }} />;
    }
    case 'play':
      return <Play key={key} start={view.match} {...{ players, onPlay, onReview, onBack }} />;
    case 'review': {
      const onRematch = view.isFresh ? () => onPlay(rematch(view.match)) : undefined;
      return <Review key={key} match={view.match} {...{ players, onBack, onRematch }} />;
    }
    case 'puzzle': {
      const { name } = view;
      const onNext = (): void => onPuzzle({ ...name, number: name.number + 1 });
      return <Puzzle key={key} player={player.name} {...{ name, onNext, onBack }} />;
    }
  }
}
