import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import picnic from '../../../../assets/tictactoe/picnic.svg';
import { CLASSIC, type Board } from '../../../../core/tictactoe/board';
import type { Match } from '../../../../core/tictactoe/match';
import {
  PUZZLE_DEPTHS,
  type PuzzleDepth,
  type PuzzleName,
} from '../../../../core/tictactoe/progress';
import { rulesOf } from '../../../../core/tictactoe/saved-match';
import type { Player } from '../../../../preload/payloads/files';
import { open, openHub } from '../../../app/navigation';
import { t } from '../../../i18n/messages';
import { settings } from '../../../settings';
import { Button } from '../../../ui/button';
import { Page } from '../../../ui/page';
import { Thumbnail } from '../board/thumbnail';
import type { Records } from '../use-records';
import { History } from './history';
import { NewGame } from './new-game';
import { SavedGames } from './saved-games';
import './menu.css';

const PUZZLE_PICTURES: Record<PuzzleDepth, Board> = {
  2: { ...CLASSIC, turns: 'XO--X---O' },
  3: { size: 4, line: 4, turns: '-O---XX--OX-O---' },
  4: { size: 5, line: 4, turns: '---O--XO---OXX--X-O------' },
};

interface MenuProps {
  player: Player;
  records: Records;
  onPlay: (match: Match) => void;
  onReview: (match: Match) => void;
  onPuzzle: (puzzle: PuzzleName) => void;
}

export function Menu({ player, records, onPlay, onReview, onPuzzle }: MenuProps): VNode {
  const { players, saves, progress, discard } = records;
  const { history, solved } = progress;
  const [showsHistory, setShowsHistory] = useState(false);

  return (
    <Page title={t('game.tictactoe')} backdrop={picnic} onBack={openHub}>
      <div class="centred ttt-menu">
        <section class="panel ttt-continue">
          <h2>{t('tictactoe.menu.saved')}</h2>
          <SavedGames player={player.name} saves={saves} onPlay={onPlay} onDiscard={discard} />
          <Button icon="book" onPress={() => setShowsHistory(true)}>
            {t('tictactoe.recentGames')}
          </Button>
          <Button icon="chart" onPress={() => void open('statistics')}>
            {t('common.statistics')}
          </Button>
        </section>
        <NewGame {...{ player, players, saves, onPlay }} rules={rulesOf(history[0] ?? CLASSIC)} />
        <section class="panel ttt-puzzles">
          <h2>{t('tictactoe.puzzles')}</h2>
          <div>
            {PUZZLE_DEPTHS.map((depth) => (
              <Button key={depth} onPress={() => onPuzzle({ depth, number: solved[depth] + 1 })}>
                <Thumbnail board={PUZZLE_PICTURES[depth]} />
                <b>{t('tictactoe.winIn', { moves: depth })}</b>{' '}
                <span class="soft">{t('tictactoe.menu.solved', { count: solved[depth] })}</span>
              </Button>
            ))}
          </div>
        </section>
      </div>
      {showsHistory && (
        <History
          player={player.name}
          games={history}
          onReview={settings.value.coaching ? onReview : undefined}
          onClose={() => setShowsHistory(false)}
        />
      )}
    </Page>
  );
}
