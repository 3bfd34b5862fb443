import type { VNode } from 'preact';
import helpingHand from '../../../assets/together/helping-hand.svg';
import type { Party } from '../../../core/party/seats';
import { seatName } from '../../app/party/party';
import { SeatFace } from '../../app/party/seat-face';
import { t } from '../../i18n/messages';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/frames/dialog';
import { WholeName } from '../../ui/pictures/whole-name';

interface PartyOffer {
  seats: Party;
  text: string;
  onPress: () => void;
}

interface WhoPlaysOnProps {
  /** The last has the focus. */
  offers: PartyOffer[];
  onClose: () => void;
}

/** The cup was left by others than sit here now. */
export function WhoPlaysOn({ offers, onClose }: WhoPlaysOnProps): VNode {
  return (
    <Dialog class="cup-offers" title={t('together.title')} onClose={onClose}>
      {offers.map(({ seats, text, onPress }) => (
        <Button key={text} main onPress={onPress}>
          <b>{text}</b>
          {seats.map((seat) => (
            <span key={seat.avatar} class="cup-offered">
              <SeatFace seat={seat} />
              {seat.assistance.helpingHand && (
                <img class="helping-hand" src={helpingHand} alt={t('together.helpingHand')} />
              )}
              <WholeName name={seatName(seat)} />
            </span>
          ))}
        </Button>
      ))}
      <div class="buttons">
        <Button icon="back" hint="back" onPress={onClose}>
          {t('common.back')}
        </Button>
      </div>
    </Dialog>
  );
}
