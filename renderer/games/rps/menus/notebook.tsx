import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hasBeaten, hintOffered, isOpen, type Progress } from '../../../../core/rps/progress';
import { exampleOf, RIVALS, type Rival } from '../../../../core/rps/rivals';
import { Button, type ButtonProps } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { portrait } from '../pictures';
import { Strip } from '../strip';
import { cast } from '../text/cast';
import { t } from '../text/strings';
import './notebook.css';

function Entry({ rival, progress }: { rival: Rival; progress: Progress }): VNode {
  const { name, habit, remedy, hint } = cast[rival];
  const isSolved = hasBeaten(progress, rival);
  const isMet = isOpen(progress, rival);
  const example = exampleOf(rival);
  const unsolved = hintOffered(progress, rival) ? `${t.hint}: ${hint}` : t.notSolved;
  return (
    <section class={`rps-entry ${isMet ? '' : 'unmet'}`}>
      <img src={portrait(rival)} alt="" />
      <div>
        <h3>{name}</h3>
        {isSolved ? (
          <p>
            {habit} <b>{remedy}</b>
          </p>
        ) : (
          <p class="soft">{isMet ? unsolved : t.notMet}</p>
        )}
      </div>
      {isSolved && <Strip label={t.example} rounds={example} columns={example.length} />}
    </section>
  );
}

interface NotebookButtonProps extends Pick<ButtonProps, 'digit' | 'unavailable'> {
  progress: Progress;
}

export function NotebookButton({ progress, ...button }: NotebookButtonProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="book" {...button} onPress={() => setOpen(true)}>
        {t.notebook}
      </Button>
      {isOpen && (
        <Dialog kind="sheet" title={t.notebook} onClose={() => setOpen(false)}>
          <div class="scroll" tabIndex={0} role="region" aria-label={t.rivals} data-main>
            {RIVALS.map((rival) => (
              <Entry key={rival} rival={rival} progress={progress} />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
