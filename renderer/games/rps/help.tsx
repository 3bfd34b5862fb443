import type { VNode } from 'preact';
import { ATTACKS, victimOf } from '../../../core/rps/attacks';
import { translations } from '../../i18n/translations';
import { KeyHint } from '../../ui/key-hint';
import { picture, portrait } from './pictures';
import { cast } from './text/cast';
import { f } from './text/fight';
import { t } from './text/strings';

const help = translations({
  en: {
    classic: 'Normal and Hard',
    run: 'You have two lives, and the enemy throws at random. A won round gives 1 point, a defeated enemy 5 more, and each enemy has more lives than the last. Hard doubles their lives and your points.',
    rivals:
      'Each of the eight has a habit. Find it in the strip of past rounds, and win 12 rounds before you lose 6. After two lost duels you can ask for a hint.',
    oracle:
      'It learns your habits over 50 rounds, and remembers them next time. Win at least as many rounds as it does.',
    fair: 'Nobody cheats: your opponent’s card lies face down before you choose. Leave whenever you like, and the game will wait for you.',
  },
  ru: {
    classic: 'Обычный и сложный режимы',
    run: 'У вас две жизни, а противник ходит наугад. Выигранный раунд даёт 1 очко, побеждённый противник — ещё 5, и у каждого следующего больше жизней. В сложном режиме их жизни и ваши очки удваиваются.',
    rivals:
      'У каждого из восьми своя привычка. Найдите её по ленте раундов и одержите 12 побед раньше, чем проиграете 6 раз. После двух проигранных дуэлей можно взять подсказку.',
    oracle:
      'Изучает ваши привычки 50 раундов подряд и помнит их в следующий раз. Чтобы победить, достаточно не отстать.',
    fair: 'Никто не жульничает: карта соперника ложится на стол раньше, чем вы выберете свою. Выйти можно в любой момент — игра вас дождётся.',
  },
});

export function Help(): VNode {
  const modes = [
    { url: portrait('hen'), title: help.classic, text: help.run },
    { url: portrait('fox'), title: t.rivals, text: help.rivals },
    { url: portrait('oracle'), title: cast.oracle.name, text: help.oracle },
  ];
  return (
    <>
      <ul class="rps-help-attacks">
        {ATTACKS.map((attack, index) => (
          <li key={attack} class="well">
            <KeyHint hint={index + 1} />
            <img src={picture(`token-${attack}`)} alt="" />
            <img src={picture(`token-${victimOf(attack)}`)} alt="" />
            <b>{f.beats[attack]}</b>
          </li>
        ))}
      </ul>
      {modes.map(({ url, title, text }) => (
        <section key={url} class="row rps-help-mode">
          <img src={url} alt="" />
          <div>
            <h3>{title}</h3>
            <p>{text}</p>
          </div>
        </section>
      ))}
      <p class="soft">{help.fair}</p>
    </>
  );
}
