import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { findKnownName } from '../../../core/names';
import type { Player, RegisterProblem } from '../../../preload/contract';
import { SOUNDS } from '../../audio/sounds';
import { play } from '../../audio/speaker';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { PlayerList } from './player-list';
import { t } from './strings';

interface PlayerPickerProps {
  players: readonly Player[];
  current?: string;
  /** Cannot be picked: they are in the game already. */
  taken?: string;
  /** A new name has been registered by the time this is called. */
  onPick: (player: Player) => void;
}

/** One field both finds a known player and adds a new one. */
export function PlayerPicker({ players, current, taken, onPick }: PlayerPickerProps): VNode {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<RegisterProblem | 'taken'>();
  const [similar, setSimilar] = useState<Player>();
  const problemId = useId();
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
  const submit = (event: Event): void => {
    event.preventDefault();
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
      <form class="name-form" onSubmit={submit}>
        <input
          type="text"
          aria-label={t.name}
          aria-invalid={problem !== undefined}
          aria-describedby={problemId}
          placeholder={others.length > 0 ? t.findOrAdd : t.name}
          autocomplete="off"
          spellcheck={false}
          data-main
          value={typed}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            setProblem(undefined);
          }}
        />
        <Button type="submit" look="primary" icon="play" main={false}>
          {t.go}
        </Button>
        <p id={problemId} class="problem" role="alert">
          {problem && (problem === 'taken' ? t.alreadyPlaying : t.problems[problem])}
        </p>
      </form>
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
