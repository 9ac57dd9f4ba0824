import { GAME_IDS } from '../support/games.ts';
import { button } from './app.ts';
import { alternate, giveUp, invite, join, test, turnOf } from './devices.ts';
import { look } from './inspection.ts';

for (const game of GAME_IDS) {
  test(`the screens of ${game} across devices fit, and axe finds nothing`, async ({ device }) => {
    const ann = await device({ locale: 'de-DE', hasTouch: true });
    const ben = await device({ hasTouch: true });
    const hash = await invite(ann, game, ['Annemarie', null], () => look(ann, `${game} setup`));
    await ann.getByLabel('Einladungslink').waitFor();
    await look(ann, `${game} waiting room`);
    await ben.goto(`./${hash}`);
    await ben.getByLabel('Your name').waitFor();
    await look(ben, `${game} invitation`);
    await join(ben, hash, 'Ben');
    await turnOf(ann);
    await look(ann, `${game} own turn`);
    await look(ben, `${game} other side`);
    if (game === 'chess') {
      await alternate([ann], 'e2e4');
      await button(ann, /zurücknehmen/i).click();
      await button(ben, 'Accept').waitFor();
      await look(ann, 'chess asking for a takeback');
      await look(ben, 'chess asked for a takeback');
      await button(ben, 'Decline').click();
      await button(ann, 'Schließen').click();
      // These two are the same in every game.
      await button(ann, 'Am Tisch').click();
      await look(ann, 'table dialog');
      await button(ann, 'Auf anderem Gerät').click();
      await ann.getByLabel('Privater Link').waitFor();
      await look(ann, 'private link');
      await ann.keyboard.press('Escape');
    }
    for (const page of ['blackjack', 'hearts'].includes(game) ? [ann, ben] : [ben])
      await giveUp(page);
    await button(ben, 'Rematch').click();
    await button(ann, 'Annehmen').waitFor();
    await look(ann, `${game} rematch`);
  });
}
