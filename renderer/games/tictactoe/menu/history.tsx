import type { VNode } from 'preact';
import { fromSaved, type Match } from '../../../../core/tictactoe/match';
import { resultOf, type PastGame } from '../../../../core/tictactoe/progress';
import { language } from '../../../settings';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Icon } from '../../../ui/icon';
import { Thumbnail } from '../board/thumbnail';
import { shownName } from '../people';
import { t as shared } from '../strings';
import { Name } from '../table';
import { CoachNote } from './coach-note';
import { t } from './strings';

interface HistoryProps {
  player: string;
  games: readonly PastGame[];
  onReview: (match: Match) => void;
  onClose: () => void;
}

function matchOf(game: PastGame, player: string): Match {
  const opponent = game.opponent ?? shared.formerPlayer;
  const pair = game.mark === 'X' ? { x: player, o: opponent } : { x: opponent, o: player };
  return fromSaved({ ...game, ...pair });
}

export function History({ player, games, onReview, onClose }: HistoryProps): VNode {
  const dates = new Intl.DateTimeFormat(language.value, { day: 'numeric', month: 'short' });
  return (
    <Dialog kind="sheet" class="ttt-recent" title={shared.recentGames} onClose={onClose}>
      {games.length === 0 && <CoachNote text={t.noHistory} />}
      <div class="scroll ttt-history">
        {games.map((game) => {
          const result = resultOf(game);
          return (
            <Button key={game.id} class="ttt-game" onPress={() => onReview(matchOf(game, player))}>
              <Thumbnail board={game} />
              <span>
                <Name name={shownName(game.opponent)} />{' '}
                <span class="soft">
                  {game.size}×{game.size}, {dates.format(game.endedAt)}
                </span>{' '}
                {game.helped && (
                  <span class="soft">
                    <Icon name="hint" /> {shared.helped}
                  </span>
                )}
              </span>{' '}
              <b class={`ttt-result ${result}`}>{shared.notes[result]}</b>
            </Button>
          );
        })}
      </div>
    </Dialog>
  );
}
