// A vite plugin that puts the manual in the demo site, at `manual/`.
import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { filesForModels } from './llms.js'

export function manual() {
  let writing
  return {
    name: 'manual',
    // The manual takes far longer to build than the games.
    apply: (_, { mode }) => mode !== 'games-only',

    configureServer(server) {
      let started
      server.middlewares.use((request, response, next) => {
        if (request.url.startsWith('/llms')) {
          const text = filesForModels()[request.url.slice(1)]
          return text ? response.setHeader('Content-Type', 'text/plain; charset=utf-8').end(text) : next()
        }
        if (!request.url.startsWith('/manual/')) return next()
        // It starts with its first reader, so that the games do not wait for it.
        started ??= import('vitepress').then(({ createServer }) =>
          createServer(import.meta.dirname, {
            middlewareMode: true,
            hmr: { server: server.httpServer },
          }),
        )
        return started.then(({ middlewares }) => middlewares(request, response, next), next)
      })
      server.httpServer?.once('close', async () => (await started)?.close())
    },

    generateBundle() {
      const { root, build } = this.environment.config
      writing = resolve(root, build.outDir)
    },

    async closeBundle() {
      if (!writing) return
      const { build } = await import('vitepress')
      await build(import.meta.dirname, { outDir: join(writing, 'manual') })
      for (const [file, text] of Object.entries(filesForModels())) writeFileSync(join(writing, file), text)
    },
  }
}
