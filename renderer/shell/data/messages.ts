import { maxMegabytesFor } from '../../../core/file-limits';
import type { Notice, Problem } from '../../../preload/payloads/notice';
import type { Excerpt } from '../../../preload/payloads/transfer';
import { keepsFromDisk } from '../../app/notices';
import { formatList } from '../../i18n/formats';
import { isolate } from '../../i18n/isolate';
import { t } from '../../i18n/messages';

export interface Message {
  /** The same for as long as the trouble is the same, in any language. */
  key: string;
  text: string;
  files: string[];
  problems?: Excerpt<Problem>;
  /** The notice to dismiss. One about what is not being saved stands until that is mended. */
  dismissible?: Notice;
  canPutBack?: boolean;
}

const CONTENTS = [
  'players',
  'saves',
  'scores',
  'settings',
  'journal',
  'evening',
  'progress-harvest',
  'progress-rps',
  'progress-tictactoe',
  'cups',
] as const;

export function listNames({ first, total }: Excerpt<string>): string {
  const count = total - first.length;
  const others = count > 0 ? [t('data.notice.others', { count })] : [];
  return formatList([...first.map(isolate), ...others]);
}

function withContents(file: string): string {
  const stem = CONTENTS.find((known) => file.startsWith(`${known}.`));
  if (!stem) return file;
  return t('data.notice.fileWith', { contents: t(`data.notice.contents.${stem}`), file });
}

/** The files that one fault keeps from being saved are named together. */
function describeUnsaved(notices: readonly Notice[]): Message[] {
  const unsaved = notices.filter((notice) => notice.kind === 'unsaved');
  return [...new Set(unsaved.map(({ cause }) => cause))].map((cause) => {
    const files = unsaved.filter((notice) => notice.cause === cause).map(({ file }) => file);
    const what = files.map(withContents).join('; ');
    const why = t(`data.notice.causes.${cause}`);
    return { key: cause, files, text: t('data.notice.unsaved', { what, why }) };
  });
}

function sentencesOf(notice: Exclude<Notice, { kind: 'unsaved' }>): (string | false)[] {
  const { file } = notice;
  switch (notice.kind) {
    case 'problems':
      return [t('data.notice.unread', { file, count: notice.total })];
    case 'unreadable':
      return [t('data.notice.unreadable', { file, why: t(`data.notice.causes.${notice.cause}`) })];
    case 'too-large':
      return [t('data.notice.tooLarge', { file, megabytes: maxMegabytesFor(file) })];
    case 'newer':
      return [t('data.notice.newer', { file })];
    case 'full':
      return [t('data.notice.full', { file })];
    case 'bad-value':
      return [t('data.notice.badValue', { file, key: notice.key })];
    case 'folder':
      return [t(`data.notice.folder.${notice.how}`)];
    case 'original-kept':
      return [t('data.notice.originalKept', { file, keptAs: notice.keptAs })];
    case 'set-aside':
      return [
        notice.restored
          ? t('data.notice.restored', { file, keptAs: notice.keptAs })
          : t('data.notice.startedAfresh', { file, keptAs: notice.keptAs }),
      ];
    case 'went': {
      const { how, names: first, total } = notice;
      return [
        t(`data.notice.went.${how}`, { file }),
        total > 0 && t('data.notice.gone', { names: listNames({ first, total }) }),
        t('data.notice.canPutBack'),
      ];
    }
    case 'renamed': {
      const { from, to, setAsideAs: aside } = notice;
      return [
        t('data.notice.renamed', { from, to }),
        aside !== undefined && t('data.notice.setAside', { to, aside }),
      ];
    }
  }
}

function describe(notice: Exclude<Notice, { kind: 'unsaved' }>): Message {
  const { file } = notice;
  const message = {
    key: JSON.stringify(notice),
    text: sentencesOf(notice).filter(Boolean).join(' '),
    files: [file],
    dismissible: keepsFromDisk(notice) ? undefined : notice,
    canPutBack: notice.kind === 'went',
  };
  if (notice.kind !== 'problems') return message;
  // A rewrite moves the lines, which is no news.
  const key = JSON.stringify([file, notice.first.map(({ code }) => code)]);
  return { ...message, key, problems: notice };
}

/** A file past a limit other than its size has one problem, which names the limit. */
function describeAll(notices: readonly Exclude<Notice, { kind: 'unsaved' }>[]): Message[] {
  const has = (file: string, kind: Notice['kind']): boolean =>
    notices.some((notice) => notice.file === file && notice.kind === kind);
  return notices.flatMap((notice) => {
    const { file, kind } = notice;
    if (kind === 'too-large' && has(file, 'problems')) return [];
    const message = describe(notice);
    if (kind !== 'problems' || !has(file, 'too-large')) return message;
    return { ...message, text: t('data.notice.pastLimit', { file }), dismissible: undefined };
  });
}

function describeMissing(name: string): Message {
  return { key: `missing ${name}`, files: [], text: t('data.notice.missingPlayer', { name }) };
}

/** Notices in the player's language, the gravest first. */
export function messagesOf(notices: readonly Notice[], missingPlayer?: string): Message[] {
  const others = notices.filter((notice) => notice.kind !== 'unsaved');
  const minor = ({ kind }: Notice): number =>
    kind === 'folder' ? -1 : +(kind === 'problems' || kind === 'original-kept');
  return [
    ...describeUnsaved(notices),
    ...describeAll(others.sort((a, b) => minor(a) - minor(b))),
    ...(missingPlayer === undefined ? [] : [describeMissing(missingPlayer)]),
  ];
}
