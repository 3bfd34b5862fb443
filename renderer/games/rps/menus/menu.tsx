import type { VNode } from 'preact';
import { suggestedContest, waitingMatch } from '../../../../core/rps/progress';
import { openHub } from '../../../app/navigation';
import { t } from '../../../i18n/messages';
import { Button } from '../../../ui/button';
import { portrait } from '../pictures';
import { Stall, type StallProps } from '../stall';
import { contestName, standing } from '../describe';
import './menus.css';

interface MenuProps extends StallProps {
  onPlay: () => void;
  onScores: () => void;
}

export function Menu({ book: { progress }, onStart, onPlay, onScores }: MenuProps): VNode {
  const suggested = suggestedContest(progress);
  const waiting = suggested && waitingMatch(progress, suggested);
  return (
    <Stall class="rps-menu rps-counter" title={t('game.rps')} onBack={openHub}>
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
            {waiting ? t('rps.resume') : t('rps.playNow')}
            <small>
              {waiting
                ? t('rps.waiting', { contest: contestName(suggested), standing: standing(waiting) })
                : contestName(suggested)}
            </small>
          </Button>
        )}
        <Button look={suggested ? 'plain' : 'primary'} icon="play" digit={1} onPress={onPlay}>
          {t('rps.play')}
        </Button>
        <Button icon="trophy" digit={2} onPress={onScores}>
          {t('rps.scores')}
        </Button>
        <Button icon="back" digit={3} onPress={openHub}>
          {t('rps.exit')}
        </Button>
      </div>
    </Stall>
  );
}
