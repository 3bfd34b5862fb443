import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { beginCup, nextRound, type Cup } from '../../../core/cup/cup';
import type { CupLength } from '../../../core/cup/schedule';
import { GAMES } from '../../../core/games';
import { plainSeat } from '../../../core/party/seats';
import { family, send } from '../../app/family';
import { freshSeed } from '../../app/fresh-seed';
import { loadGame } from '../../app/games';
import { useScreenName } from '../../app/navigation';
import { party, seatParty } from '../../app/party/party';
import { seating } from '../../input/seating';
import { storedDevice, withControls } from './cup-seats';
import { LengthChoice } from './length-choice';
import { Lobby } from './lobby';
import { Playing } from './playing';
import { Podium } from './podium';
import { Standings } from './standings';
import './cup.css';

interface CupOnShow {
  cup: Cup;
  /** The stars from this round on are shown as just won. */
  since: number;
  isPlaying?: boolean;
}

/** What a party can play, and the Family Cup from its first round to its podium. */
export function CupScreen(): VNode {
  const [shown, show] = useState<CupOnShow>();
  const [isChoosing, setChoosing] = useState(false);
  useScreenName('cup');

  function goOn(cup: Cup): void {
    void Promise.all(GAMES.map(loadGame)).then(() => {
      setChoosing(false);
      show({ cup, since: cup.results.length });
    });
  }

  function withThisParty(cup: Cup): void {
    const seated = { ...cup, seats: withControls(party.peek(), seating.peek()) };
    send({ type: 'cup-seated', cup: seated });
    goOn(seated);
  }

  function begin(length: CupLength): void {
    withThisParty(beginCup(party.peek(), freshSeed(), length));
  }

  function resume(cup: Cup, takers?: number[]): void {
    if (!takers) {
      seatParty(cup.seats.map(plainSeat), cup.seats.map(storedDevice));
      return goOn(cup);
    }
    seatParty(
      takers.flatMap((seat) => party.peek()[seat] ?? []),
      takers.map((seat) => seating.peek()[seat]),
    );
    withThisParty(cup);
  }

  function page(): VNode {
    const choose = (): void => setChoosing(true);
    if (!shown)
      return <Lobby unfinished={family.value.cups[0]} onBegin={choose} onResume={resume} />;
    const { cup, since, isPlaying } = shown;
    const leave = (): void => show(undefined);
    const kind = nextRound(cup);
    if (!kind) return <Podium cup={cup} onAgain={choose} onBack={leave} />;
    if (isPlaying)
      return <Playing cup={cup} kind={kind} onDone={(after) => show({ cup: after, since })} />;
    const go = (): void => show({ cup, since: cup.results.length, isPlaying: true });
    return <Standings cup={cup} kind={kind} since={since} onGo={go} onBack={leave} />;
  }

  return (
    <>
      {page()}
      {isChoosing && <LengthChoice onChoose={begin} onClose={() => setChoosing(false)} />}
    </>
  );
}
