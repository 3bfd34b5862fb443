import { signal } from '@preact/signals';
import type { Attack, Opponent } from '../../../../core/rps/attacks';
import {
  isOver,
  opponentFor,
  play,
  startMatch,
  type Contest,
  type Match,
} from '../../../../core/rps/match';
import { readRounds } from '../../../../core/rps/notation';
import { waitingMatch, type Progress } from '../../../../core/rps/progress';
import { reducedMotion } from '../../../settings';

export const SHAKE_MS = 450;
/** A player who throws faster than this wants to see hands, not fists. */
const BRISK_MS = 750;
/** The last round stays in view for this long before the result covers it. */
const LAST_LOOK_MS = 900;

/** What is on show, which lags behind the match while the fists shake. */
export type Showing =
  | { phase: 'opening' | 'revealed' | 'result'; match: Match }
  | { phase: 'shaking'; match: Match; thrown: Attack };

/** One sitting at a match. A throw counts at once; only its showing takes time. */
export class Session {
  readonly showing;
  private match: Match;
  private readonly opponent: Opponent;
  private timer: number | undefined;
  private lastThrowAt = -Infinity;

  constructor(
    contest: Contest,
    progress: Progress,
    private readonly onPlayed: (match: Match) => void,
  ) {
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    this.opponent = opponentFor(contest, readRounds(progress.oracleMemory));
    this.match = waitingMatch(progress, contest) ?? startMatch(contest, seed, this.opponent);
    this.showing = signal<Showing>({ phase: 'opening', match: this.match });
  }

  get isOver(): boolean {
    return isOver(this.match);
  }

  attack(thrown: Attack): void {
    if (this.showing.peek().phase === 'shaking') this.reveal();
    if (this.isOver) return;
    const before = this.match;
    this.match = play(before, thrown, this.opponent);
    this.onPlayed(this.match);

    const now = performance.now();
    const isBrisk = now - this.lastThrowAt < BRISK_MS;
    this.lastThrowAt = now;
    if (isBrisk || reducedMotion.peek()) return this.reveal();
    this.showing.value = { phase: 'shaking', match: before, thrown };
    this.timer = window.setTimeout(() => this.reveal(), SHAKE_MS);
  }

  showResult(): void {
    if (this.showing.peek().phase === 'shaking') this.reveal();
    this.stop();
    this.showing.value = { phase: 'result', match: this.match };
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private reveal(): void {
    this.stop();
    this.showing.value = { phase: 'revealed', match: this.match };
    if (this.isOver) this.timer = window.setTimeout(() => this.showResult(), LAST_LOOK_MS);
  }
}
