import type { ComponentChildren, VNode } from 'preact';
import { botNamed } from '../../../core/names';
import { EMPTY } from '../../../core/tictactoe/board';
import { rulesOf } from '../../../core/tictactoe/saved-match';
import type { ImportedRecord, ImportPlan, ImportPreview } from '../../../preload/payloads/transfer';
import { Icon, type IconName } from '../../ui/icon';
import { t } from './import-strings';
import { ExcerptList, ProblemList } from './problem-list';

function nameOf(player: string): string {
  const bot = botNamed(player);
  return bot ? t.bots[bot] : player;
}

function subjectOf(record: ImportedRecord): string {
  if ('turns' in record) return `${nameOf(record.x)} — ${nameOf(record.o)}`;
  return 'mode' in record ? `${record.name}, ${t.modes[record.mode]}` : record.name;
}

function valueOf(record: ImportedRecord | null): string {
  if (!record) return t.mineUnreadable;
  if ('score' in record) return t.points(record.score);
  if ('wins' in record) return t.statistics(record.wins, record.ties, record.fails);
  const { size } = rulesOf(record);
  return `${size}×${size}, ${t.moves(record.turns.replaceAll(EMPTY, '').length)}`;
}

const showRecord = (record: ImportedRecord): VNode => (
  <>
    <b>{subjectOf(record)}</b>: {valueOf(record)}
  </>
);

const showConflict = ({ mine, theirs }: ImportPlan['conflicts']['first'][number]): VNode => (
  <>
    <b>{subjectOf(theirs)}</b>. {t.here}: {valueOf(mine)}. {t.inFile}: {valueOf(theirs)}.
  </>
);

interface GroupProps {
  icon: IconName;
  title: string;
  total: number;
  children?: ComponentChildren;
}

function Group({ icon, title, total, children }: GroupProps): VNode | null {
  if (total === 0) return null;
  return (
    <div class={`import-group ${icon}`}>
      <h4>
        <Icon name={icon} /> {title}: {total}
      </h4>
      {children}
    </div>
  );
}

function Plan({ added, conflicts, crowdedOut, problems, unchanged }: ImportPlan): VNode {
  const count = added.total + conflicts.total + crowdedOut.total + problems.total + unchanged;
  return (
    <>
      <Group icon="edit" title={t.conflicts} total={conflicts.total}>
        <ExcerptList {...conflicts} show={showConflict} />
      </Group>
      <Group icon="warning" title={t.problems} total={problems.total}>
        <ProblemList {...problems} />
      </Group>
      <Group icon="plus" title={t.added} total={added.total}>
        <ExcerptList {...added} show={showRecord} />
      </Group>
      <Group icon="trophy" title={t.crowdedOut} total={crowdedOut.total}>
        <ExcerptList {...crowdedOut} show={showRecord} />
      </Group>
      <Group icon="check" title={t.unchanged} total={unchanged} />
      {count === 0 && <p>{t.empty}</p>}
    </>
  );
}

export function FilePreview({ preview }: { preview: ImportPreview }): VNode {
  return (
    <div class="well import-file">
      <h3>
        {preview.file} {'plan' in preview && <span class="soft">{t.kinds[preview.plan.kind]}</span>}
      </h3>
      {'plan' in preview ? (
        <Plan {...preview.plan} />
      ) : (
        <p class="problem">{t.refusals[preview.refusal]}</p>
      )}
    </div>
  );
}
