import type { VNode } from 'preact';
import type { Game } from '../../../core/games';
import { t } from '../../i18n/messages';
import { settings } from '../../settings';
import { Button } from '../../ui/button';
import { PointingHand } from '../../ui/demo';
import { open } from '../../app/navigation';
import { gameEntry } from '../../app/games';
import type { PlayerProps } from '../../app/player';

export function GameCard({
  game,
  digit,
  player,
}: PlayerProps & { game: Game; digit: number }): VNode {
  const { picture, CardLine } = gameEntry(game);
  const isMain = game === settings.value.lastGame;
  return (
    <Button
      look="card"
      class="game-card"
      digit={digit}
      hint="confirm"
      main={isMain}
      onPress={() => void open(game)}
    >
      {/* Lazy, so that reading it does not hold up the first frame that takes input. */}
      <img src={picture} alt="" loading="lazy" />
      <b class="game-card-name">{t(`game.${game}`)}</b>
      <span class="game-card-line">
        <CardLine player={player} />
      </span>
      {isMain && player.little && <PointingHand x={74} y={40} />}
    </Button>
  );
}
