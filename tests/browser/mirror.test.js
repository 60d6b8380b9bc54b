import * as kata2d from 'kata2d'
import { launch } from 'kata2d/testing'
import { expect, test } from 'vitest'
import { useTab } from './page.js'
import { colorAt, save } from './pictures.js'

const tab = useTab()

const role = (name, label) => tab.page.getByRole(name, { name: label, exact: true })

/** Chromium's own accessibility tree, as lines of role, name and state. */
async function tree() {
  const { nodes } = await tab.cdp.send('Accessibility.getFullAXTree')
  const byId = new Map(nodes.map((node) => [node.nodeId, node]))
  const walk = (node) => (node ? [node, ...node.childIds.flatMap((id) => walk(byId.get(id)))] : [])
  return walk(nodes[0])
    .filter((node) => !node.ignored && node.name?.value && !/Root|Text/.test(node.role.value))
    .map((node) => {
      const states = node.properties.filter(
        ({ name, value }) => /checked|disabled/.test(name) && `${value.value}` === 'true',
      )
      return [node.role.value, node.name.value, node.value?.value, ...states.map(({ name }) => name)]
        .filter(Boolean)
        .join(' ')
    })
}

/** Play at (50, 30), Quit at (150, 30), which opens a dialog, a disabled button and a slider. */
function menu(k) {
  const start = k.scene('menu', {
    setup(world) {
      const size = { width: 80, height: 40 }
      const onClick = (_, __, { x, y }) => k.notes.push(`Play ${x},${y}`)
      world.spawn(k.button({ text: 'Play', x: 50, y: 30, ...size, onClick }))
      const quit = () =>
        world.push(k.dialog, { title: 'Sure?', buttons: [{ text: 'No', cancel: true }, { text: 'Yes' }] })
      world.spawn(k.button({ text: 'Quit', x: 150, y: 30, ...size, onClick: quit }))
      world.spawn(k.button({ text: 'Load', x: 50, y: 90, ...size, disabled: true, onClick }))
      const onChange = (_, __, value) => k.notes.push(value)
      world.spawn(
        k.slider({ label: 'Volume', x: 100, y: 160, width: 160, max: 10, step: 1, value: 4, onChange }),
      )
    },
  })
  return k.game({ start, width: 200, height: 200, use: [k.widgets] })
}

async function open(build = menu, argument, options) {
  await tab.open()
  await tab.mount(build, argument, { renderer: 'canvas', label: 'Game', ...options })
}

test('every control has its role, name and state before any key or tick', async () => {
  await open((k) => {
    const start = k.scene('all', {
      setup(world) {
        world.spawn(
          k.column(
            { anchor: 'center' },
            k.button({ text: 'Play' }),
            k.button({ text: 'Load', disabled: true }),
            k.toggle({ label: 'Music', value: true }),
            k.slider({ label: 'Volume', max: 10, value: 4 }),
            k.progressBar({ label: 'Health', value: 0.5 }),
            k.radioGroup({ label: 'Level', options: ['Easy', 'Hard'], value: 'Hard' }),
            k.textField({ label: 'Name', value: 'Ada' }),
          ),
        )
      },
    })
    return k.game({ start, width: 800, height: 800, use: [k.widgets] })
  })
  expect(await tree()).toEqual([
    'region Game',
    'button Play',
    'button Load disabled',
    'switch Music checked',
    'slider Volume 4',
    'progressbar Health 0.5',
    'radiogroup Level',
    'radio Easy',
    'radio Hard checked',
    'textbox Name Ada',
  ])
  await role('switch', 'Music').click()
  await role('radiogroup', 'Level').getByRole('radio', { name: 'Easy' }).click()
  await tab.step()
  expect(await tree()).toEqual(expect.arrayContaining(['switch Music', 'radio Easy checked', 'radio Hard']))
})

test('Tab and Shift+Tab go in, through and out', async () => {
  await tab.open({ height: 300 })
  const link = (id) =>
    tab.run((kit, name) => void Object.assign(kit.element('height:9px'), { id: name, tabIndex: 0 }), id)
  await link('before')
  await tab.mount(menu, null, { css: 'width:200px;height:200px', renderer: 'canvas', label: 'Game' })
  await link('after')
  await tab.page.focus('#before')
  const order = ['before', 'Game', 'Play', 'Quit', 'Volume', 'after']
  for (const [key, names] of [
    ['Tab', order],
    ['Shift+Tab', order.toReversed()],
  ]) {
    for (const name of names.slice(1)) {
      await tab.press(key)
      await tab.step(6)
      expect(await tab.focused()).toBe(name)
    }
  }
})

test('arrows move focus and a slider, and Enter and Space each click once', async () => {
  await open()
  await tab.press('ArrowDown', 'Enter')
  expect(await tab.notes(3)).toEqual(['Play 50,30'])
  await tab.page.keyboard.down('Space')
  await tab.step()
  await tab.page.keyboard.down('Space')
  await tab.step()
  await tab.page.keyboard.up('Space')
  expect(await tab.notes(3)).toEqual(['Play 50,30'])
  await tab.press('ArrowRight')
  expect(await tab.focused()).toBe('Quit')
  await tab.press('ArrowDown', 'ArrowRight', 'ArrowLeft', 'End', 'Home')
  expect(await tab.notes(3)).toEqual([5, 4, 10, 0])
})

test.for(['Control+Space', 'Alt+Enter'])('%s clicks once', async (keys) => {
  await open()
  await tab.press('Tab', keys)
  expect(await tab.notes(3)).toEqual(['Play 50,30'])
})

test('a dialog makes the scene below inert, and gives focus back', async () => {
  await open()
  await tab.press('Tab', 'Tab', 'Enter')
  await tab.step()
  expect(await tree()).toEqual(['region Game', 'dialog Sure?', 'button No', 'button Yes'])
  expect(await tab.focused()).toBe('No')
  await tab.press('Escape')
  await tab.step()
  expect(await role('dialog', 'Sure?').count()).toBe(0)
  expect(await tab.focused()).toBe('Quit')
})

test.for(['ArrowDown', 'Tab'])('%s walks a list whose rows come and go', async (key) => {
  await open((k) => {
    const row = (_, index) => k.button({ text: `Row ${index}`, width: 120, height: 36 })
    const list = k.scrollList({
      label: 'List',
      x: 100,
      y: 100,
      width: 160,
      height: 120,
      count: 5000,
      rowSize: 40,
      row,
    })
    const start = k.scene('list', { setup: (world) => void world.spawn(list) })
    return k.game({ start, width: 200, height: 200, use: [k.widgets] })
  })
  for (let index = 0; index < 14; index++) {
    await tab.press(key)
    expect(await tab.focused()).toBe(`Row ${index}`)
  }
  await tab.step(20)
  const { y, height } = await role('button', 'Row 13').boundingBox()
  expect([y >= 40, y + height <= 160, height]).toEqual([true, true, 36])
  expect(await role('button', 'Row 0').count()).toBe(0)
  await tab.press(key === 'Tab' ? 'Shift+Tab' : 'ArrowUp')
  expect(await tab.focused()).toBe('Row 12')
})

test('the focused control wears a ring, until a touch or until focus leaves the game', async () => {
  await open()
  const ringed = async () => colorAt(await tab.screenshot(), 50, 3) === 0xffffff
  expect(await ringed()).toBe(false)
  await tab.press('Tab')
  save('focus-ring', await tab.screenshot())
  expect(await ringed()).toBe(true)
  await tab.tap(150, 100)
  expect(await ringed()).toBe(false)
  await tab.press('ArrowDown')
  expect(await ringed()).toBe(true)
  await tab.run((kit) => (Object.assign(kit.element(''), { tabIndex: 0 }).focus(), kit.step(6)))
  expect(await ringed()).toBe(false)
})

function choices(k, radius) {
  const setup = (world) => {
    world.spawn(k.button({ text: 'OK', x: 100, y: 35, width: 80, height: 40 }))
    world.spawn(k.radioGroup({ label: 'Size', options: ['S', 'M', 'L'], value: 'M', x: 100, y: 150 }))
    world.spawn(k.button({ text: 'Back', x: 100, y: 270, width: 80, height: 40 }))
  }
  const shared = [k.Theme({ radius })]
  return k.game({ start: k.scene('choices', { setup }), width: 200, height: 300, use: [k.widgets], shared })
}

test('Tab stops once in a radio group, at its choice, in a page as in a test', async () => {
  await open(choices, 0)
  const player = await launch(choices(kata2d, 0))
  for (const [key, name] of [
    ['Tab', 'OK'],
    ['Tab', 'M'],
    ['ArrowUp', 'S'],
    ['Tab', 'Back'],
  ]) {
    await Promise.all([tab.press(key), player.press(key)])
    expect([await tab.focused(), player.controls.find(({ focused }) => focused).label]).toEqual([name, name])
  }
  await tab.press('Shift+Tab')
  expect(await tab.focused()).toBe('M')
})

test.for([
  [0, true],
  [20, false],
])("the ring has the theme's corners: %i", async ([radius, square]) => {
  await tab.open({ height: 300 })
  await tab.mount(choices, radius)
  await tab.press('Tab')
  const picture = await tab.screenshot()
  save(`focus-ring-${radius}`, picture)
  expect([colorAt(picture, 100, 8), colorAt(picture, 53, 8) === 0xffffff]).toEqual([0xffffff, square])
})

test('a screen reader, a finger and a mouse each click once, at the right point', async () => {
  await open()
  const clicks = async () => (await tab.settle(), tab.notes(3))
  await role('button', 'Play').evaluate((element) => element.click())
  await role('button', 'Load').evaluate((element) => element.click())
  expect(await clicks()).toEqual(['Play 50,30'])
  await tab.tap(22, 41)
  expect(await clicks()).toEqual(['Play 22,41'])
  await tab.mouse('click', 71, 18)
  expect(await clicks()).toEqual(['Play 71,18'])
  await role('button', 'Play').click({ position: { x: 5, y: 7 } })
  expect(await clicks()).toEqual(['Play 15,17'])
})

test('labels and announcements that look like HTML stay text', async () => {
  const text = '"><img src=x onerror="kit.notes.push(1)"><b>'
  await open(
    (k, words) => {
      const start = k.scene('odd', {
        setup(world) {
          world.spawn(
            k.button({ text: words, x: 100, y: 40, width: 99, onClick: () => world.announce(words) }),
          )
          world.spawn(k.textField({ label: words, placeholder: words, value: words, x: 100, y: 140 }))
        },
      })
      return k.game({ start, width: 200, height: 200, use: [k.widgets] })
    },
    text,
    { label: text },
  )
  await tab.press('Tab', 'Enter', 'Enter')
  expect(await tree()).toEqual([`region ${text}`, `button ${text}`, `textbox ${text} ${text}`])
  expect(await tab.page.locator('[aria-live=polite] > *').allTextContents()).toEqual([text, text])
  expect(await tab.page.locator('img, b').count()).toBe(0)
})

test('reduced motion is known at the start, and when it changes', async () => {
  await tab.page.emulateMedia({ reducedMotion: 'reduce' })
  await open()
  const reduced = () => tab.run((kit) => (kit.step(), window.app.world.screen.reducedMotion))
  expect(await reduced()).toBe(true)
  await tab.page.emulateMedia({ reducedMotion: 'no-preference' })
  await expect.poll(reduced).toBe(false)
})

test('the mirror follows a change of scene while a thumb stays on a stick', async () => {
  await open((k) => {
    const over = k.scene('over', {
      setup: (world) =>
        void world.spawn(k.button({ text: 'Again', x: 100, y: 40, onClick: () => k.notes.push('Again') })),
    })
    const start = k.scene('play', {
      setup(world) {
        world.spawn(k.stick({ x: 50, y: -50, radius: 30 }))
        world.spawn(k.actionButton({ action: 'jump', x: -50, y: -50, radius: 20 }))
        world.spawn(k.button({ text: 'End', x: 100, y: 40, onClick: () => world.go(over) }))
      },
    })
    return k.game({ start, width: 200, height: 200, use: [k.actions] })
  })
  const jump = await role('button', 'jump').elementHandle()
  await tab.down(50, 150, 0)
  await tab.down(150, 150, 1)
  await tab.tap(100, 40, 2)
  expect(await tree()).toEqual(['region Game', 'button Again'])
  expect(await jump.evaluate((element) => element.isConnected)).toBe(true)
  await tab.tap(100, 40, 2)
  expect(await tab.notes()).toEqual(['Again'])
  await tab.upAll()
  await tab.step()
  expect(await jump.evaluate((element) => element.isConnected)).toBe(false)
})

/** A field across the top. It notes what is submitted, and the keys that the game sees. */
function form(k) {
  const note = k.system('note', ({ input }) => void k.notes.push(...input.pressed))
  const start = k.scene('form', {
    systems: [note],
    setup(world) {
      const onSubmit = (_, __, value) => k.notes.push(`submit ${value}`)
      const field = world.spawn(
        k.textField({ label: 'Name', x: 100, y: 40, width: 180, maxLength: 6, onSubmit }),
      )
      window.field = () => world.get(field, k.TextField)
    },
  })
  return k.game({ start, width: 200, height: 200, use: [k.widgets] })
}

async function openField() {
  await open(form)
  await tab.tap(100, 40)
  await tab.run((kit) => kit.until(() => document.activeElement.localName === 'input'))
  await tab.step()
}

/** What the game and the input hold, after a tick. */
const values = () =>
  tab.run((kit) => (kit.step(), [window.field().value, document.querySelector('input').value]))

test('a tapped field takes the keys, up to its length, and Enter submits once', async () => {
  await openField()
  await tab.page.keyboard.type('wa sd')
  await tab.press('ArrowLeft', 'Backspace')
  expect(await values()).toEqual(['wa d', 'wa d'])
  await tab.page.keyboard.type('12345')
  expect(await values()).toEqual(['wa 12d', 'wa 12d'])
  save('text-field', await tab.screenshot())
  await tab.page.keyboard.down('Enter')
  await tab.press('Enter')
  expect(await tab.notes(2)).toEqual(['submit wa 12d'])
  await tab.run(() => void (window.field().value = 'set'))
  expect(await values()).toEqual(['set', 'set'])
  await tab.tap(100, 150)
  await tab.press('KeyW')
  expect(await tab.notes()).toEqual(['KeyW'])
  expect(await values()).toEqual(['set', 'set'])
})

test('Chinese is composed undisturbed, and Enter does not submit meanwhile', async () => {
  await openField()
  const compose = (text) =>
    tab.cdp.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length })
  await compose('ni')
  await tab.step()
  await compose('ni hao ma')
  expect((await values())[1]).toBe('ni hao ma')
  for (const type of ['rawKeyDown', 'keyUp'])
    await tab.cdp.send('Input.dispatchKeyEvent', {
      type,
      key: 'Enter',
      code: 'Enter',
      windowsVirtualKeyCode: 13,
    })
  await tab.cdp.send('Input.insertText', { text: '你好吗' })
  expect(await values()).toEqual(['你好吗', '你好吗'])
  await compose('shijie')
  await tab.step()
  await tab.cdp.send('Input.insertText', { text: '世界和平' })
  expect(await values()).toEqual(['你好吗世界和', '你好吗世界和'])
  expect(await tab.notes()).toEqual([])
  await tab.press('Enter')
  expect(await tab.notes()).toEqual(['submit 你好吗世界和'])
})

test('a field that is reached by Tab keeps what is typed before the next tick', async () => {
  await open(form)
  await tab.page.keyboard.press('Tab')
  await tab.page.keyboard.type('ab')
  expect(await values()).toEqual(['ab', 'ab'])
  expect(await tab.notes()).toEqual([])
})

test('a field keeps focus while the player is in another window', async () => {
  await openField()
  // A window that loses focus says so at its active element, which stays the active one.
  await tab.run(() => document.activeElement.dispatchEvent(new FocusEvent('focusout', { bubbles: true })))
  await tab.step(6)
  expect(await tab.focused()).toBe('Name')
})

test('Enter in a field does not submit a form that the game is in', async () => {
  await openField()
  await tab.run((kit) => {
    const around = document.body.appendChild(document.createElement('form'))
    around.addEventListener('submit', (event) => (event.preventDefault(), kit.notes.push('form')))
    around.append(window.app.canvas.parentNode)
    document.querySelector('input').focus()
  })
  await tab.press('Enter')
  expect(await tab.notes()).toEqual(['submit '])
})

test('a field can be tapped over a backdrop that clicks, and so can a button on the field', async () => {
  await open((k) => {
    const setup = (world) => {
      const run = () => k.notes.push('backdrop')
      world.spawn(k.Transform({ x: 100, y: 100 }), k.HitArea({ width: 200, height: 200 }), k.OnClick({ run }))
      world.spawn(k.textField({ label: 'Name', x: 100, y: 40, width: 180 }))
      const onClick = () => k.notes.push('clear')
      world.spawn(k.button({ text: 'X', x: 170, y: 38, width: 30, height: 30, onClick }))
    }
    return k.game({ start: k.scene('form', { setup }), width: 200, height: 200, use: [k.widgets] })
  })
  await tab.mouse('click', 100, 40)
  expect([await tab.notes(1), await tab.focused()]).toEqual([[], 'Name'])
  await tab.mouse('click', 170, 38)
  expect(await tab.notes(1)).toEqual(['clear'])
})

test.for(['serif', 'bold serif', 'italic 40px serif'])("a field is edited in the theme's %s", async (css) => {
  await open((k, font) => {
    const setup = (world) => void world.spawn(k.textField({ label: 'Name', x: 100, y: 40 }))
    const shared = [k.Theme({ font, fontSize: 20 })]
    return k.game({ start: k.scene('form', { setup }), width: 200, height: 200, use: [k.widgets], shared })
  }, css)
  const { fontSize, fontFamily } = await role('textbox', 'Name').evaluate((input) => {
    const style = getComputedStyle(input)
    return { fontSize: style.fontSize, fontFamily: style.fontFamily }
  })
  expect([fontSize, fontFamily]).toEqual(['20px', 'serif'])
})

test('a key stays held when the control that has focus goes', async () => {
  await open((k) => {
    const setup = (world) =>
      void world.spawn(k.button({ text: 'Got it', x: 100, y: 40, onClick: (_, hint) => world.despawn(hint) }))
    return k.game({ start: k.scene('play', { setup }), width: 200, height: 200 })
  })
  await tab.page.keyboard.down('KeyD')
  await tab.press('Tab', 'Enter')
  const held = await tab.run((kit) => (kit.step(2), window.app.world.input.held))
  await tab.page.keyboard.up('KeyD')
  expect(held).toEqual(['KeyD'])
})

test('focus that the game gives by itself reaches the page in that tick', async () => {
  await open(form)
  await tab.run((k) => window.app.world.focus(window.app.world.find([k.TextField])[0]))
  await tab.step()
  expect(await tab.focused()).toBe('Name')
})

test('an element follows its control’s role', async () => {
  await open((k) => {
    const setup = (world) => world.spawn(k.Box, k.Accessible({ label: 'Chest' }))
    return k.game({ start: k.scene('main', { setup }), width: 200, height: 200 })
  })
  await tab.run((k) => window.app.world.add(window.app.world.find([k.Box])[0], k.OnClick))
  await tab.step(5)
  expect(await tree()).toEqual(['region Game', 'button Chest'])
})

test('inside a shadow root, the page’s focus follows the game’s', async () => {
  await tab.open()
  await tab.page.evaluate(`(async () => {
    const shadow = (window.shadow = kit.element('').attachShadow({ mode: 'open' }))
    const parent = shadow.appendChild(document.createElement('div'))
    window.app = kit.mount((${menu})(kit), parent, { renderer: 'canvas' })
    await app.ready
    app.focus()
    kit.frame()
  })()`)
  await tab.press('ArrowDown', 'ArrowRight')
  const label = await tab.run(() => window.shadow.activeElement.ariaLabel)
  await tab.run(() => window.app.destroy())
  expect(label).toBe('Quit')
})
