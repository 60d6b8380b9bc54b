import { cp, mkdir, mkdtemp, readFile, symlink } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { build } from 'vite'

/** Makes a folder with the built package installed in it, beside its dependencies and some `others`. */
export async function projectWith(others = []) {
  const project = await mkdtemp(join(tmpdir(), 'kata2d-project-'))
  const installed = join(project, 'node_modules/kata2d')
  await build({ logLevel: 'error', build: { outDir: join(installed, 'dist') } })
  await cp('package.json', join(installed, 'package.json'))
  await cp('tools/server', join(installed, 'tools/server'), { recursive: true })
  const { dependencies } = JSON.parse(await readFile('package.json', 'utf8'))
  for (const name of [...Object.keys(dependencies), ...others]) {
    await mkdir(dirname(join(project, 'node_modules', name)), { recursive: true })
    await symlink(resolve('node_modules', name), join(project, 'node_modules', name))
  }
  return project
}
