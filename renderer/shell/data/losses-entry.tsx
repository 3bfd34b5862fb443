import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { lossId } from '../../../core/family/edits/losses';
import type { KeeperEvent } from '../../../core/family/events';
import type { Loss } from '../../../core/family/family';
import { findPlayer } from '../../../core/family/players';
import { family } from '../../app/family';
import { isolate } from '../../i18n/isolate';
import { t } from '../../i18n/messages';
import { Button } from '../../ui/controls/button';
import { Confirm } from '../../ui/frames/confirm';
import { explainRefusal } from './messages';
import { byLabel, fileOf } from './names';
import { ExcerptList } from './problem-list';
import { showOutcome, toast } from './state';

const MOST_LISTED = 50;
const MOST_QUESTIONS = 5;

async function decide(event: KeeperEvent, done?: string): Promise<void> {
  const result = await window.arcade.decide(event);
  if (!result.ok) return showOutcome(t('data.notice.title'), explainRefusal(result.code));
  if (done) toast.value = { done };
}

const putBack = (losses: readonly Loss[]): void =>
  void decide({ type: 'losses-put-back', ids: losses.map(lossId) }, t('data.loss.isBack'));

/** Only a person knows whether a name that came is that of somebody who went. */
function Question({ loss }: { loss: Loss<'players'> }): VNode | null {
  const from = loss.before.name;
  const newcomers = loss.newcomers?.filter((name) => findPlayer(family.value, name)) ?? [];
  if (newcomers.length === 0) return null;
  const claim = (to: string): void =>
    void decide({ type: 'results-claimed', from, to }, t('data.renamed', { to }));
  return (
    <div class="well column losses">
      <h3>{t('data.leftovers.question')}</h3>
      <p>{t('data.loss.renamed', { from })}</p>
      <div class="row">
        {newcomers.map((to) => (
          <Button key={to} icon="check" onPress={() => claim(to)}>
            {isolate(to)}
          </Button>
        ))}
      </div>
    </div>
  );
}

function showRecord([label, losses]: [string, Loss[]]): VNode {
  return (
    <>
      <span>
        <b>{label}</b> <samp>{losses[0] && fileOf(losses[0])}</samp>
      </span>
      <Button icon="undo" onPress={() => putBack(losses)}>
        {t('data.notice.putBack')}
      </Button>
    </>
  );
}

/** What edits have taken away. Each record, with its file's name, is behind More. */
export function LossesEntry({ text, losses }: { text: string; losses: readonly Loss[] }): VNode {
  const [isListed, setListed] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const records = byLabel(losses);
  const renamed = losses.filter((loss) => loss.table === 'players' && loss.newcomers);
  return (
    <>
      {renamed.slice(0, MOST_QUESTIONS).map((loss) => (
        <Question key={lossId(loss)} loss={loss as Loss<'players'>} />
      ))}
      <div class="well column losses">
        <p>{text}</p>
        <div class="row">
          <Button icon="undo" onPress={() => putBack(losses)}>
            {t('data.notice.putBack')}
          </Button>
          <Button icon="more" aria-expanded={isListed} onPress={() => setListed(!isListed)}>
            {t('result.more')}
          </Button>
          <Button icon="close" onPress={() => setAsking(true)}>
            {t('data.notice.dismiss')}
          </Button>
        </div>
        {isListed && (
          <ExcerptList
            first={records.slice(0, MOST_LISTED)}
            total={records.length}
            show={showRecord}
          />
        )}
      </div>
      {isAsking && (
        <Confirm
          title={t('data.notice.giveUpQuestion')}
          action={t('data.notice.dismiss')}
          onConfirm={() => void decide({ type: 'losses-dismissed', ids: losses.map(lossId) })}
          onCancel={() => setAsking(false)}
        >
          {t('data.loss.giveUp')}
        </Confirm>
      )}
    </>
  );
}
