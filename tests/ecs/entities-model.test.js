import * as fc from 'fast-check'
import { component, Parent } from 'kata2d'
import { expect, test } from 'vitest'
import { dice, oneScene, range } from '../support/games.js'

const KINDS = [
  component('A', { n: 0 }),
  component('B', { n: 1, text: '' }),
  component('C', { n: 2, on: false }),
]

/** The same rules with nothing clever in them: a map in spawn order, of maps. */
class Model {
  entities = new Map()

  find(kinds) {
    return [...this.entities.keys()].filter((entity) => this.matches(entity, kinds))
  }

  matches(entity, kinds) {
    return this.entities.has(entity) && kinds.every((kind) => this.entities.get(entity).has(kind))
  }

  parentOf(entity) {
    return this.entities.get(entity).get(Parent)?.entity
  }

  children(parent) {
    return this.find([Parent]).filter((entity) => this.parentOf(entity) === parent)
  }

  add(entity, kind, values) {
    this.entities.get(entity).set(kind, { ...kind.defaults, ...values })
  }

  despawn(entity) {
    if (this.entities.delete(entity)) for (const child of this.children(entity)) this.despawn(child)
  }
}

/** Cheaper than `expect`, which matters at this many calls. */
function same(actual, expected, what) {
  const [a, b] = [JSON.stringify(actual), JSON.stringify(expected)]
  if (a !== b) throw new Error(`${what} is ${a} in the world, and ${b} in the model`)
}

function refusal(attempt) {
  try {
    attempt()
    return ''
  } catch (error) {
    return error.message
  }
}

/** Plays operations on a world and on the model. Each is a name, and a seed for its details. */
async function compare(operations, model = new Model()) {
  const { player, world } = await oneScene()
  const handles = []
  let roll
  const anyHandle = () => handles[roll(handles.length)] ?? 0
  const anyLive = () => [...model.entities.keys()][roll(model.entities.size)]
  const someKinds = () => KINDS.filter(() => roll(2))
  const valuesFor = (kind) => ({
    ...(roll(3) && { n: roll(1000) / 10 }),
    ...(kind === KINDS[1] && { text: `t${roll(9)}` }),
    ...(kind === KINDS[2] && { on: !roll(2) }),
  })

  const act = {
    spawn() {
      const parts = someKinds().map((kind) => [kind, valuesFor(kind)])
      if (model.entities.size && !roll(5)) parts.push([Parent, { entity: anyLive() }])
      const entity = world.spawn(parts.map(([kind, values]) => kind(values)))
      same(handles.includes(entity), false, 'A reused handle')
      handles.push(entity)
      model.entities.set(entity, new Map())
      for (const [kind, values] of parts) model.add(entity, kind, values)
    },
    despawn(_, entity = anyHandle()) {
      world.despawn(entity)
      model.despawn(entity)
    },
    add(_, entity = anyLive(), kind = KINDS[roll(3)], values = valuesFor(kind)) {
      if (!entity) return
      world.add(entity, kind(values))
      model.add(entity, kind, values)
    },
    remove(_, entity = anyHandle(), kind = [...KINDS, Parent][roll(4)]) {
      world.remove(entity, kind)
      model.entities.get(entity)?.delete(kind)
    },
    adopt(_, child = anyLive(), parent = anyLive()) {
      if (!child) return
      let above = parent
      while (above && above !== child) above = model.parentOf(above)
      const link = () => world.add(child, Parent({ entity: parent }))
      same(refusal(link).includes('cannot be a child of itself'), !!above, 'Refusing a circle')
      if (!above) model.add(child, Parent, { entity: parent })
    },
    flood: () => range(roll(150)).forEach(() => act.spawn()),
    cull: () => model.find([]).forEach((entity) => roll(3) || act.despawn(0, entity)),
    each(depth, kinds = someKinds()) {
      const waiting = model.find(kinds)
      const next = () => {
        while (waiting.length && !model.matches(waiting[0], kinds)) waiting.shift()
        return waiting.shift()
      }
      let budget = 6
      world.each(kinds, (...cursors) => {
        const entity = cursors.pop()
        same(entity, next(), 'The next entity')
        if (!roll(4) && budget-- > 0) {
          for (const _ of range(2))
            act[['spawn', 'despawn', 'add', 'remove', 'columns', 'each'][roll(depth < 2 ? 6 : 5)]](depth + 1)
        }
        if (!model.matches(entity, kinds)) return
        kinds.forEach((kind, index) => {
          const values = model.entities.get(entity).get(kind)
          same(cursors[index], values, kind.name)
          cursors[index].n = ++values.n
        })
      })
      same(next(), undefined, 'What the loop left')
    },
    columns(_, kind = KINDS[roll(3)]) {
      world.columns([kind], ({ n }, rows, entities) => {
        same(
          Array.from(rows, (row) => entities[row]),
          model.find([kind]),
          'The rows',
        )
        for (const row of rows) {
          n[row] += 0.5
          model.entities.get(entities[row]).get(kind).n += 0.5
        }
      })
    },
    // Gaps are closed at the end of a tick.
    tick: () => player.step(),
    rewind: () => player.restore(player.snapshot()),
    check() {
      for (const kinds of [[], someKinds(), [Parent]]) same(world.find(kinds), model.find(kinds), 'find()')
      for (const entity of handles) {
        world.alive(roll(2) ? handles.at(-1) : anyHandle())
        same(world.alive(entity), model.entities.has(entity), `alive(${entity})`)
        for (const kind of [...KINDS, Parent]) {
          const values = world.has(entity, kind) ? world.get(entity, kind) : undefined
          same(values, model.entities.get(entity)?.get(kind), `${kind.name} of ${entity}`)
        }
      }
      for (const entity of range(5).map(anyHandle))
        same(world.children(entity), model.children(entity), 'children()')
    },
  }
  for (const [name, seed] of [...operations, ['check', 0]]) {
    roll = dice(seed)
    await act[name](0)
  }
}

const NAMES = 'spawn despawn add remove adopt flood cull each each columns tick tick rewind check'.split(' ')
const operations = fc.array(fc.tuple(fc.constantFrom(...NAMES), fc.noBias(fc.nat())), {
  maxLength: 50,
  size: 'max',
})

test('a world agrees with a plain model under churn, nested loops, growth and compaction', async () => {
  const property = fc.asyncProperty(operations, (list) => compare(list))
  await expect(fc.assert(property, { seed: 1, numRuns: 80 })).resolves.toBeUndefined()
})

test('the comparison catches a model that lets children outlive their parents', async () => {
  const wrong = new Model()
  wrong.despawn = (entity) => wrong.entities.delete(entity)
  const list = ['flood', 'flood', 'cull'].map((name, index) => [name, 1000 + index])
  await expect(compare(list, wrong)).rejects.toThrow('in the model')
})
