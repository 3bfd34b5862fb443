import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Party, Seat } from '../../../../core/party/seats';
import { createRandom, shuffled } from '../../../../core/random';
import { ATTACKS, type Attack } from '../../../../core/rps/attacks';
import { pointsOf, starsToWin, winnersOf } from '../../../../core/rps/showdown';
import { freshSeed } from '../../../app/fresh-seed';
import { seatColour, seatName } from '../../../app/party/party';
import { SeatFace } from '../../../app/party/seat-face';
import { SeatKey } from '../../../app/party/seat-keys';
import { t } from '../../../i18n/messages';
import { isPointerSeat } from '../../../input/seats';
import { Button } from '../../../ui/controls/button';
import { PointingHand } from '../../../ui/pictures/demo';
import { Icon } from '../../../ui/controls/icon';
import { Stars } from '../../../ui/pictures/tokens';
import { WholeName } from '../../../ui/pictures/whole-name';
import { picture } from '../pictures';
import type { OnShow } from './session';

/** A seat's way for each attack, in the cards' order. */
export const WAYS = { paper: 'left', stone: 'up', scissors: 'right' } as const;

interface TrayProps {
  seats: Party;
  number: number;
  shown: OnShow;
  onThrow: (attack: Attack) => void;
}

/** A secret choice is made from shuffled cards, or the pointer's place would give it away. */
function Cards({ isSecret, onThrow }: Pick<TrayProps, 'onThrow'> & { isSecret: boolean }): VNode {
  const [order] = useState(() =>
    isSecret ? shuffled(createRandom(freshSeed()), ATTACKS) : ATTACKS,
  );
  return (
    <>
      {order.map((attack) => (
        <Button
          key={attack}
          look="card"
          label={t(`rps.attacks.${attack}`)}
          sound={null}
          onPress={() => onThrow(attack)}
        >
          <img src={picture(`card-${attack}`)} alt="" />
        </Button>
      ))}
    </>
  );
}

function Covered(props: Pick<TrayProps, 'onThrow'> & { seat: Seat; isSecret: boolean }): VNode {
  const [isLifted, setLifted] = useState(false);
  if (isLifted) return <Cards {...props} />;
  return (
    <Button class="rps-cover" onPress={() => setLifted(true)}>
      {t('rps.together.myTurn')}
      {props.seat.assistance.guided && <PointingHand x={85} />}
    </Button>
  );
}

function Contents({ seats, seat, number, shown, onThrow }: TrayProps & { seat: Seat }): VNode {
  if (shown.ready[number]) {
    return (
      <p class="rps-ready">
        <img src={picture('card-back')} alt="" />
        <Icon name="check" />
        {t('rps.together.ready')}
      </p>
    );
  }
  if (!isPointerSeat(number)) {
    return (
      <>
        {ATTACKS.map((attack) => (
          <span key={attack} class="rps-key-card">
            <img src={picture(`card-${attack}`)} alt={t(`rps.attacks.${attack}`)} />
            <SeatKey seat={number} hint={WAYS[attack]} />
          </span>
        ))}
      </>
    );
  }
  // All can see a pointer, so it chooses after the keys and pads, and pointers take turns.
  const byKeys = seats.find((_, other) => !shown.ready[other] && !isPointerSeat(other));
  if (byKeys) {
    return (
      <p class="rps-wait">
        <SeatFace seat={byKeys} />
        <span>{t('rps.together.goesFirst', { name: seatName(byKeys) })}</span>
      </p>
    );
  }
  const pointers = [...seats.keys()].filter(isPointerSeat);
  if (pointers.length === 1) return <Cards isSecret={false} onThrow={onThrow} />;
  if (pointers.find((other) => !shown.ready[other]) === number) {
    return <Covered seat={seat} isSecret={number !== pointers.at(-1)} onThrow={onThrow} />;
  }
  return (
    <p class="rps-wait">
      <span class="rps-no-peeking">
        <Icon name="eye" />
      </span>
      <span>{t('rps.together.lookAway')}</span>
    </p>
  );
}

/** One seat's name and stars, and its way to throw. */
export function Tray(props: TrayProps): VNode | null {
  const { seats, number, shown } = props;
  const seat = seats[number];
  if (!seat) return null;
  return (
    <div
      class="panel rps-tray"
      role="group"
      aria-label={seatName(seat)}
      style={{ '--seat': `var(--${seatColour(number)})` }}
    >
      <WholeName name={seatName(seat)} />
      <Stars count={pointsOf(shown)[number] ?? 0} of={starsToWin(seats.length)} />
      <div class="rps-throw">
        {winnersOf(shown).length === 0 && <Contents {...props} seat={seat} />}
      </div>
    </div>
  );
}
