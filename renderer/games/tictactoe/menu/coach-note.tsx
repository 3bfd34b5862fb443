import type { VNode } from 'preact';
import coach from '../../../../assets/tictactoe/coach.svg';

/** Fills an empty list with a word on what to do next. */
export function CoachNote({ text }: { text: string }): VNode {
  return (
    <div class="ttt-empty">
      <img src={coach} alt="" />
      <p class="soft">{text}</p>
    </div>
  );
}
