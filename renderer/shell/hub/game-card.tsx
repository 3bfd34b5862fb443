import type { ComponentType, VNode } from 'preact';
import type { Game } from '../../../core/games';
import { CardLine as HarvestLine } from '../../games/harvest/card-line';
import { CardLine as RpsLine } from '../../games/rps/card-line';
import { CardLine as TictactoeLine } from '../../games/tictactoe/card-line';
import { common } from '../../i18n/common';
import { settings } from '../../settings';
import { Button } from '../../ui/button';
import { open } from '../navigation';
import { GAME_PICTURES } from '../pictures';
import type { PlayerProps } from '../player';
import { t } from './strings';

/** A game's `card-line.tsx` loads with the hub, so it imports nothing heavy. */
const LINES: Record<Game, ComponentType<PlayerProps>> = {
  harvest: HarvestLine,
  rps: RpsLine,
  tictactoe: TictactoeLine,
};

export function GameCard({
  game,
  digit,
  player,
}: PlayerProps & { game: Game; digit: number }): VNode {
  const Line = LINES[game];
  return (
    <Button
      look="card"
      class="game-card"
      digit={digit}
      main={game === settings.value.lastGame}
      onPress={() => void open(game)}
    >
      {/* Lazy, so that reading it does not hold up the first frame that takes input. */}
      <img src={GAME_PICTURES[game]} alt="" loading="lazy" />
      <span class="game-card-text">
        <b>{common.games[game]}</b>
        <span class="soft">{t.blurbs[game]}</span>
      </span>
      <span class="game-card-line">
        <Line player={player} />
      </span>
    </Button>
  );
}
