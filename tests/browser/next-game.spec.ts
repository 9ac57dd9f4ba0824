import { button, dialog, expect } from './app.ts';
import {
  alternate,
  fromTableDialog,
  giveUp,
  invite,
  join,
  pairWithShortWait,
  playerList,
  test,
} from './devices.ts';
import { look } from './inspection.ts';

async function giveName(page, name) {
  await dialog(page).getByRole('textbox').fill(name);
  await page.keyboard.press('Enter');
}

async function comeLate(page, hash, name) {
  await page.goto(`./${hash}`);
  await button(page, /^(Join in|Dazukommen)$/).click();
  await giveName(page, name);
  await expect(dialog(page)).toBeHidden();
  return page;
}

test('a rematch says who would watch, and can begin without those who do not answer', async ({
  device,
  server,
}) => {
  const { ann, ben, hash } = await pairWithShortWait(device, server, 'chess');
  const cy = await comeLate(await device({ locale: 'de-DE' }), hash, 'Cy');
  const dee = await comeLate(await device(), hash, 'Dee');
  const eve = await comeLate(await device(), hash, 'Eve');
  await expect(playerList(dee)).toContainText('You play next');
  await expect(playerList(eve)).toContainText('You are in line');
  await alternate([ann, ben], 'f2f3 e7e5 g2g4 d8h4');
  await button(ben, 'Review').click();
  await expect(playerList(ben)).toBeHidden();
  await eve.close();
  await button(ann, 'Rematch').click();
  await expect(dialog(dee)).toContainText('If all say yes, Ann and Ben watch this time.');
  await expect(dialog(dee)).toContainText('it begins without Eve.');
  await expect(ben.getByRole('alert')).toContainText('Ann asks for a rematch.');
  await button(dee, 'Accept').click();
  await look(cy, 'rematch among five');
  await button(ann, 'Stop waiting').click();
  await dialog(ann).waitFor();
  expect(await button(ann, 'Start without Ben and Cy').isVisible()).toBe(true);
  await look(ann, 'start without');
  await button(ann, 'Start without Ben and Cy').click();
  await expect(playerList(cy).getByRole('listitem')).toHaveText([/Dee/, /Ann/]);

  await expect(ben.getByRole('alert')).toBeHidden();
  await expect(playerList(ben)).toBeHidden();
  await ben.goBack();
  await expect(playerList(ben).getByRole('listitem')).toHaveText([/Dee/, /Ann/]);
});

test('whoever set a table up for others can join in, and takes their yes home with them', async ({
  device,
}) => {
  const [host, ann, ben] = [await device(), await device(), await device()];
  const hash = await invite(host, 'chess', [null, null]);
  await join(ann, hash, 'Ann');
  await join(ben, hash, 'Ben');
  await fromTableDialog(host, 'Play in the next game');
  await giveName(host, 'Cy');
  await expect(playerList(host)).toContainText('You play next');
  await giveUp(ann);
  await button(ann, 'Rematch').click();
  await button(host, 'Accept').click();
  await fromTableDialog(host, 'Take off my start screen');
  await expect(dialog(ben).getByRole('listitem').last()).toHaveText(/Cy.*not this time/);
});
