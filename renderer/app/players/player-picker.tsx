import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { findKnownName } from '../../../core/names';
import type { Player, RegisterProblem } from '../../../preload/payloads/files';
import { SOUNDS } from '../../audio/sounds';
import { play } from '../../audio/speaker';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { NameForm } from './name-form';
import { PlayerList } from './player-list';
import { t } from './strings';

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
  const [problem, setProblem] = useState<RegisterProblem | 'taken'>();
  const [similar, setSimilar] = useState<Player>();
  const others = players.filter(({ name }) => name !== taken);

  const refuse = (reason: RegisterProblem | 'taken'): void => {
    play(SOUNDS.refuse);
    setSimilar(undefined);
    setProblem(reason);
  };
  const register = async (): Promise<void> => {
    const result = await window.arcade.registerPlayer(typed);
    if (result.ok) onPick(result.value);
    else refuse(result.code);
  };
  const submit = (): void => {
    const name = findKnownName(
      typed,
      players.map((player) => player.name),
    );
    const known = players.find((player) => player.name === name);
    if (!known) void register();
    else if (name === taken) refuse('taken');
    else if (name === typed.trim().normalize('NFC')) onPick(known);
    else setSimilar(known);
  };

  return (
    <>
      <NameForm
        label={t.name}
        placeholder={others.length > 0 ? t.findOrAdd : t.name}
        value={typed}
        problem={problem && (problem === 'taken' ? t.alreadyPlaying : t.problems[problem])}
        action={t.go}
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
          whenNobody={t.nobodyMatches}
          onPick={onPick}
        />
      )}
      {similar && (
        <Dialog title={t.similar} onClose={() => setSimilar(undefined)}>
          <div class="buttons">
            <Button look="primary" onPress={() => onPick(similar)}>
              {t.useKnown(similar.name)}
            </Button>
            <Button onPress={() => void register()}>{t.addNew(typed.trim())}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
