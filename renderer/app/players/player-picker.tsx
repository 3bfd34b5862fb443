import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { findKnownName } from '../../../core/names';
import type { Player } from '../../../preload/payloads/files';
import { SOUNDS } from '../../audio/sounds';
import { play } from '../../audio/speaker';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { NameForm } from './name-form';
import { deceptionIn, explainName, type NameRefusal } from './name-problems';
import { PlayerList } from './player-list';
import { t } from '../../i18n/messages';

interface PlayerPickerProps {
  players: readonly Player[];
  current?: string;
  /** Cannot be picked: they are in the game already. */
  taken?: string;
  onType?: (typed: string) => void;
  /** A new name has been registered by the time this is called. */
  onPick: (player: Player) => void;
}

/** One field both finds a known player and adds a new one. */
export function PlayerPicker(props: PlayerPickerProps): VNode {
  const { players, current, taken, onType, onPick } = props;
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<NameRefusal | 'taken'>();
  const [similar, setSimilar] = useState<Player>();
  const names = players.map(({ name }) => name);
  const others = players.filter(({ name }) => name !== taken);

  const refuse = (reason: NameRefusal | 'taken'): void => {
    play(SOUNDS.refuse);
    setSimilar(undefined);
    setProblem(reason);
  };
  const register = async (): Promise<void> => {
    const deception = deceptionIn(typed, names);
    if (deception) return refuse(deception);
    const result = await window.arcade.registerPlayer(typed);
    if (result.ok) onPick(result.value);
    else refuse(result.code);
  };
  const submit = (): void => {
    const name = findKnownName(typed, names);
    const known = players.find((player) => player.name === name);
    if (!known) void register();
    else if (name === taken) refuse('taken');
    else if (name === typed.trim().normalize('NFC')) onPick(known);
    else setSimilar(known);
  };

  return (
    <>
      <NameForm
        label={t('players.name')}
        placeholder={others.length > 0 ? t('players.findOrAdd') : t('players.name')}
        value={typed}
        problem={
          problem && (problem === 'taken' ? t('players.alreadyPlaying') : explainName(problem))
        }
        action={t('players.go')}
        icon="play"
        onInput={(text) => {
          setTyped(text);
          onType?.(text);
          setProblem(undefined);
        }}
        onSubmit={submit}
      />
      {others.length > 0 && (
        <PlayerList
          players={others}
          search={problem ? '' : typed}
          current={current}
          whenNobody={t('players.nobodyMatches')}
          onPick={onPick}
        />
      )}
      {similar && (
        <Dialog title={t('players.similar')} onClose={() => setSimilar(undefined)}>
          <div class="buttons">
            <Button look="primary" onPress={() => onPick(similar)}>
              {t('players.useKnown', { name: similar.name })}
            </Button>
            <Button onPress={() => void register()}>
              {t('players.addNew', { name: typed.trim() })}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
