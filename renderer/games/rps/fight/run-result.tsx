import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import trophy from '../../../../assets/common/trophy.svg';
import { runAfter, type Mode } from '../../../../core/rps/classic';
import type { Match } from '../../../../core/rps/match';
import type { RankedScore } from '../../../../preload/payloads/rps';
import { SOUNDS } from '../../../audio/sounds';
import { play } from '../../../audio/speaker';
import { common } from '../../../i18n/common';
import { Button } from '../../../ui/button';
import { Figures } from '../../../ui/charts';
import { Confetti } from '../../../ui/confetti';
import { Dialog } from '../../../ui/dialog';
import { useProgress } from '../../../app/progress';
import { portrait } from '../pictures';
import { ScoreTable } from '../score-table';
import type { StallProps } from '../stall';
import { f } from '../text/fight';
import { t } from '../text/strings';
import { enemyOf } from './moment';

interface RunResultProps extends StallProps {
  mode: Mode;
  match: Match;
  earlierBest: number | undefined;
  onLeave: () => void;
}

export function RunResult(props: RunResultProps): VNode | null {
  const { player, mode, match, earlierBest = 0, onStart, onLeave } = props;
  const { score, level } = runAfter(match.rounds, mode);
  const isRecord = score > earlierBest;
  const rows = useProgress(() => window.arcade.rpsScores(), []);
  useLayoutEffect(() => play(isRecord ? SOUNDS.record : SOUNDS.lose), [isRecord]);
  if (!rows) return null;

  const isOwn = (row: RankedScore): boolean => row.name === player.name && row.mode === mode;
  return (
    <Dialog
      kind="result"
      class={`rps-result ${isRecord ? 'record' : ''}`}
      title={isRecord ? f.newBest : f.gameOver}
      picture={isRecord ? trophy : portrait(enemyOf(match), 'glad')}
      onClose={onLeave}
    >
      {isRecord && <Confetti />}
      <Figures
        figures={[
          { label: f.score, value: score },
          { label: f.level, value: level },
          { label: t.columns.best, value: Math.max(score, earlierBest) },
        ]}
      />
      <ScoreTable rows={rows} isOwn={isOwn} />
      {!rows.some(isOwn) && <p class="soft">{f.offTable}</p>}
      <div class="buttons">
        <Button look="primary" icon="restart" hint="confirm" onPress={() => onStart(mode)}>
          {f.again}
        </Button>
        <Button hint="back" onPress={onLeave}>
          {common.back}
        </Button>
      </div>
    </Dialog>
  );
}
