import type { VNode } from 'preact';
import { suggestedContest, waitingMatch } from '../../../../core/rps/progress';
import { common } from '../../../i18n/common';
import { openHub } from '../../../app/navigation';
import { Button } from '../../../ui/button';
import { portrait } from '../pictures';
import { Stall, type StallProps } from '../stall';
import { contestName, standing } from '../text/describe';
import { t } from '../text/strings';
import './menus.css';

interface MenuProps extends StallProps {
  onPlay: () => void;
  onScores: () => void;
}

export function Menu({ book: { progress }, onStart, onPlay, onScores }: MenuProps): VNode {
  const suggested = suggestedContest(progress);
  const waiting = suggested && waitingMatch(progress, suggested);
  return (
    <Stall class="rps-menu rps-counter" title={common.games.rps} onBack={openHub}>
      <div class="rps-company">
        <img src={portrait('parrot')} alt="" />
        <img src={portrait('bull', 'glad')} alt="" />
        <img src={portrait('oracle')} alt="" />
        <img src={portrait('fox', 'glad')} alt="" />
        <img src={portrait('cat')} alt="" />
      </div>
      <div class="panel rps-choices">
        {suggested && (
          <Button
            look="primary"
            class="rps-resume"
            hint="confirm"
            onPress={() => onStart(suggested)}
          >
            {waiting ? t.resume : t.playNow}
            <small>
              {contestName(suggested)}
              {waiting && `, ${standing(waiting)}`}
            </small>
          </Button>
        )}
        <Button look={suggested ? 'plain' : 'primary'} icon="play" digit={1} onPress={onPlay}>
          {t.play}
        </Button>
        <Button icon="trophy" digit={2} onPress={onScores}>
          {t.scores}
        </Button>
        <Button icon="back" digit={3} onPress={openHub}>
          {t.exit}
        </Button>
      </div>
    </Stall>
  );
}
