import { computed, signal, type Signal } from '@preact/signals';
import { other, outcomeOf, sideToMove } from '../../../../core/tictactoe/board';
import { HARD_THINKING_MS } from '../../../../core/tictactoe/bots/levels';
import type { BotRival } from '../../../../core/tictactoe/bots/rivals';
import { play as playMove, redo, undo, type Match } from '../../../../core/tictactoe/match';
import { cellName } from '../../../../core/tictactoe/notation';
import { freshSeed } from '../../../app/fresh-seed';
import { play } from '../../../audio/speaker';
import { t } from '../../../i18n/messages';
import { announce } from '../../../ui/announce';
import { STROKE_MS } from '../board/geometry';
import { botOf, type Side, type Sides } from '../people';
import { think } from '../thinker/think';
import { isCoached, trainingAdvice } from './advice';
import { tellTaken } from './tell-taken';

/** One game on the screen: it takes people's moves, asks for the bots', and reports each change. */
export class BoardSession {
  readonly match: Signal<Match>;
  private cancelBot: (() => void) | undefined;
  /** A bot's move that is chosen, and waits only for the last mark to be drawn. */
  private playWaitingMove: (() => void) | undefined;

  constructor(
    start: Match,
    readonly sides: Sides,
    private readonly onChange: (match: Match) => void,
  ) {
    this.match = signal(this.withTipNoted(start));
  }

  get mover(): Side {
    return this.sides[sideToMove(this.match.value.board)];
  }

  /** A person is to move. */
  get isOpen(): boolean {
    return !outcomeOf(this.match.value.board) && !botOf(this.mover);
  }

  /** Lets the bots move, until the returned function is called. */
  run(): () => void {
    const bots = computed(() => [this.sides.X, this.sides.O].map((side) => !!botOf(side)).join());
    const stop = bots.subscribe(() => this.askBot());
    return () => {
      stop();
      this.cancelBot?.();
    };
  }

  press(cell: number): void {
    this.playWaitingMove?.();
    if (this.isOpen) this.move(cell);
    else play('refuse');
  }

  undo(): void {
    const earlier = undo(this.match.value);
    if (!earlier) return play('refuse');
    play('undo');
    announce(t('tictactoe.play.undone'));
    this.change(earlier);
  }

  redo(): void {
    const later = redo(this.match.value);
    if (!later) return play('refuse');
    this.tellLastMove(later);
    this.change(later);
  }

  setTraining(training: boolean): void {
    this.keep({ ...this.match.value, training });
  }

  /** A hint or the outcomes were asked for. */
  noteHelp(): void {
    if (!this.match.value.helped) this.keep({ ...this.match.value, helped: true });
  }

  private move(cell: number): void {
    const played = playMove(this.match.value, cell);
    if (played.ok) {
      this.tellLastMove(played.value);
      this.change(played.value);
    } else if (played.code === 'occupied') {
      tellTaken(this.match.value.board, cell);
    }
  }

  private tellLastMove({ board, moves }: Match): void {
    const mark = other(sideToMove(board));
    const cell = cellName(board, moves.at(-1) ?? 0);
    play(`mark${mark}`);
    announce(t('tictactoe.moved', { name: this.sides[mark].title, mark, cell }));
  }

  /** Help that a position will bring is noted with it, so that a move is written only once. */
  private withTipNoted(match: Match): Match {
    const { board, training } = match;
    const isTaught = training && isCoached(match) && !botOf(this.sides[sideToMove(board)]);
    const bringsTip = isTaught && !outcomeOf(board) && trainingAdvice(board).helps;
    return bringsTip ? { ...match, helped: true } : match;
  }

  private keep(match: Match): void {
    this.match.value = this.withTipNoted(match);
    this.onChange(this.match.value);
  }

  private change(match: Match): void {
    this.keep(match);
    this.askBot();
  }

  private askBot(): void {
    this.cancelBot?.();
    const { board } = this.match.value;
    const rival: BotRival | undefined = outcomeOf(board) ? undefined : botOf(this.mover);
    if (!rival) return;
    let timer: number | undefined;
    const askedAt = Date.now();
    const seed = freshSeed();
    const cancel = think('move', { rival, board, seed, askedAt, ms: HARD_THINKING_MS }, (cell) => {
      this.playWaitingMove = () => this.move(cell);
      const wait = Math.min(STROKE_MS, askedAt + STROKE_MS - Date.now());
      timer = window.setTimeout(this.playWaitingMove, wait);
    });
    this.cancelBot = () => {
      cancel();
      clearTimeout(timer);
      this.playWaitingMove = undefined;
    };
  }
}
