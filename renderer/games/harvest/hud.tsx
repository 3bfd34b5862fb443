import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import star from '../../../assets/common/star-full.svg';
import type { Field } from '../../../core/harvest/field';
import { LIVES } from '../../../core/harvest/run';
import { useMusic } from '../../audio/music';
import { t } from '../../i18n/messages';
import { settings } from '../../settings';
import { Hearts } from '../../ui/tokens';
import { clock } from './format';
import { cropOf, picture } from './pictures';
import type { Status } from './session';
import { HURRY_SECONDS } from './sounds';
import './hud.css';

/** From this combo the music grows fuller. */
const MUSIC_COMBO = 3;

interface HudProps {
  field: Field;
  status: Pick<ReadonlySignal<Status>, 'value'>;
}

/** The clock, the score and the lives. It alone is redrawn as they change. */
export function Hud({ field, status }: HudProps): VNode {
  const { secondsLeft, score, combo, lives, ghostScore, outcome } = status.value;
  const hurry = secondsLeft <= HURRY_SECONDS && !outcome;
  useMusic(field.layout.season, { hurry, combo: combo >= MUSIC_COMBO });
  const isEndless = field.mode === 'endless';
  return (
    <div class="harvest-hud">
      <p class={secondsLeft <= HURRY_SECONDS ? 'hurry' : undefined}>
        <img src={picture('pickup-time')} alt="" />
        <span role="timer" aria-label={t('harvest.timeLeft')}>
          {clock(secondsLeft)}
        </span>
      </p>
      <p>
        <img
          key={score}
          class="bump"
          src={isEndless ? star : picture(cropOf(field))}
          alt={t('harvest.score')}
        />
        <span class="score">{isEndless ? score : `${score} / ${field.layout.target}`}</span>
        {isEndless && (
          <span class={combo > 1 ? 'combo lit' : 'combo'} title={t('harvest.combo')}>
            ×{combo || 1}
          </span>
        )}
      </p>
      <p>
        <Hearts count={lives} of={LIVES} />
      </p>
      {ghostScore !== undefined && settings.value.showGhost && (
        <p class="ghost-score">
          <img src={picture('rabbit-front')} alt={t('harvest.ghost')} />
          <span>{ghostScore}</span>
        </p>
      )}
    </div>
  );
}
