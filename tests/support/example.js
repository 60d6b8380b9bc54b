// The package and the README's example, as a newcomer gets them.
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { createCanvas } from '@napi-rs/canvas'
import { run } from './tools.js'

/** Builds and packs the checkout into a folder, and returns the tarball's path. */
export async function pack(folder) {
  const printed = await run('.', 'npm', 'pack', '--silent', '--pack-destination', folder)
  return join(folder, printed.trim().split('\n').at(-1))
}

/** Its hero is plain green. */
export async function writeExample(project) {
  const readme = await readFile('README.md', 'utf8')
  for (const [, code, name] of readme.matchAll(/```ts\n(\/\/ ([\w.]+\.ts)[^]*?)```/g)) {
    await writeFile(join(project, name), code)
  }
  await writeFile(join(project, 'package.json'), '{ "type": "module" }')
  await writeFile(
    join(project, 'index.html'),
    '<!doctype html><link rel="icon" href="data:,"><script type="module" src="main.ts"></script>',
  )
  const hero = createCanvas(128, 32)
  Object.assign(hero.getContext('2d'), { fillStyle: '#0f0' }).fillRect(0, 0, 128, 32)
  await mkdir(join(project, 'public'))
  await writeFile(join(project, 'public/hero.png'), await hero.encode('png'))
}
