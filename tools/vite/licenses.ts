import type { Plugin, ResolvedBuildOptions } from 'vite'

/** The MPL asks for this as well as for its text. */
const SOURCE = `
## Source code

bitecs is used unmodified, under the Mozilla Public License 2.0. Its source is at
https://github.com/NateTheGreatt/bitECS.
`

/** The file that vite writes the notices to, if it writes one. */
export function noticesFile({ license }: Pick<ResolvedBuildOptions, 'license'>): string | undefined {
  if (!license) return undefined
  return license === true ? '.vite/license.md' : license.fileName
}

/** Has vite write the notices where they are published with the game, since hosts often leave out `.vite`. */
export function licenses(): Plugin {
  return {
    name: 'kata2d-licenses',
    apply: 'build',
    config: ({ build }) => ({ build: { license: build?.license ?? { fileName: 'licenses.md' } } }),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const notices = bundle[noticesFile(this.environment.config.build) ?? '']
        if (notices?.type === 'asset' && /^## bitecs /m.test(`${notices.source}`)) notices.source += SOURCE
      },
    },
  }
}
