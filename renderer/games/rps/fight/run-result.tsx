import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import trophy from '../../../../assets/common/trophy.svg';
import { runAfter, type Mode } from '../../../../core/rps/classic';
import type { Match } from '../../../../core/rps/match';
import { recordOf } from '../../../../core/rps/progress';
import type { RankedScore } from '../../../../preload/payloads/rps';
import { isStored } from '../../../app/notices';
import { play } from '../../../audio/speaker';
import { t } from '../../../i18n/messages';
import { Button } from '../../../ui/button';
import { Figures } from '../../../ui/charts';
import { Confetti } from '../../../ui/confetti';
import { Dialog } from '../../../ui/dialog';
import { useProgress } from '../../../app/progress';
import { portrait } from '../pictures';
import { ScoreTable } from '../score-table';
import type { StallProps } from '../stall';
import { enemyOf } from './moment';

interface RunResultProps extends StallProps {
  mode: Mode;
  match: Match;
  earlierBest: number | undefined;
  onLeave: () => void;
}

export function RunResult(props: RunResultProps): VNode | null {
  const { player, book, mode, match, earlierBest = 0, onStart, onLeave } = props;
  const { score, level } = runAfter(match.rounds, mode);
  const best = recordOf(book.progress, mode)?.best ?? score;
  const isKept = isStored('rps');
  const isRecord = isKept && score > earlierBest && score >= best;
  const rows = useProgress(() => window.arcade.rpsScores(), []);
  useLayoutEffect(() => play(isRecord ? 'record' : 'lose'), []);
  if (!rows) return null;

  const isOwn = (row: RankedScore): boolean => row.name === player.name && row.mode === mode;
  return (
    <Dialog
      kind="result"
      class={`rps-result ${isRecord ? 'record' : ''}`}
      title={isRecord ? t('rps.fight.newBest') : t('rps.fight.gameOver')}
      picture={isRecord ? trophy : portrait(enemyOf(match), 'glad')}
      onClose={onLeave}
    >
      {isRecord && <Confetti />}
      <Figures
        figures={[
          { label: t('rps.fight.score'), value: score },
          { label: t('rps.fight.level'), value: level },
          { label: t('rps.columns.best'), value: isKept ? best : earlierBest },
        ]}
      />
      {isKept ? (
        <ScoreTable rows={rows} isOwn={isOwn} />
      ) : (
        <p class="problem">{t('rps.result.notStored')}</p>
      )}
      {isKept && !rows.some(isOwn) && <p class="soft">{t('rps.fight.offTable')}</p>}
      <div class="buttons">
        <Button look="primary" icon="restart" hint="confirm" onPress={() => onStart(mode)}>
          {t('rps.fight.again')}
        </Button>
        <Button hint="back" onPress={onLeave}>
          {t('common.back')}
        </Button>
      </div>
    </Dialog>
  );
}
