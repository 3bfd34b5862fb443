import type { VNode } from 'preact';
import { MODES, type Mode } from '../../../../core/rps/classic';
import {
  hasBeaten,
  recordOf,
  resultOf,
  waitingMatch,
  type Progress,
} from '../../../../core/rps/progress';
import { RIVALS } from '../../../../core/rps/rivals';
import { open } from '../../../app/navigation';
import { Avatar, avatarUrl } from '../../../ui/avatar';
import { Button } from '../../../ui/button';
import { picture } from '../pictures';
import { Stall, type StallProps } from '../stall';
import { t } from '../text/strings';

interface ModesProps extends StallProps {
  onRivals: () => void;
  onBack: () => void;
}

const PICTURES = { Normal: picture('mode-normal'), Hard: picture('mode-hard') };

function statusOf(progress: Progress, mode: Mode): string {
  const waiting = waitingMatch(progress, mode);
  if (waiting) return `${t.resume}: ${t.points(resultOf(mode, waiting.rounds))}`;
  const record = recordOf(progress, mode);
  return record ? t.best(record.best) : t.notPlayed;
}

export function Modes({
  player,
  book: { progress },
  onStart,
  onRivals,
  onBack,
}: ModesProps): VNode {
  const beaten = RIVALS.filter((rival) => hasBeaten(progress, rival)).length;
  const cards = [
    ...MODES.map((mode) => ({
      url: PICTURES[mode],
      name: t.modes[mode],
      blurb: t.blurbs[mode],
      status: statusOf(progress, mode),
      isWaiting: waitingMatch(progress, mode) !== undefined,
      onPress: () => onStart(mode),
    })),
    {
      url: picture('mode-rivals'),
      name: t.rivals,
      blurb: t.blurbs.rivals,
      status: t.beatenOf(beaten, RIVALS.length),
      isWaiting: false,
      onPress: onRivals,
    },
  ];
  const main = Math.max(
    0,
    cards.findIndex(({ isWaiting }) => isWaiting),
  );

  return (
    <Stall class="rps-modes rps-counter" title={t.chooseMode} onBack={onBack}>
      <div class="panel row rps-player">
        <Avatar url={avatarUrl(player.avatar)} />
        <span class="soft">{t.playingAs}</span>
        <b class="name">{player.name}</b>
        <Button icon="people" onPress={() => void open('players')}>
          {t.changePlayer}
        </Button>
      </div>
      <div class="rps-mode-cards">
        {cards.map(({ url, name, blurb, status, isWaiting, onPress }, index) => (
          <Button key={url} look="card" digit={index + 1} main={index === main} onPress={onPress}>
            <img src={url} alt="" />
            <b>{name}</b>
            <span class="soft">{blurb}</span>
            <span class={`rps-status ${isWaiting ? 'next' : ''}`}>{status}</span>
          </Button>
        ))}
      </div>
    </Stall>
  );
}
