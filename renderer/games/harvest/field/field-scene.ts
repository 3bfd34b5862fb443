import type { ReadonlySignal } from '@preact/signals';
import { HEIGHT, WIDTH } from '../../../../core/harvest/units';
import { reducedMotion, settings } from '../../../settings';
import { StageScene } from '../../../stage/stage-scene';
import type { Session } from '../session';
import { kickUp, showHappening } from './effects';
import { Foe } from './foe';
import { HEADROOM, SCENE } from './frame';
import { Pickings } from './pickings';
import { Rabbit } from './rabbit';
import { ART_URLS, paintLane, paintPictures } from './textures';

const GHOST_OPACITY = 0.42;
const DUST_TICKS = 7;

/** Draws a session's run. Its frames are also what moves the session on. */
export class FieldScene extends StageScene {
  private readonly foes: Foe[] = [];
  private hero!: Rabbit;
  private ghost!: Rabbit;
  private pickings!: Pickings;
  private laneTexture!: string;
  private dustCount = 0;

  /** `beforeFrame` reads the devices that send no events. */
  constructor(
    private readonly session: ReadonlySignal<Session>,
    private readonly beforeFrame?: (now: number) => void,
  ) {
    super(SCENE, ART_URLS);
  }

  create(): void {
    paintPictures(this);
    this.laneTexture = paintLane(this);
    this.pickings = new Pickings(this);
    this.ghost = new Rabbit(this, GHOST_OPACITY);
    this.hero = new Rabbit(this, 1);
    // Whatever can change the picture while the loop sleeps.
    this.watch(() => {
      const { speed, status } = this.session.value;
      void [speed.value, status.value, settings.value, reducedMotion.value];
    });
  }

  /** Puts the field's corner at the origin, with the border fence outside it. */
  override fitCamera(): void {
    super.fitCamera();
    this.cameras.main.centerOn(WIDTH / 2, (HEIGHT - HEADROOM) / 2);
  }

  override isMoving(): boolean {
    return this.session.peek().isRunning || super.isMoving();
  }

  override update(now: number): void {
    const session = this.session.peek();
    const { run, ghost } = session;
    this.beforeFrame?.(now);
    const lag = 1 - session.frame(now, (happening) => showHappening(this, run, happening));
    const moment = { time: run.tick - lag, lag, isCalm: reducedMotion.peek() };

    this.pickings.show(run, moment);
    this.hero.show(run, moment, session.intent);
    if (ghost && !ghost.outcome && settings.peek().showGhost) this.ghost.show(ghost, moment);
    else this.ghost.hide();
    while (this.foes.length < run.enemies.length) {
      this.foes.push(new Foe(this, this.laneTexture, this.foes.length * 0.37));
    }
    this.foes.forEach((foe, index) => foe.show(run.enemies[index], moment));

    const dustCount = Math.floor(run.tick / DUST_TICKS);
    if (dustCount !== this.dustCount && session.isRunning) kickUp(this, run);
    this.dustCount = dustCount;
  }
}
