import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import picnic from '../../../../assets/tictactoe/picnic.svg';
import { CLASSIC, type Board } from '../../../../core/tictactoe/board';
import type { Match } from '../../../../core/tictactoe/match';
import { PUZZLE_DEPTHS, type PuzzleDepth } from '../../../../core/tictactoe/progress';
import type { Progress, PuzzleName } from '../../../../core/tictactoe/progress';
import { rulesOf } from '../../../../core/tictactoe/saved-match';
import type { Player } from '../../../../preload/payloads/files';
import { common } from '../../../i18n/common';
import { open, openHub } from '../../../app/navigation';
import { Button } from '../../../ui/button';
import { Page } from '../../../ui/page';
import { Thumbnail } from '../board/thumbnail';
import { t as shared } from '../strings';
import { History } from './history';
import { NewGame } from './new-game';
import { SavedGames } from './saved-games';
import { t } from './strings';
import './menu.css';

const PUZZLE_PICTURES: Record<PuzzleDepth, Board> = {
  2: { ...CLASSIC, turns: 'XO--X---O' },
  3: { size: 4, line: 4, turns: '-O---XX--OX-O---' },
  4: { size: 5, line: 4, turns: '---O--XO---OXX--X-O------' },
};

interface MenuProps {
  player: Player;
  players: readonly Player[];
  saves: readonly Match[];
  progress: Progress;
  onDiscard: (match: Match) => void;
  onPlay: (match: Match) => void;
  onReview: (match: Match) => void;
  onPuzzle: (puzzle: PuzzleName) => void;
}

export function Menu(props: MenuProps): VNode {
  const { player, players, saves, progress, onPlay, onReview, onPuzzle, onDiscard } = props;
  const { history, solved } = progress;
  const [showsHistory, setShowsHistory] = useState(false);

  return (
    <Page title={common.games.tictactoe} backdrop={picnic} onBack={openHub}>
      <div class="centred ttt-menu">
        <section class="panel ttt-continue">
          <h2>{t.saved}</h2>
          <SavedGames player={player.name} saves={saves} onPlay={onPlay} onDiscard={onDiscard} />
          <Button icon="book" onPress={() => setShowsHistory(true)}>
            {shared.recentGames}
          </Button>
          <Button icon="chart" onPress={() => void open('statistics')}>
            {common.statistics}
          </Button>
        </section>
        <NewGame {...{ player, players, saves, onPlay }} rules={rulesOf(history[0] ?? CLASSIC)} />
        <section class="panel ttt-puzzles">
          <h2>{shared.puzzles}</h2>
          <div>
            {PUZZLE_DEPTHS.map((depth) => (
              <Button key={depth} onPress={() => onPuzzle({ depth, number: solved[depth] + 1 })}>
                <Thumbnail board={PUZZLE_PICTURES[depth]} />
                <b>{shared.winIn(depth)}</b> <span class="soft">{t.solved(solved[depth])}</span>
              </Button>
            ))}
          </div>
        </section>
      </div>
      {showsHistory && (
        <History
          player={player.name}
          games={history}
          onReview={onReview}
          onClose={() => setShowsHistory(false)}
        />
      )}
    </Page>
  );
}
