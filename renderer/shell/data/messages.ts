import { maxMegabytesFor } from '../../../core/file-limits';
import type { Notice, Problem } from '../../../preload/payloads/notice';
import type { Excerpt } from '../../../preload/payloads/transfer';
import { t as say } from '../../i18n/messages';
import { t } from './notice-strings';

export interface Message {
  /** The same for as long as the trouble is the same, in any language. */
  key: string;
  text: string;
  problems?: Excerpt<Problem>;
}

/** The files that one fault keeps from being saved are named together. */
function describeUnsaved(notices: readonly Notice[]): Message[] {
  const unsaved = notices.filter((notice) => notice.kind === 'unsaved');
  const contents = new Map(Object.entries(t.contents));
  return [...new Set(unsaved.map(({ cause }) => cause))].map((cause) => {
    const files = unsaved.filter((notice) => notice.cause === cause).map(({ file }) => file);
    const what = files.map((file) => `${contents.get(file) ?? ''} (${file})`.trim()).join('; ');
    return { key: cause, text: t.unsaved(what, t.causes[cause]) };
  });
}

function describe(notice: Exclude<Notice, { kind: 'unsaved' }>): Message {
  const { file } = notice;
  const key = JSON.stringify(notice);
  switch (notice.kind) {
    case 'problems':
      return {
        // A rewrite moves the lines, which is no news.
        key: JSON.stringify([file, notice.first.map(({ code }) => code)]),
        text: t.unread(file, notice.total),
        problems: notice,
      };
    case 'unreadable':
      return { key, text: t.unreadable(file, t.causes[notice.cause]) };
    case 'too-large':
      return { key, text: t.tooLarge(file, maxMegabytesFor(file)) };
    case 'newer':
      return { key, text: t.newer(file) };
    case 'set-aside':
      return { key, text: (notice.restored ? t.restored : t.startedAfresh)(file, notice.keptAs) };
    case 'went':
      return { key, text: say(`data.went.${notice.how}`, { file }) };
    case 'folder':
      return { key, text: say(`data.folder.${notice.how}`) };
    case 'bad-value':
      return { key, text: say('data.notice.badValue', { file, key: notice.key }) };
    case 'full':
      return { key, text: say('data.notice.full', { file }) };
    case 'original-kept':
      return { key, text: t.originalKept(file, notice.keptAs) };
  }
}

/** Notices in the player's language, the gravest first. */
export function messagesOf(notices: readonly Notice[]): Message[] {
  const others = notices.filter((notice) => notice.kind !== 'unsaved');
  const minor = ({ kind }: Notice): number => +(kind === 'problems' || kind === 'original-kept');
  return [...describeUnsaved(notices), ...others.sort((a, b) => minor(a) - minor(b)).map(describe)];
}
