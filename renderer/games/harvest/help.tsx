import type { VNode } from 'preact';
import { translations } from '../../i18n/translations';
import { picture } from './pictures';
import { t as shared } from './strings';
import { LESSONS, LessonTip } from './tips';
import './help.css';

const MODES = ['classic', 'seasons', 'endless', 'daily'] as const;

const t = translations({
  en: {
    controls:
      'Run with the arrows or W, A, S, D, with a stick, or by holding the pointer where the rabbit should go. Press Esc to pause or to slow the game down.',
    modes: {
      classic: 'Gather 15 carrots in two minutes. You have three lives.',
      seasons:
        '20 levels. Stars are for finishing, keeping all lives and beating the par time. If you are stuck, press “Show me”.',
      endless: 'Carrots buy time and quick ones build a combo, while more enemies keep coming.',
      daily: 'One Endless field for each date, the same for everyone.',
    },
    things: 'On the field',
    sharing: 'Codes, ghosts and replays',
    codes:
      'Every field has a code. Give it to a friend and they play the same field. Any word is a code too.',
    ghosts:
      'On a field that you have played, your best run races you as a ghost. It takes nothing from you, and can be switched off in the pause.',
    replays: 'After a run, press “Watch” to see it again and to save it to a file.',
  },
  ru: {
    controls:
      'Бегайте стрелками, клавишами W, A, S, D или стиком либо удерживайте указатель там, куда бежать кролику. Escape — пауза; там же включается замедление.',
    modes: {
      classic: 'Соберите 15 морковок за две минуты. У вас три жизни.',
      seasons:
        '20 уровней. Звёзды дают за победу, за игру без потерь и за скорость. Не выходит — нажмите «Показать пример».',
      endless: 'Морковки добавляют время, быстрый сбор умножает очки, а врагов всё больше.',
      daily: 'Марафон на поле, которое меняется каждый день и одинаково для всех.',
    },
    things: 'Что есть на поле',
    sharing: 'Коды, призраки и записи',
    codes:
      'У каждого поля есть код. Передайте его друзьям — они сыграют на том же поле. Кодом может быть любое слово.',
    ghosts:
      'На знакомом поле рядом бежит призрак — ваш лучший забег. Он ничего не отнимает; его можно отключить на паузе.',
    replays: 'После забега нажмите «Посмотреть», чтобы увидеть запись и сохранить её в файл.',
  },
});

export function Help(): VNode {
  return (
    <div class="column harvest-help">
      <p>{t.controls}</p>
      <div class="help-modes">
        {MODES.map((mode) => (
          <section key={mode}>
            <img src={picture(`mode-${mode}`)} alt="" />
            <h3>{mode === 'daily' ? shared.daily : shared.modes[mode]}</h3>
            <p>{t.modes[mode]}</p>
          </section>
        ))}
      </div>
      <h3>{t.things}</h3>
      <ul class="harvest-tips">
        {LESSONS.map((lesson) => (
          <LessonTip key={lesson} lesson={lesson} />
        ))}
      </ul>
      <h3>{t.sharing}</h3>
      <p>{t.codes}</p>
      <p>{t.ghosts}</p>
      <p>{t.replays}</p>
    </div>
  );
}
