import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { codeFromSeed, fieldOf } from '../../../../core/harvest/field';
import { countStars, type Progress } from '../../../../core/harvest/progress';
import { verify } from '../../../../core/harvest/replay';
import { YEAR_ONE } from '../../../../core/harvest/rules-1/year-one';
import { LIVES, startRun } from '../../../../core/harvest/run';
import type { OpenProblem } from '../../../../preload/payloads/harvest';
import { t } from '../../../i18n/messages';
import { device } from '../../../input/actions';
import { useActions } from '../../../input/use-actions';
import { openHub } from '../../../app/navigation';
import { Button } from '../../../ui/button';
import { KeyHint } from '../../../ui/key-hint';
import { Page } from '../../../ui/page';
import { useTodaysCode } from '../codes';
import { bestText } from '../format';
import { Hud } from '../hud';
import { backdropOf, picture } from '../pictures';
import { statusOf } from '../session';
import { AssistedMark } from '../assisted-mark';
import { shownRecords } from '../shown-records';
import { Tip } from '../tips';
import type { MenuProps } from '../view';
import { Problem } from '../watch/problem';
import { CodeEntry } from './code-entry';
import './home.css';

const CLASSIC = fieldOf(codeFromSeed('classic', 0));
const AT_THE_START = { value: statusOf(startRun(CLASSIC)) };

function Classic({ progress, onStart }: { progress: Progress; onStart: () => void }): VNode {
  const { target, seconds } = CLASSIC.layout;
  const best = shownRecords(progress).classicBest;
  return (
    <section class="panel classic">
      <img src={picture('mode-classic')} alt="" />
      <h2>
        {t('game.harvest')} <span class="soft">{t('harvest.modes.classic')}</span>
      </h2>
      <ul class="harvest-tips">
        <Tip name="carrot">{t('harvest.menu.gather', { count: target ?? 0 })}</Tip>
        <Tip name="pickup-time">{t('harvest.menu.time', { minutes: seconds / 60 })}</Tip>
        <Tip name="toadstool">{t('harvest.menu.lives', { lives: LIVES })}</Tip>
        <Tip name="rabbit-hop">
          {device.value === 'pointer' ? t('harvest.menu.holdPointer') : t('harvest.menu.run')}{' '}
          <KeyHint hint="move" />
        </Tip>
      </ul>
      <div class="row">
        <Button look="primary" icon="play" hint="start" sound={null} onPress={onStart}>
          {t('harvest.start')}
        </Button>
        {best && (
          <p class="soft">
            {bestText(best)}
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
      <b>{t(`harvest.modes.${mode}`)}</b>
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

  const stars = countStars(progress, YEAR_ONE.levels);
  const { endlessBest, dailyBest } = shownRecords(progress);
  const [endless] = endlessBest;
  const today = useTodaysCode();
  const daily = dailyBest.find(({ code }) => code === today);
  return (
    <Page
      class="harvest-home"
      title={t('game.harvest')}
      backdrop={backdropOf('spring')}
      heading={<Hud field={CLASSIC} status={AT_THE_START} />}
      onBack={openHub}
    >
      <div class="centred column">
        <Classic progress={progress} onStart={start} />
        <div class="modes">
          <ModeCard mode="seasons" digit={1} onPress={() => go({ name: 'map' })}>
            {stars > 0
              ? t('common.stars', { earned: stars, most: 3 * YEAR_ONE.levels.length })
              : t('harvest.menu.seasonsLine')}
          </ModeCard>
          <ModeCard mode="endless" digit={2} onPress={() => go({ name: 'endless' })}>
            {endless ? bestText(endless) : t('harvest.menu.endlessLine')}
            <AssistedMark when={endless?.assisted} />
          </ModeCard>
          <ModeCard
            mode="daily"
            digit={3}
            onPress={() => go({ name: 'play', choice: { fresh: 'daily' } })}
          >
            {daily ? t('harvest.menu.today', { score: daily.score }) : t('harvest.menu.dailyLine')}
            <AssistedMark when={daily?.assisted} />
          </ModeCard>
        </div>
        <div class="buttons">
          <Button icon="edit" onPress={() => setEntering(true)}>
            {t('harvest.menu.enterCode')}
          </Button>
          <Button icon="folder" onPress={() => void openReplay()}>
            {t('harvest.menu.openReplay')}
          </Button>
        </div>
      </div>
      {isEntering && <CodeEntry onEnter={playCode} onClose={() => setEntering(false)} />}
      {problem && (
        <Problem title={t('harvest.watch.notOpened')} onClose={() => setProblem(undefined)}>
          {t(`harvest.watch.openProblems.${problem}`)}
        </Problem>
      )}
    </Page>
  );
}
