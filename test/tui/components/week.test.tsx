import {expect, test} from 'vitest';
import {Week} from '../../../source/tui/components/week.js';
import {frameOf, rowsOf} from '../../support/components.js';
import {answer, newSession, playBest, playCard, playOut} from '../../support/session.js';

test('the week tells stars from gold, a win from a loss, and what was played late', () => {
  const session = newSession();
  const stars = [
    ['2026-12-22', 'lllll', playCard],
    ['2026-12-24', 'tttttttttttttttttttt', playCard],
    ['2026-12-25', 'tW', playBest],
  ].map(([code, outcomes, playBoard]) => {
    answer(session, `stranger ${code}`);
    playOut(session, outcomes);
    answer(session, 'menu', `board ${code}`);
    const {review} = playBoard(session).screen;
    answer(session, 'menu');
    return review.stars;
  });
  const {week, streak} = session.state.screen.day;
  expect(rowsOf(frameOf(<Week week={week} streak={streak} />, {width: 26}))).toEqual([
    'YOUR WEEK',
    'Board Stranger',
    'Sat · ·',
    'Sun · ·',
    'Mon · ·',
    `Tue ${stars[0]} stars* lost*`,
    'Wed · ·',
    `Thu ${stars[1]} stars* ${week[5].stranger.throws} throws*`,
    'Fri gold 4 throws',
    '* played late',
    '1-day streak',
  ]);
});
