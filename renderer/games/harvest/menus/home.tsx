import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { codeFromSeed, fieldOf } from '../../../../core/harvest/field';
import { LEVELS } from '../../../../core/harvest/levels';
import { countStars, ghostOn, type Progress } from '../../../../core/harvest/progress';
import { verify } from '../../../../core/harvest/replay';
import { LIVES, startRun } from '../../../../core/harvest/run';
import type { OpenProblem } from '../../../../preload/payloads/harvest';
import { common } from '../../../i18n/common';
import { device } from '../../../input/actions';
import { useActions } from '../../../input/use-actions';
import { openHub } from '../../../app/navigation';
import { Button } from '../../../ui/button';
import { KeyHint } from '../../../ui/key-hint';
import { Page } from '../../../ui/page';
import { todaysCode } from '../codes';
import { achievement } from '../format';
import { Hud } from '../hud';
import { backdropOf, picture } from '../pictures';
import { statusOf } from '../session';
import { t as shared } from '../strings';
import { AssistedMark } from '../assisted-mark';
import { Tip } from '../tips';
import type { MenuProps } from '../view';
import { Problem } from '../watch/problem';
import { t as replays } from '../watch/strings';
import { CodeEntry } from './code-entry';
import { t } from './strings';
import './home.css';

const CLASSIC = fieldOf(codeFromSeed('classic', 0));
const AT_THE_START = { value: statusOf(startRun(CLASSIC)) };

function Classic({ progress, onStart }: { progress: Progress; onStart: () => void }): VNode {
  const { target, seconds } = CLASSIC.layout;
  const best = progress.classicBest;
  return (
    <section class="panel classic">
      <img src={picture('mode-classic')} alt="" />
      <h2>
        {common.games.harvest} <span class="soft">{shared.modes.classic}</span>
      </h2>
      <ul class="harvest-tips">
        <Tip name="carrot">{shared.gather.carrot(target)}</Tip>
        <Tip name="pickup-time">{t.time(seconds / 60)}</Tip>
        <Tip name="toadstool">{t.lives(LIVES)}</Tip>
        <Tip name="rabbit-hop">
          {device.value === 'pointer' ? t.holdPointer : t.run} <KeyHint hint="move" />
        </Tip>
      </ul>
      <div class="row">
        <Button look="primary" icon="play" hint="start" sound={null} onPress={onStart}>
          {shared.start}
        </Button>
        {best && (
          <p class="soft">
            {shared.best(achievement(best))}
            <AssistedMark when={best.assisted} />
          </p>
        )}
      </div>
    </section>
  );
}

interface ModeCardProps {
  mode: 'seasons' | 'endless' | 'daily';
  digit: number;
  onPress: () => void;
  children: ComponentChildren;
}

function ModeCard({ mode, digit, onPress, children }: ModeCardProps): VNode {
  return (
    <Button look="card" digit={digit} onPress={onPress}>
      <img src={picture(`mode-${mode}`)} alt="" />
      <b>{mode === 'daily' ? shared.daily : shared.modes[mode]}</b>
      <span class="soft">{children}</span>
    </Button>
  );
}

/** The first screen: Classic's instructions, with the other modes below. */
export function Home({ progress, go }: MenuProps): VNode {
  const [isEntering, setEntering] = useState(false);
  const [problem, setProblem] = useState<OpenProblem>();
  const start = (): void => go({ name: 'play', choice: { fresh: 'classic' } });
  const playCode = (code: string): void => go({ name: 'play', choice: { code } });
  useActions({ start });

  async function openReplay(): Promise<void> {
    const opened = await window.arcade.openHarvestReplay();
    const checked = opened.ok ? opened.value && verify(opened.value) : opened;
    if (checked?.ok) go({ name: 'watch', recording: checked.value });
    else setProblem(checked?.code);
  }

  const stars = countStars(progress);
  const [endless] = progress.endlessBest;
  const daily = ghostOn(progress, todaysCode())?.result;
  return (
    <Page
      class="harvest-home"
      title={common.games.harvest}
      backdrop={backdropOf('spring')}
      heading={<Hud field={CLASSIC} status={AT_THE_START} />}
      onBack={openHub}
    >
      <div class="centred column">
        <Classic progress={progress} onStart={start} />
        <div class="modes">
          <ModeCard mode="seasons" digit={1} onPress={() => go({ name: 'map' })}>
            {stars > 0 ? common.stars(stars, 3 * LEVELS.length) : t.seasonsLine}
          </ModeCard>
          <ModeCard mode="endless" digit={2} onPress={() => go({ name: 'endless' })}>
            {endless ? shared.best(achievement(endless)) : t.endlessLine}
            <AssistedMark when={endless?.assisted} />
          </ModeCard>
          <ModeCard mode="daily" digit={3} onPress={() => playCode(todaysCode())}>
            {daily ? t.today(achievement(daily)) : t.dailyLine}
            <AssistedMark when={daily?.assisted} />
          </ModeCard>
        </div>
        <div class="buttons">
          <Button icon="edit" onPress={() => setEntering(true)}>
            {t.enterCode}
          </Button>
          <Button icon="folder" onPress={() => void openReplay()}>
            {t.openReplay}
          </Button>
        </div>
      </div>
      {isEntering && <CodeEntry onEnter={playCode} onClose={() => setEntering(false)} />}
      {problem && (
        <Problem title={replays.notOpened} onClose={() => setProblem(undefined)}>
          {replays.openProblems[problem]}
        </Problem>
      )}
    </Page>
  );
}
