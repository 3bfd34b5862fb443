import type { VNode } from 'preact';
import trophy from '../../../assets/scenes/year-cup.svg';
import { cupRecordOf, leadOf, type CupBook } from '../../../core/cup/records';
import type { PlayerProps } from '../../app/player';
import { useProgress } from '../../app/progress';
import { isolate } from '../../i18n/isolate';
import { t } from '../../i18n/messages';

function HeadToHead({ book, name }: { book: CupBook; name: string }): VNode | null {
  const leads = book.leads.filter((lead) => lead.name === name);
  if (leads.length === 0) return null;
  return (
    <table>
      <thead>
        <tr>
          <th>{t('together.cup.against')}</th>
          <th>{t('together.cup.cupsAhead')}</th>
          <th>{t('together.cup.roundsAhead')}</th>
        </tr>
      </thead>
      <tbody>
        {leads.map(({ rival, cups, rounds }) => {
          const theirs = leadOf(book, rival, name);
          return (
            <tr key={rival}>
              <th scope="row">{isolate(rival)}</th>
              <td>{t('together.cup.tally', { own: cups, other: theirs.cups })}</td>
              <td>{t('together.cup.tally', { own: rounds, other: theirs.rounds })}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** The cup's section of a player's statistics. */
export function CupStatistics({ player: { name } }: PlayerProps): VNode | null {
  const book = useProgress(() => window.arcade.cups(), []);
  if (!book) return null;
  const { played, won } = cupRecordOf(book, name);
  return (
    <section class="column cup-statistics">
      <h3>
        <img src={trophy} alt="" style={{ objectFit: 'contain' }} />
        {t('together.cup.name')}
      </h3>
      <p>{played > 0 ? t('together.cup.record', { won, played }) : t('together.cup.none')}</p>
      <HeadToHead book={book} name={name} />
    </section>
  );
}
