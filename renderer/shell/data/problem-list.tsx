import type { VNode } from 'preact';
import type { Problem } from '../../../preload/payloads/notice';
import type { Excerpt } from '../../../preload/payloads/transfer';
import { isolate } from '../../i18n/isolate';
import { t } from '../../i18n/messages';

export function ExcerptList<Item>(props: Excerpt<Item> & { show: (item: Item) => VNode }): VNode {
  const { first, total, show } = props;
  return (
    <ul class="data-list">
      {first.map((item, index) => (
        <li key={index}>{show(item)}</li>
      ))}
      {total > first.length && (
        <li class="soft">{t('data.notice.more', { count: total - first.length })}</li>
      )}
    </ul>
  );
}

export function ProblemList({ first, total }: Excerpt<Problem>): VNode {
  const show = ({ line, code, text }: Problem): VNode => (
    <>
      <b>{t('data.notice.line', { line })}</b> {t(`data.problem.${code}`)}.{' '}
      {text && <samp>{isolate(text)}</samp>}
    </>
  );
  return <ExcerptList {...{ first, total, show }} />;
}
