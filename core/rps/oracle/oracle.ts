import { nextInt, type Random } from '../../random';
import { Echoes } from './matcher';
import { bestReply, payoff, type Move } from './odds';
import { assemblePanel } from './panel';
import { Seat } from './seat';

/** Net wins of the panel's advice, fading over about 50 rounds and over about 500. */
const FORM_MEMORY = 0.98;
const RECORD_MEMORY = 0.998;

/** Luck alone seldom takes the form this low. */
const OUTPLAYED_FORM = -8;
/** After a long losing record, the advice must be in good form to be followed. */
const LOSING_RECORD = -10;
const GOOD_FORM = 2;

/** Learns one opponent, in fixed memory. It is told finished rounds only. */
export class Oracle {
  private readonly opponent = new Seat();
  private readonly self = new Seat();
  private readonly echoes = { opponent: new Echoes(), self: new Echoes(), both: new Echoes() };
  private readonly panel = assemblePanel(this.opponent, this.self, Object.values(this.echoes));
  private form = 0;
  private record = 0;

  constructor() {
    this.consult();
  }

  /** Random play cannot be exploited, so it is the refuge whenever the advice is being read. */
  choose(random: Random): Move {
    const outplayed = this.form < (this.record < LOSING_RECORD ? GOOD_FORM : OUTPLAYED_FORM);
    return this.self.turn === 0 || outplayed ? nextInt(random, 3) : bestReply(this.panel.verdict);
  }

  observe(own: Move, other: Move): void {
    const { members, ofOracle, verdict } = this.panel;
    const gain = payoff(bestReply(verdict), other);
    this.form = this.form * FORM_MEMORY + gain;
    this.record = this.record * RECORD_MEMORY + gain;

    for (const member of members) member.learn(ofOracle.has(member) ? own : other);
    this.opponent.record(other, own);
    this.self.record(own, other);
    this.echoes.opponent.record(other);
    this.echoes.self.record(own);
    this.echoes.both.record(other * 3 + own);
    this.consult();
  }

  private consult(): void {
    for (const member of this.panel.members) member.predict();
  }
}
