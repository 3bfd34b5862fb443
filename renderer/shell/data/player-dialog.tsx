import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { checkNewName } from '../../../core/names';
import type { Player, RenameProblem } from '../../../preload/payloads/files';
import { SOUNDS } from '../../audio/sounds';
import { play } from '../../audio/speaker';
import { common } from '../../i18n/common';
import { avatarUrl } from '../../ui/avatar';
import { Button } from '../../ui/button';
import { Confirm } from '../../ui/confirm';
import { Dialog } from '../../ui/dialog';
import { screen } from '../../app/navigation';
import { activePlayer } from '../../app/player';
import { NameForm } from '../../app/players/name-form';
import { t as playersText } from '../../app/players/strings';
import { leaveGame, toast } from './state';
import { t } from './strings';

type Problem = RenameProblem | 'same';

function explain(problem: Problem): string {
  const { taken, blocked, unknown, sameName: same } = t;
  return { ...playersText.problems, taken, blocked, unknown, same }[problem];
}

/** Renames or deletes a player, each after a confirmation. */
export function PlayerDialog({ player, onClose }: { player: Player; onClose: () => void }): VNode {
  const { name } = player;
  const [typed, setTyped] = useState(name);
  const [problem, setProblem] = useState<Problem>();
  /** The change that waits for an answer: a new name, or `null` to delete. */
  const [to, setTo] = useState<string | null>();

  const refuse = (reason: Problem): void => {
    play(SOUNDS.refuse);
    setProblem(reason);
  };
  const submit = (): void => {
    const checked = checkNewName(typed);
    if (!checked.ok) refuse(checked.code);
    else if (checked.value === name) refuse('same');
    else setTo(checked.value);
  };
  const change = async (): Promise<void> => {
    setTo(undefined);
    // Only tic-tac-toe can have a second player on screen.
    if (name === activePlayer.value?.name || screen.value === 'tictactoe') leaveGame();
    const { renamePlayer, deletePlayer } = window.arcade;
    const result = await (to ? renamePlayer({ from: name, to }) : deletePlayer(name));
    if (!result.ok) return refuse(result.code);
    toast.value = { done: to ? t.renamed(to) : t.deleted(name) };
    onClose();
  };

  return (
    <Dialog class="edit-player" title={name} picture={avatarUrl(player.avatar)} onClose={onClose}>
      <NameForm
        label={t.newName}
        value={typed}
        problem={problem && explain(problem)}
        action={t.rename}
        icon="edit"
        onInput={(text) => {
          setTyped(text);
          setProblem(undefined);
        }}
        onSubmit={submit}
      />
      <div class="buttons">
        <Button icon="trash" onPress={() => setTo(null)}>
          {t.deletePlayer}
        </Button>
        <Button hint="back" onPress={onClose}>
          {common.cancel}
        </Button>
      </div>
      {to !== undefined && (
        <Confirm
          title={to ? t.renameQuestion : t.deleteQuestion}
          action={to ? t.rename : t.remove}
          look={to ? 'plain' : 'danger'}
          onConfirm={() => void change()}
          onCancel={() => setTo(undefined)}
        >
          {to ? t.renameAbout(name, to) : t.deleteAbout(name)}
        </Confirm>
      )}
    </Dialog>
  );
}
