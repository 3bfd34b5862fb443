import { useSignal, type ReadonlySignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { fieldOf } from '../../../../core/harvest/field';
import { withRun, type Progress } from '../../../../core/harvest/progress';
import type { Recording } from '../../../../core/harvest/replay';
import { isStored } from '../../../app/notices';
import { report } from '../../../app/progress';
import { codeFor } from '../codes';
import type { Choice } from '../view';
import { Attempt, type Keeping } from './attempt';

interface Attempts {
  current: ReadonlySignal<Attempt>;
  /** Leaves the current attempt for one on this field, at its briefing or running at once. */
  begin(code: string, phase: 'briefing' | 'running'): void;
}

/** A player's attempts, one after another. However an Endless run is left, its score is kept. */
export function useAttempts(
  player: string,
  choice: Choice,
  progress: Progress,
  area: RefObject<Element | null>,
): Attempts {
  // Runs ahead of the stored progress, so that a restart races the run that has only just ended.
  const [known] = useState({ progress });
  useMemo(() => (known.progress = progress), [progress]);

  async function keep(recording: Recording): Promise<Keeping> {
    known.progress = withRun(known.progress, recording);
    const answer = await report(
      window.arcade.finishHarvestRun({ player, replay: recording.replay }),
    );
    if (answer.ok) return isStored('harvest') ? 'stored' : 'not-stored';
    return answer.code === 'unknown-player' ? answer.code : 'not-stored';
  }

  function create(code: string, phase: 'briefing' | 'running'): Attempt {
    const attempt = new Attempt(
      fieldOf(code),
      () => known.progress,
      () => area.current,
      keep,
    );
    if (phase === 'running') attempt.go();
    return attempt;
  }

  const isBriefed = 'code' in choice || choice.fresh === 'daily';
  const [first] = useState(() => create(codeFor(choice), isBriefed ? 'briefing' : 'running'));
  const current = useSignal(first);
  const keepScore = (): void => current.peek().keepScore();

  useLayoutEffect(() => {
    window.addEventListener('pagehide', keepScore);
    return () => {
      window.removeEventListener('pagehide', keepScore);
      keepScore();
    };
  }, []);

  return {
    current,
    begin(code, phase) {
      keepScore();
      current.value = create(code, phase);
    },
  };
}
