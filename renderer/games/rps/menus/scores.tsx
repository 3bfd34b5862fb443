import type { VNode } from 'preact';
import trophy from '../../../../assets/common/trophy.svg';
import type { PlayerProps } from '../../../app/player';
import { Button } from '../../../ui/button';
import { useProgress } from '../../../app/progress';
import { ScoreTable } from '../score-table';
import { Stall } from '../stall';
import { t } from '../text/strings';

interface ScoresProps extends PlayerProps {
  onPlay: () => void;
  onBack: () => void;
}

export function Scores({ player, onPlay, onBack }: ScoresProps): VNode {
  const rows = useProgress(() => window.arcade.rpsScores(), []);
  return (
    <Stall class="rps-scores" title={t.scores} onBack={onBack}>
      <div class="panel column centred">
        <img class="dialog-picture" src={trophy} alt="" />
        {rows?.length === 0 && <p>{t.noScores}</p>}
        {rows && rows.length > 0 && (
          <>
            <ScoreTable rows={rows} isOwn={({ name }) => name === player.name} />
            <p class="soft">{t.tableRule}</p>
          </>
        )}
        <div class="buttons">
          <Button look="primary" icon="play" digit={1} onPress={onPlay}>
            {t.play}
          </Button>
        </div>
      </div>
    </Stall>
  );
}
