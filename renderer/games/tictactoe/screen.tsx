import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import picnic from '../../../assets/tictactoe/picnic.svg';
import { rematch, type Match } from '../../../core/tictactoe/match';
import type { PuzzleName } from '../../../core/tictactoe/progress';
import { useScreenName } from '../../app/navigation';
import type { PlayerProps } from '../../app/player';
import { createRouter } from '../../app/router';
import { useMusic } from '../../audio/music';
import { settings } from '../../settings';
import { Menu } from './menu/menu';
import { Play } from './play/play';
import { Puzzle } from './puzzle/puzzle';
import { Review } from './review/review';
import { keepThinker } from './thinker/think';
import { useRecords } from './use-records';

type View =
  | { kind: 'menu' }
  | { kind: 'play'; match: Match }
  | { kind: 'review'; match: Match; isFresh: boolean }
  | { kind: 'puzzle'; name: PuzzleName };

const router = createRouter<View>('tictactoe', { kind: 'menu' });
const onBack = (): void => router.go({ kind: 'menu' });
const onPlay = (match: Match): void => router.go({ kind: 'play', match });
const onPuzzle = (name: PuzzleName): void => router.go({ kind: 'puzzle', name });

export function Screen({ player }: PlayerProps): VNode {
  const { view, visit } = router.useRoute();
  const records = useRecords(player.name);
  useScreenName('tictactoe', records !== undefined);
  useMusic('board');
  useLayoutEffect(keepThinker, []);
  // Settings can open over a review, which is all the coach's.
  const hasLostCoach = view.kind === 'review' && !settings.value.coaching;
  useLayoutEffect(() => {
    if (hasLostCoach) onBack();
  }, [hasLostCoach]);
  if (!records) return <div class="page" style={{ '--backdrop': `url("${picnic}")` }} />;

  const { players } = records;
  const onReview = (match: Match): void =>
    router.go({ kind: 'review', match, isFresh: view.kind === 'play' });

  switch (view.kind) {
    case 'menu':
      return <Menu key={visit} {...{ player, records, onPlay, onReview, onPuzzle }} />;
    case 'play':
      return <Play key={visit} start={view.match} {...{ records, onPlay, onReview, onBack }} />;
    case 'review': {
      const onRematch = view.isFresh ? () => onPlay(rematch(view.match)) : undefined;
      return <Review key={visit} match={view.match} {...{ players, onBack, onRematch }} />;
    }
    case 'puzzle': {
      const { name } = view;
      const onNext = (): void => onPuzzle({ ...name, number: name.number + 1 });
      return <Puzzle key={visit} onSolved={records.solved} {...{ name, onNext, onBack }} />;
    }
  }
}
