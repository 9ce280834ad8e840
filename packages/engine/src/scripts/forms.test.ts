import { expect, test } from 'vitest';
import { toPlain } from '../../../game/src/index.ts';
import { startStage } from './stage.testkit.ts';

const PRELUDE = `
import { ActionFormData, MessageFormData, ModalFormData, FormRejectError, uiManager } from '@minecraft/server-ui';
const [player] = world.getAllPlayers();
const show = (form) => form.show(player).then(
  ({ canceled, selection, cancelationReason }) => console.log(canceled, selection ?? cancelationReason),
  (error) => console.log(error.name, error instanceof FormRejectError ? error.reason : ''),
);
const plain = (title) => new ActionFormData().title(title).button('Yes');
const on = (id, act) => system.afterEvents.scriptEventReceive.subscribe((event) => event.id === id && act());
`;

async function start(source, options?) {
  const stage = await startStage(options);
  const { task, tick } = stage;
  const alex = stage.join('Alex');
  const { uuid } = alex;
  await stage.load('ui', PRELUDE + source);
  await tick();
  const windowId = () => alex.got('windowOpened').at(-1).windowId;
  return {
    ...stage,
    alex,
    press: (slot, mode = 'pickUp', button = 0) => alex.does.click({ windowId: windowId(), slot, mode, button }),
    shut: () => alex.does.closeWindow(windowId()),
    send: (id) => task('server.sendScriptEvent', { id, message: '' }),
    /** The titles of the windows that were opened, and `-` for each that the server closed. */
    windows: () =>
      alex.updates.flatMap(({ kind, title }) =>
        kind === 'windowOpened' ? toPlain(title) : kind === 'windowClosed' ? '-' : [],
      ),
    /** By slot: the item, and its lines. */
    menu() {
      const items = task('inventory.getContents', { id: task('inventory.getOpen', { uuid }).id });
      const describe = ({ type, meta }) => [type.slice(10), meta.displayName, ...(meta.lore ?? [])].join('|');
      return Object.fromEntries(items.flatMap((item, slot) => (item ? [[slot, describe(item)]] : [])));
    },
    async answers(ticks = 6) {
      await tick(ticks);
      return stage.printed('ui');
    },
  };
}

test('an action form is a menu of its elements, and a click on a button answers it', async () => {
  const { alex, menu, press, answers, windows } = await start(`
    show(new ActionFormData().title('<red>Shop').body('§7' + 'word '.repeat(11) + 'end')
      .button('§aSword\\n<b>cheap', 'textures/items/gold_sword.png').label({ translate: 'or.%s', with: ['<b>'] }).button('', 'textures/ui/star')
      .header({ rawtext: [{ text: 'Fo' }, { text: 'od' }] }).button('Apple', 'textures/items/apple_golden')
      .divider().button('Wool', 'textures/blocks/wool_colored_red'));`);
  expect(menu()).toEqual({
    4: `book|§7${'word '.repeat(8)}word|§7word word end`,
    9: 'golden_sword|§aSword|§a<b>cheap',
    10: 'paper|§for.<b>',
    11: 'lime_dye|',
    18: 'name_tag|§fFood',
    19: 'golden_apple|§fApple',
    27: 'red_wool|§fWool',
  });
  const [name] = Object.values(alex.got('windowFilled').at(-1).stacks[19].components.nbt);
  expect(JSON.stringify(name)).toContain('"italic":{"type":"byte","value":0}');
  for (const slot of [4, 10, 12, 18, 36 + 9, -999]) press(slot);
  expect(await answers()).toEqual([]);
  press(19);
  press(9);
  expect([await answers(), windows()]).toEqual([['false 2'], ['<red>Shop', '-']]);
});

test('a form shown from an answer takes the window over, also a tick later, and pages turn in place', async () => {
  const { menu, press, answers, windows } = await start(`
    const long = new ActionFormData().title('long');
    for (let index = 0; index < 100; index++) long.button('b' + index);
    await show(plain('first'));
    await show(new MessageFormData().title('sure').body('Sure?').button1('No').button2('Yes'));
    system.run(() => show(long));`);
  press(0);
  expect(await answers()).toEqual(['false 0']);
  expect(menu()).toEqual({ 4: 'book|§fSure?', 11: 'lime_dye|§fNo', 15: 'lime_dye|§fYes' });
  press(15);
  expect(await answers()).toEqual(['false 1']);
  for (const slot of [53, 53, 53, 45]) press(slot);
  expect(menu()).toMatchObject({ 0: 'lime_dye|§fb45', 45: 'arrow|§fPage 1 of 3', 53: 'arrow|§fPage 3 of 3' });
  press(44);
  expect([await answers(), windows()]).toEqual([['false 89'], ['first', 'sure', 'long', '-']]);
});

test('no click moves an item into or out of a form, answered or not, and it closes with its script', async () => {
  const { alex, task, press, menu, unload, answers, windows, send } = await start(
    `show(plain('one')); on('t:show', () => show(plain('two')));`,
  );
  const own = { uuid: alex.uuid };
  task('inventory.setItem', { ...own, slot: 0, item: { type: 'minecraft:stone', amount: 8 } });
  const [before, carried] = [menu(), task('inventory.getContents', own)];
  const HOTBAR = 9 + 27;
  const meddle = () => {
    for (const [mode, button] of [
      ['swap', 0],
      ['swap', 40],
      ['clone', 2],
      ['throw', 1],
      ['collect', 0],
    ])
      press(0, mode, button);
    press(HOTBAR, 'quickMove');
    press(HOTBAR);
    press(1);
    for (const [slot, button] of [
      [-999, 0],
      [1, 1],
      [2, 1],
      [-999, 2],
    ])
      press(slot, 'drag', button);
    press(HOTBAR);
    expect([menu(), task('inventory.getContents', own)]).toEqual([before, carried]);
  };
  meddle();
  expect(await answers()).toEqual([]);
  press(0, 'quickMove');
  press(0);
  meddle();
  expect(await answers()).toEqual(['false 0']);

  send('t:show');
  await answers();
  await unload('ui');
  expect([await answers(), windows()]).toEqual([['ScriptUnloadedError '], ['one', '-', 'two', '-']]);
  expect([task('inventory.getContents', own), task('world.getEntities')]).toEqual([carried, [alex.uuid]]);
});

test('a form is canceled when it is closed or cannot open, and rejects when the player quits', async () => {
  const { alex, task, shut, send, answers, windows } = await start(`
    show(plain('form'));
    on('t:show', () => show(plain('form')));
    on('t:close', () => uiManager.closeAllForms(player));
    on('t:huge', () => show(plain('huge').button('line\\n'.repeat(300))));
    try { new ModalFormData(); } catch (error) { console.log(error.message.slice(0, 30)); }`);
  const after = (act) => {
    act();
    return answers();
  };
  expect(await after(() => send('t:show'))).toEqual(['ModalFormData is not supported', 'true UserBusy']);
  expect(await after(shut)).toEqual(['true UserClosed']);
  expect(await after(() => ['t:show', 't:close'].map(send))).toEqual(['true UserClosed']);
  expect(await after(() => send('t:huge'))).toEqual(['InvalidArgumentError ']);

  send('t:show');
  await answers();
  task('inventory.create', { id: 'shop', size: 9, title: 'plugin', locked: false });
  expect(await after(() => task('inventory.open', { id: 'shop', uuid: alex.uuid }))).toEqual(['true UserClosed']);
  expect(await after(() => ['t:close', 't:show'].map(send))).toEqual(['true UserBusy']);
  expect(windows()).toEqual(['form', 'form', '-', 'form', 'plugin']);

  shut();
  send('t:show');
  await answers();
  expect(await after(() => alex.does.leave())).toEqual(['FormRejectError PlayerQuit']);
});
