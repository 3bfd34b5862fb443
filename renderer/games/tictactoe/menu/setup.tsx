import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  CLASSIC,
  MARKS,
  MAX_SIZE,
  MIN_SIZE,
  emptyBoard,
  type Mark,
  type Rules,
} from '../../../../core/tictactoe/board';
import { t } from '../../../i18n/messages';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { Dialog } from '../../../ui/dialog';
import { Icon } from '../../../ui/icon';
import { MarkIcon, Thumbnail } from '../board/thumbnail';
import './setup.css';

const PRESETS: Rules[] = [
  CLASSIC,
  { size: 4, line: 4 },
  { size: 7, line: 4 },
  { size: 15, line: 5 },
];
const FIRST_CUSTOM: Rules = { size: 10, line: 5 };

interface CounterProps {
  what: 'size' | 'line';
  value: number;
  most: number;
  onChange: (value: number) => void;
}

function Counter({ what, value, most, onChange }: CounterProps): VNode {
  const label = t(`tictactoe.menu.counter.${what}.name`);
  return (
    <div class="ttt-counter">
      <b>{label}</b>
      <Button
        icon="previous"
        repeats
        label={t(`tictactoe.menu.counter.${what}.less`)}
        unavailable={value <= MIN_SIZE}
        onPress={() => onChange(value - 1)}
      />
      <output aria-label={label}>{value}</output>
      <Button
        icon="next"
        repeats
        label={t(`tictactoe.menu.counter.${what}.more`)}
        unavailable={value >= most}
        onPress={() => onChange(value + 1)}
      />
    </div>
  );
}

interface SetupProps {
  title: string;
  picture: string;
  /** The board that is chosen at first. */
  rules: Rules;
  onStart: (rules: Rules, mark: Mark) => void;
  onClose: () => void;
}

/** The board and the symbol of a new game. */
export function Setup({ title, picture, rules, onStart, onClose }: SetupProps): VNode {
  const [preset, setPreset] = useState(() =>
    PRESETS.find(({ size, line }) => size === rules.size && line === rules.line),
  );
  const [custom, setCustom] = useState(preset ? FIRST_CUSTOM : rules);

  const presets = PRESETS.map((value) => ({
    value,
    text: (
      <>
        <Thumbnail board={emptyBoard(value)} />
        <b>
          {value.size}×{value.size}
        </b>{' '}
        <small>{t('tictactoe.menu.inRow', { line: value.line })}</small>
      </>
    ),
  }));
  const own = (
    <>
      <Icon name="edit" />
      <b>{t('tictactoe.menu.custom')}</b> <small>{`${MIN_SIZE}–${MAX_SIZE}`}</small>
    </>
  );

  return (
    <Dialog class="ttt-setup" {...{ title, picture, onClose }}>
      <Choice<Rules | undefined>
        label={t('tictactoe.menu.board')}
        options={[...presets, { value: undefined, text: own }]}
        value={preset}
        onChange={setPreset}
      />
      {!preset && (
        <div class="well ttt-custom">
          <Counter
            what="size"
            value={custom.size}
            most={MAX_SIZE}
            onChange={(size) => setCustom({ size, line: Math.min(size, custom.line) })}
          />
          <Counter
            what="line"
            value={custom.line}
            most={custom.size}
            onChange={(line) => setCustom({ size: custom.size, line })}
          />
        </div>
      )}
      <div class="ttt-sides">
        {MARKS.map((mark, index) => (
          <Button
            key={mark}
            digit={index + 1}
            main={mark === 'X'}
            onPress={() => onStart(preset ?? custom, mark)}
          >
            <MarkIcon mark={mark} />
            <span>
              <b>{t(`tictactoe.menu.playAs.${mark}`)}</b>{' '}
              <small>{t(`tictactoe.menu.order.${mark}`)}</small>
            </span>
          </Button>
        ))}
      </div>
      <Button
        class="ttt-setup-close"
        icon="close"
        label={t('common.cancel')}
        hint="back"
        onPress={onClose}
      />
    </Dialog>
  );
}
