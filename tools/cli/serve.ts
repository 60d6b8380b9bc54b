import { existsSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { fail } from '../../src/errors.js'
import { serve } from '../../src/server/serve.js'

export const SERVE_USAGE = `kata2d serve [files] [--port N] [--host ADDRESS] [--site FOLDER] [--data FOLDER] [--limit NAME=N]

  Runs the server of a game's matches and leaderboards, on loopback. It also reads PORT, HOST, DATABASE_URL,
  REDIS_URL, PUBLIC_ADDRESS and PROXIES from the environment.`

const USUAL_FILES = ['src/server', 'server', 'src/game', 'game'].flatMap((path) => [
  `${path}.ts`,
  `${path}.js`,
])

export async function serveCommand(args: string[]): Promise<void> {
  const parent = process.ppid
  const text = { type: 'string' } as const
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { port: text, host: text, site: text, data: text, limit: { ...text, multiple: true } },
  })
  const env = (name: string) => process.env[name] || undefined
  const files = positionals.length
    ? positionals
    : [
        USUAL_FILES.find(existsSync) ??
          fail('There is no src/game.ts here. Name the file that exports the game.'),
      ]
  const server = await serve(files, {
    port: Number(values.port ?? env('PORT') ?? 2567),
    host: values.host ?? env('HOST'),
    site: values.site ?? (existsSync('dist/index.html') ? 'dist' : undefined),
    data: values.data,
    databaseUrl: env('DATABASE_URL'),
    redisUrl: env('REDIS_URL'),
    publicAddress: env('PUBLIC_ADDRESS'),
    proxies: Number(env('PROXIES') ?? 0),
    limits: Object.fromEntries(
      (values.limit ?? []).map((pair) => [pair.split('=')[0], Number(pair.split('=')[1])]),
    ),
  })
  console.log(`Serving ${files.join(', ')} at ${server.url}`)

  let stoppingSince: number | undefined
  function stop(): void {
    // npx passes on a signal that the terminal has sent here too.
    if (stoppingSince !== undefined) return void (performance.now() - stoppingSince > 500 && process.exit(1))
    stoppingSince = performance.now()
    console.log('Stopping once the matches in progress have ended. Signal again to stop at once.')
    void server.close().then(() => process.exit())
  }
  process.on('SIGINT', stop).on('SIGTERM', stop)
  // npm runs a command through a shell, which may die of a signal without passing it on.
  if (env('npm_command'))
    setInterval(() => process.ppid !== parent && stoppingSince === undefined && stop(), 500).unref()
}
