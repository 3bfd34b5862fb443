import type { VNode } from 'preact';
import { CLASSIC, type Board } from '../../../core/tictactoe/board';
import { translations } from '../../i18n/translations';
import { HintLine } from '../../ui/key-hint';
import { Thumbnail } from './board/thumbnail';
import './help.css';

const t = translations({
  en: {
    line: [
      'Make a line',
      'X moves first. Three in a row, column or diagonal wins. A full board is a tie.',
    ],
    fork: ['Find a fork', 'Make two threats with one move: only one of them can be blocked.'],
    big: ['Go bigger', 'Boards grow to 19×19. Five in a row on 15×15 takes years to master.'],
    moving: [
      'Moving',
      'Click a cell, type its digit, or use the arrows and Enter. The number pad is laid out like the board. On a big board it moves the cursor and 5 plays; or press Tab and type a cell, such as h8.',
    ],
    coach: [
      'The coach',
      'A hint gives the idea first, then the cell. After a game, Review shows the move that decided it and lets you try again. Every move is saved, so you can leave at any time.',
    ],
    hint: 'Hint',
    undo: 'Undo',
    redo: 'Redo',
    next: 'Next move in a review',
  },
  ru: {
    line: [
      'Соберите линию',
      'Начинают крестики. Три в ряд, столбец или по диагонали — победа. Нет места — ничья.',
    ],
    fork: ['Ставьте вилку', 'Создайте две угрозы одним ходом: закрыть успеют только одну.'],
    big: ['Поле побольше', 'Поле растёт до 19×19. «Пять в ряд» на 15×15 осваивают годами.'],
    moving: [
      'Как ходить',
      'Нажмите на клетку или на её цифру либо выберите стрелками и нажмите Enter. Цифровой блок повторяет поле. На большом поле он двигает курсор, а 5 делает ход; можно нажать Tab и ввести клетку, например h8.',
    ],
    coach: [
      'Тренер',
      'Подсказка сначала называет идею, потом клетку. Разбор покажет решающий ход партии и даст сыграть иначе. Каждый ход сохраняется, так что выйти можно в любой момент.',
    ],
    hint: 'Подсказка',
    undo: 'Отменить',
    redo: 'Вернуть',
    next: 'Следующий ход в разборе',
  },
});

const LESSONS: { topic: 'line' | 'fork' | 'big'; board: Board }[] = [
  { topic: 'line', board: { ...CLASSIC, turns: 'XO--XO--X' } },
  { topic: 'fork', board: { ...CLASSIC, turns: 'XO--X-X-O' } },
  {
    topic: 'big',
    board: { size: 7, line: 4, turns: '---------O--X----OXO----XOX---X-O-X-----O--X-----' },
  },
];

export function Help(): VNode {
  return (
    <>
      <div class="ttt-lessons">
        {LESSONS.map(({ topic, board }) => (
          <section key={topic}>
            <Thumbnail board={board} />
            <h3>{t[topic][0]}</h3>
            <p>{t[topic][1]}</p>
          </section>
        ))}
      </div>
      {[t.moving, t.coach].map(([title, text]) => (
        <p key={title} class="well">
          <b>{title}.</b> {text}
        </p>
      ))}
      <p class="hints">
        {(['hint', 'undo', 'redo', 'next'] as const).map((action) => (
          <HintLine key={action} hint={action}>
            {t[action]}
          </HintLine>
        ))}
      </p>
    </>
  );
}
