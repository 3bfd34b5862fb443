import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import helpingHand from '../../../assets/together/helping-hand.svg';
import { MOST_SEATS, plainSeat } from '../../../core/party/seats';
import type { Player } from '../../../core/family/players';
import { send } from '../../app/family';
import { endParty, isTogether, joining, seatParty } from '../../app/party/party';
import { t } from '../../i18n/messages';
import { source } from '../../input/actions';
import { isSameDevice, KEY_GROUP_NAMES, pointerDevice, type Device } from '../../input/devices';
import { focusMain, restoreFocus } from '../../input/focus';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/frames/dialog';
import { DevicePicture } from './device-picture';
import { JoinKeys } from './join-keys';
import { canStart, controlOf, type Places } from './places';
import { EmptySeat, SeatCard } from './seat-card';
import { usePlaces } from './use-places';
import './join.css';

const KEY_DEVICES = KEY_GROUP_NAMES.map((group): Device => ({ kind: 'keys', group }));
const OTHER_DEVICES: Device[] = [
  { kind: 'pad', index: null, model: '' },
  { kind: 'mouse' },
  { kind: 'finger' },
];

function close(): void {
  joining.value = undefined;
}

/** A click on one's own seat must not change what the others' buttons will press. */
function keepFocusOnStart(): void {
  if (source.peek().device === 'pointer') focusMain();
}

/** A device that changes hands is forgotten by whoever had it before. */
function rememberDevices(places: Places, players: readonly Player[]): void {
  const taken = places.flatMap(({ player, device }) => (player && device ? controlOf(device) : []));
  for (const { name, control: before = '' } of players) {
    const device = places.find(({ player }) => player === name)?.device;
    const control = device ? controlOf(device) : taken.includes(before) ? '' : before;
    if (control !== before) send({ type: 'player-changed', name, change: { control } });
  }
}

/** `players` has the active one first. */
export function JoinScreen({ players }: { players: readonly Player[] }): VNode {
  const editor = usePlaces(players);
  const places = editor.now();
  const freeKeys = KEY_DEVICES.filter((keys) => !places.some((s) => isSameDevice(s.device, keys)));
  // The button that had the focus may have gone with its seat.
  useLayoutEffect(() => restoreFocus(null), [places.length]);

  function start(): void {
    const seated = editor.now();
    if (!canStart(seated)) return;
    const onStart = joining.peek()?.onStart;
    seatParty(
      seated.map(plainSeat),
      seated.map(({ device }) => device),
    );
    rememberDevices(seated, players);
    close();
    onStart?.();
  }

  function joinByButton(): void {
    const pressed = source.peek();
    const device = pressed.device === 'pointer' ? pointerDevice(pressed.type) : freeKeys[0];
    if (device) editor.join(device);
  }

  function playAlone(): void {
    endParty();
    close();
  }

  return (
    <Dialog kind="sheet" class="join" title={t('together.title')} onClose={close}>
      <JoinKeys editor={editor} onStart={start} />
      <ol class="seats" onClick={keepFocusOnStart}>
        {Array.from({ length: MOST_SEATS }, (_, seat) => {
          const place = places[seat];
          return place ? (
            <SeatCard
              key={seat}
              seat={seat}
              place={place}
              onStep={(step) => editor.step(seat, step)}
              onChange={(change) => editor.change(seat, change)}
              onLeave={() => editor.leave(seat)}
            />
          ) : (
            <EmptySeat
              key={seat}
              seat={seat}
              isNext={seat === places.length}
              onJoin={joinByButton}
              onAddRobot={editor.addRobot}
            />
          );
        })}
      </ol>
      <div class="join-foot">
        <p class="join-hand">
          <img src={helpingHand} alt="" />
          <span>
            <b>{t('common.label', { label: t('together.helpingHand') })}</b>{' '}
            {t('together.handExplained')}
          </span>
        </p>
        <div class="well join-devices">
          <b>{t('together.press')}</b>
          {[...freeKeys, ...OTHER_DEVICES].map((device) => (
            <DevicePicture key={JSON.stringify(device)} device={device} />
          ))}
        </div>
        <div class="join-buttons">
          <span class="hint-line soft">
            <kbd aria-hidden="true">↓</kbd>
            {t('together.otherButtons')}
          </span>
          {isTogether.value && (
            <Button sound="leave" data-shared onPress={playAlone}>
              {t('together.alone')}
            </Button>
          )}
          <Button
            class="join-start"
            look="primary"
            icon="play"
            hint="confirm"
            sound="ready"
            unavailable={!canStart(places)}
            data-shared
            onPress={start}
          >
            {t('together.start')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
