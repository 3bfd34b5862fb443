import type { FaultCause, Notice, Problem } from '../../preload/payloads/notice';

/** Why a file is being left alone. */
export type Obstacle = Extract<Notice, { kind: 'unreadable' | 'too-large' | 'newer' }>;

const PROBLEMS_SHOWN = 20;

/** What is wrong with one file, and what has been done about it, as notices. */
export class FileStatus {
  obstacle?: Obstacle;
  writeFault?: FaultCause;
  /** The waiting changes would take the file past the limits that it is read with. */
  full = false;
  problems: Problem[] = [];
  /** Values that were left out when the file was last read. */
  badValues: string[] = [];
  events: Notice[] = [];
  readonly #file: string;

  constructor(file: string) {
    this.#file = file;
  }

  get notices(): Notice[] {
    const file = this.#file;
    const notices = [...this.events];
    if (this.obstacle) notices.push(this.obstacle);
    if (this.writeFault) notices.push({ kind: 'unsaved', file, cause: this.writeFault });
    if (this.full) notices.push({ kind: 'full', file });
    for (const key of this.badValues) notices.push({ kind: 'bad-value', file, key });
    const total = this.problems.length;
    const first = this.problems.slice(0, PROBLEMS_SHOWN);
    if (total > 0) notices.push({ kind: 'problems', file, first, total });
    return notices;
  }

  /** A notice that changes are not being saved stands until they are. */
  dismiss(kind: Notice['kind']): void {
    this.events = this.events.filter((event) => event.kind !== kind);
    if (kind === 'bad-value') this.badValues = [];
    if (kind === 'problems') this.problems = [];
  }
}
