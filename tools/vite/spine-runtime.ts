import type { Plugin } from 'vite'

const PACKAGE = '@esotericsoftware/spine-core'

/** An import cannot catch its own failure, so `kata2d/spine` cannot say what to install. This says it, in a test too. */
export function spineRuntime(): Plugin {
  return {
    name: 'kata2d:spine-runtime',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^kata2d\/spine$/ },
      async handler(id, importer) {
        const isFoundFrom = async (file: string | undefined) => {
          const found = await this.resolve(PACKAGE, file)
          // Vite puts a stub in the place of an optional peer that is missing.
          return !!found && !found.id.includes('vite-optional-peer-dep')
        }
        if (await isFoundFrom(importer)) return
        // A kata2d that is linked from a checkout has its own.
        const entry = await this.resolve(id, importer)
        if (entry && !(await isFoundFrom(entry.id)))
          this.error(
            `kata2d/spine needs Spine's runtime, and a Spine licence. Run: npm install ${PACKAGE}@4.2`,
          )
      },
    },
  }
}
