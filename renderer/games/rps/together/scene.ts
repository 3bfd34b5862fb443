import { computed, untracked, type ReadonlySignal } from '@preact/signals';
import sparkle from '../../../../assets/common/sparkle.svg';
import { otherSide, SIDES, type Both, type BoutRound } from '../../../../core/rps/bout';
import { reducedMotion } from '../../../settings';
import { burst } from '../../../stage/burst';
import { StageScene } from '../../../stage/stage-scene';
import { Hand, handArt } from '../fight/hand';
import { SCENE } from '../fight/layout';
import type { OnShow } from './sitting';

/** The two hands. */
export class PairScene extends StageScene {
  constructor(private readonly shown: ReadonlySignal<OnShow>) {
    super(SCENE, [...handArt(), sparkle]);
  }

  create(): void {
    // Red on the left and blue on the right, like the first two seats.
    const hands = [new Hand(this, 'player', 'rival'), new Hand(this, 'rival', 'player')] as const;
    const moment = computed(() => {
      const { isShaking, rounds } = this.shown.value;
      return isShaking ? 'shaking' : rounds.at(-1);
    });
    this.watch(() => {
      const now = moment.value;
      untracked(() => this.draw(hands, now));
    });
  }

  private draw(hands: Both<Hand>, moment: BoutRound | 'shaking' | undefined): void {
    for (const side of SIDES) {
      const hand = hands[side];
      hand.show(typeof moment === 'object' ? moment.throws[side] : 'fist');
      if (reducedMotion.value || !moment) continue;
      if (moment === 'shaking') hand.shake();
      else hand.land(moment.scorer === side, moment.scorer === otherSide(side));
      if (moment !== 'shaking' && moment.scorer === side) {
        burst(this, { ...hand.tip, texture: this.art(sparkle, 44), count: 9, radius: 130 });
      }
    }
  }
}
