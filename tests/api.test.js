import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readApi } from '../tools/api/declarations.js'
import { apiPages } from '../tools/api/pages.js'
import { stripInternal } from '../tools/api/strip-internal.js'
import { folderOf } from './support/files.js'
import { tsc } from './support/tools.js'

test('the API report and the reference are those of the source, and every export has a comment', async () => {
  const types = folderOf({})
  expect(await tsc('.', '-p', 'tsconfig.build.json', '--outDir', types)).toBe('')
  stripInternal(types)
  const { files, undocumented } = await apiPages(types)
  expect(undocumented).toEqual([])
  for (const [file, text] of Object.entries(files))
    expect(readFileSync(file, 'utf8'), `If the change is meant, run "npm run api". ${file}`).toBe(text)
})

test('the report follows a signature to what no entry exports, and refuses one that leads nowhere', () => {
  const folder = folderOf({})
  mkdirSync(join(folder, 'inner'))
  const write = (file, text) => writeFileSync(join(folder, file), text)
  write('index.d.ts', `export { open } from './inner/open.js'`)
  write('inner/open.d.ts', `export declare function open<T>({ a }?: T): import('./store.js').Store`)
  write('inner/store.d.ts', `type Row = 1; type Unused = 2; export interface Store { rows: Row[] }`)
  const read = () => readApi({ a: join(folder, 'index.d.ts') })
  const { entries, unexported } = read()
  expect(entries[0].exports[0].item.parts[0].signature).toBe('function open<T>(options?: T): Store')
  expect(unexported.map(({ name, usedBy }) => `${usedBy[0].name} > ${name}`)).toEqual([
    'open > Store',
    'Store > Row',
  ])
  write('inner/store.d.ts', 'export {}')
  expect(read).toThrow('The API uses Store')
})
