import { signal } from '@preact/signals';
import type { Difficulty } from '../../../../core/party/assistance';
import type { Attack, Exchange, Opponent } from '../../../../core/rps/attacks';
import { habitCaught, type Habit } from '../../../../core/rps/habits';
import type { RpsProgress } from '../../../../core/rps/kept';
import { isFaceUp } from '../../../../core/rps/lesson';
import {
  isOver,
  isReasoned,
  play,
  type RpsContest,
  type RpsMatch,
} from '../../../../core/rps/match';
import { readRounds } from '../../../../core/rps/notation';
import { openMatch } from '../../../../core/rps/opening';
import { freshSeed } from '../../../app/fresh-seed';
import { reducedMotion } from '../../../settings';

export const SHAKE_MS = 450;
/** A player who throws faster than this wants to see hands, not fists. */
const BRISK_MS = 750;
/** The last throw stays in view for this long before the result covers it. */
const LAST_LOOK_MS = 900;

/** What is on show, which lags behind the match while the fists shake. */
export interface Showing {
  phase: 'opening' | 'shaking' | 'revealed';
  match: RpsMatch;
  /** The enemy's next card, if it lies face up. */
  faceUp?: Attack;
  /** While the fists shake. */
  thrown?: Attack;
  /** The habit by which the Oracle has just won a throw, when its card was no lucky guess. */
  caught?: Habit;
}

interface FightListener {
  onThrown(match: RpsMatch): void;
  /** The last throw has been on show for long enough. */
  onSeen(): void;
}

/** A match on the screen. A throw counts at once; only its showing takes time. */
export class FightSession {
  readonly showing;
  readonly remembered: readonly Exchange[];
  match: RpsMatch;
  lastCaught: Habit | undefined;
  private caught: Habit | undefined;
  /** Whether the Oracle reasoned out the card that lies face down. */
  private isForeseen = false;
  private readonly opponent: Opponent;
  private timer: number | undefined;
  private lastThrowAt = -Infinity;

  constructor(
    contest: RpsContest,
    progress: RpsProgress,
    private readonly difficulty: Difficulty,
    private readonly listener: FightListener,
  ) {
    const { match, opponent } = openMatch(progress, contest, difficulty, freshSeed());
    this.match = match;
    this.opponent = opponent;
    this.remembered = readRounds(progress.oracleMemory);
    this.showing = signal<Showing>({ phase: 'opening', ...this.table() });
  }

  attack(thrown: Attack): void {
    if (this.showing.peek().phase === 'shaking') this.reveal();
    if (isOver(this.match)) return;
    const before = this.table();
    this.match = play(before.match, thrown, this.opponent);
    this.listener.onThrown(this.match);
    this.caught = this.isForeseen ? habitCaught(this.remembered, this.match.rounds) : undefined;
    this.lastCaught = this.caught ?? this.lastCaught;
    const { contest, gentle } = this.match;
    this.isForeseen = contest === 'oracle' && !gentle && isReasoned(before.match, this.match);

    const now = performance.now();
    const isBrisk = now - this.lastThrowAt < BRISK_MS;
    this.lastThrowAt = now;
    if (isBrisk || reducedMotion.peek()) return this.reveal();
    this.showing.value = { phase: 'shaking', ...before, thrown };
    this.timer = window.setTimeout(() => this.reveal(), SHAKE_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private table(): Pick<Showing, 'match' | 'faceUp'> {
    const { match } = this;
    const isShown = !isOver(match) && isFaceUp(match, this.difficulty);
    return { match, faceUp: isShown ? match.faceDown : undefined };
  }

  private reveal(): void {
    this.stop();
    this.showing.value = { phase: 'revealed', ...this.table(), caught: this.caught };
    if (isOver(this.match)) this.timer = window.setTimeout(this.listener.onSeen, LAST_LOOK_MS);
  }
}
