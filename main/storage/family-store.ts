import { EventEmitter } from 'node:events';
import { apply } from '../../core/family/apply';
import { renamesIn } from '../../core/family/edits/edit';
import type { FamilyEvent, PlayEvent } from '../../core/family/events';
import { NO_FAMILY, type Family } from '../../core/family/family';
import { isSame } from '../../core/family/same';
import { fail, ok, type Result } from '../../core/result';
import type { Events } from '../../preload/contract';
import type { CommitProblem, Notice, StorageStatus } from '../../preload/payloads/notice';
import { DOCUMENT_NAME } from '../formats/json/document';
import { bytesOf, commit, documentFor, Overtaken, tidyUp, TooLarge, noticeOfFault } from './commit';
import { DataFiles } from './data-files';
import { causeOf, discard } from './disk';
import { FolderWatch } from './folder-watch';
import { localDate } from './history';
import type { Log } from './log';
import type { SettingsFile } from './settings-file';

interface StoreEvents {
  changed: [Events['changed']];
  status: [StorageStatus];
  /** Another folder is now at the path: a swapped one, or one made after a deletion. */
  arrived: [];
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8000;

/**
 * The family of one data folder, and its one writer. Everything happens in turn, and each turn
 * begins with a look at the disk, so an edit by hand is never overwritten. Nothing here throws
 * because of the disk: a fault becomes a notice, and the family lives on in memory.
 */
export class FamilyStore extends EventEmitter<StoreEvents> {
  family = NO_FAMILY;
  /** Counts the events applied. */
  version = 0;
  files: DataFiles;
  readonly #log: Log;
  readonly #watch: FolderWatch;
  readonly #inbox: { event: PlayEvent; ticket?: string }[] = [];
  #turns: Promise<unknown> = Promise.resolve();
  #folder: 'unread' | 'here' | 'gone' = 'unread';
  #fault?: Notice;
  /** The last commit, if it has yet to be copied to the history. */
  #untidy?: Buffer;
  #tidiedOn = '';
  #told = '';
  #retry?: NodeJS.Timeout;
  #retryMs = FIRST_RETRY_MS;
  #isClosed = false;

  constructor(folder: string, settings: SettingsFile, log: Log) {
    super();
    this.files = new DataFiles(folder, settings);
    this.#log = log;
    this.#watch = new FolderWatch(folder, {
      log,
      edited: () => void this.catchUp(),
      replaced: (change) => this.#follow(change),
    });
    settings.onNotices = () => this.#tell();
  }

  get status(): StorageStatus {
    const { notices, settings, document } = this.files;
    return {
      notices: [...(this.#fault ? [this.#fault] : []), ...notices, ...settings.notices],
      storedRounds: document.committed?.family.counted ?? [],
    };
  }

  /** The files that do not hold all that they should. */
  get unsaved(): string[] {
    const { document, texts } = this.files;
    // What a text file is owed is safe in the document.
    const isSafe = (document.committed?.family ?? NO_FAMILY) === this.family;
    const behind = texts.filter((file) => file.isBehind(this.family)).map(({ name }) => name);
    return isSafe ? [] : [DOCUMENT_NAME, ...behind];
  }

  /** Looks at the disk, and then at the family. What is owed is written afterwards. */
  read<Value>(look: (family: Family) => Value | Promise<Value>): Promise<Value> {
    const seen = this.#inTurn(() => look(this.family));
    // Only now, so that a launch's calls are not kept waiting behind a write.
    void Promise.allSettled([seen]).then(() => (this.#isClosed ? undefined : this.catchUp()));
    return seen;
  }

  /** Resolves when every change so far is on disk, or a notice says why not. */
  catchUp(): Promise<void> {
    return this.#inTurn(() => this.#save());
  }

  send(event: PlayEvent, ticket?: string): Promise<void> {
    this.#inbox.push({ event, ticket });
    return this.catchUp();
  }

  /**
   * Makes a change that holds only once it is stored, and first keeps the family as it was.
   * Tells whether it changed anything.
   */
  decide(eventFor: (family: Family) => FamilyEvent): Promise<Result<boolean, CommitProblem>> {
    return this.#inTurn(async () => {
      const { document, history } = this.files;
      if (document.obstacle || this.#folder === 'gone') return fail('blocked');
      const [event, time] = [eventFor(this.family), new Date()];
      const next = apply(this.family, event);
      if (isSame(next, this.family)) return ok(false);
      if (this.files.texts.some((file) => file.obstacle && file.isBehind(next))) {
        return fail('blocked');
      }
      let copy = '';
      try {
        if (this.family.profiles.length > 0) {
          const before = bytesOf(documentFor(this.files, this.family, time));
          copy = await history.keepBeforeChange(before, time);
        }
        await this.#commit(next, true);
      } catch (error) {
        this.#log('A change was not made', error);
        if (copy) await discard(copy);
        return fail(
          error instanceof TooLarge || error instanceof Overtaken ? 'blocked' : causeOf(error),
        );
      }
      this.#tidiedOn = '';
      this.#take(event, undefined, next);
      return ok(true);
    });
  }

  async chooseEncoding(file: string, encoding: string): Promise<void> {
    await this.#inTurn(() => this.files.chooseEncoding(file, encoding));
    await this.catchUp();
  }

  /** A notice that changes are not being saved stands until they are. */
  dismiss(file: string, kind: Notice['kind']): void {
    const isOther = (notice: Notice): boolean => notice.file !== file || notice.kind !== kind;
    const { files } = this;
    files.news = files.news.filter(isOther);
    files.settings.notices = files.settings.notices.filter(isOther);
    if (kind === 'problems') files.texts.find(({ name }) => name === file)?.dismissProblems();
    this.#tell();
  }

  /** Starts reporting edits by hand as they happen. */
  watch(): void {
    this.#watch.start();
  }

  /** Tries once more to save, and stops watching and retrying. */
  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#retry);
    this.#watch.stop();
    await this.catchUp();
    await this.#turns;
  }

  /** The caller is answered before the tidying, which only the next turn waits for. */
  #inTurn<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    const turn = this.#turns.then(async () => {
      try {
        await this.#look();
        for (const { event, ticket } of this.#inbox.splice(0)) this.#take(event, ticket);
        return await work();
      } finally {
        this.#tell();
      }
    });
    this.#turns = turn
      .then(() => this.#tidy())
      .catch((error: unknown) => this.#log('Could not finish a change', error));
    return turn;
  }

  #take(event: FamilyEvent, ticket?: string, next = apply(this.family, event)): void {
    if (event.type === 'round-ended' && event.recording.kind === 'harvest') {
      this.files.recordings.add(event.recording.replay);
    }
    if (!isSame(next, this.family)) this.family = next;
    this.emit('changed', { event, ticket, version: ++this.version });
  }

  async #look(): Promise<void> {
    this.#watch.check();
    if (this.#folder === 'gone') return;
    const isUnread = this.#folder === 'unread';
    this.#folder = 'here';
    const { files } = this;
    const events = isUnread ? await files.open() : files.lookAtDocument(this.family);
    for (const event of events) this.#take(event);
    const edit = await files.lookAtTexts(this.family);
    if (!edit) return;
    for (const renaming of renamesIn(this.family, edit)) {
      files.news.push({ kind: 'renamed', file: 'players.ini', ...renaming });
    }
    this.#take({ type: 'edited', ...edit });
  }

  async #save(): Promise<void> {
    const { document, texts } = this.files;
    const isBehind =
      this.unsaved.length > 0 ||
      document.isBehind ||
      texts.some((file) => !file.obstacle && file.isBehind(this.family));
    if (!isBehind) return void (this.#fault = undefined);
    if (document.obstacle || this.#folder === 'gone') return;
    try {
      await this.#commit(this.family, false);
    } catch (error) {
      if (error instanceof Overtaken) return this.#look().then(() => this.#save());
      if (!this.#fault) this.#log('Could not save', error);
      this.#fault = noticeOfFault(DOCUMENT_NAME, error);
    }
  }

  async #commit(family: Family, isAllOrNothing: boolean): Promise<void> {
    this.#untidy = await commit(this.files, family, new Date(), isAllOrNothing);
    this.#fault = undefined;
  }

  async #tidy(): Promise<void> {
    const [bytes, today] = [this.#untidy, localDate(new Date())];
    this.#untidy = undefined;
    if (!bytes) return;
    await tidyUp(this.files, bytes, this.#tidiedOn !== today);
    this.#tidiedOn = today;
  }

  /** A folder that comes with data of its own is opened. An empty one has lost all that we hold. */
  #follow({ had, has }: { had: boolean; has: boolean }): void {
    if (!had && this.#folder !== 'gone') return;
    const { folder, settings } = this.files;
    const how = DataFiles.areIn(folder) ? 'swapped' : 'gone';
    if (how === 'swapped') this.files = new DataFiles(folder, settings);
    this.#untidy = undefined;
    this.#folder = how === 'swapped' ? 'unread' : has ? 'here' : 'gone';
    if (had || how === 'swapped') this.files.news.push({ kind: 'folder', file: folder, how });
    if (has) this.emit('arrived');
    if (!this.#isClosed) void this.catchUp();
  }

  #tell(): void {
    const { status } = this;
    const needsRetry = status.notices.some(
      ({ kind }) => kind === 'unsaved' || kind === 'unreadable',
    );
    if (!needsRetry) this.#retryMs = FIRST_RETRY_MS;
    else if (!this.#isClosed)
      this.#retry ??= setTimeout(() => this.#tryAgain(), this.#retryMs).unref();
    const text = JSON.stringify(status);
    if (text !== this.#told) this.emit('status', status);
    this.#told = text;
  }

  #tryAgain(): void {
    this.#retry = undefined;
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    void this.files.settings.save();
    void this.catchUp();
  }
}
