import type { VNode } from 'preact';
import { PAD_CONTROLS, type PadControl } from '../../../core/pad-layout';

const BODY =
  'M62 26h116c26 0 38 18 45 48s8 54-12 56c-18 2-26-26-42-26H71c-16 0-24 28-42 26C9 128 10 104 17 74s19-48 45-48z';

/** Where each control usually is: its middle, width and height. */
const PLACES: Record<PadControl, [number, number, number, number]> = {
  up: [62, 49, 14, 17],
  down: [62, 81, 14, 17],
  left: [46, 65, 17, 14],
  right: [78, 65, 17, 14],
  confirm: [178, 82, 18, 18],
  back: [195, 65, 18, 18],
  undo: [161, 65, 18, 18],
  hint: [178, 48, 18, 18],
  help: [108, 54, 16, 10],
  pause: [132, 54, 16, 10],
  previous: [64, 20, 40, 12],
  next: [176, 20, 40, 12],
  redo: [178, 8, 26, 11],
};

/** A gamepad with one control lit, for a player who does not read yet. */
export function PadPicture({ lit }: { lit: PadControl }): VNode {
  return (
    <svg class="pad-picture" viewBox="0 -4 240 138" aria-hidden="true">
      <path d={BODY} />
      {PAD_CONTROLS.map((control) => {
        const [x, y, width, height] = PLACES[control];
        return (
          <rect
            key={control}
            class={control === lit ? 'lit' : undefined}
            {...{ x: x - width / 2, y: y - height / 2, width, height }}
            rx={width === height ? width / 2 : 4}
          />
        );
      })}
    </svg>
  );
}
