import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
import manifest from './package.json' with { type: 'json' }
import {
  executableCommand,
  fileOf,
  keepPackageUrls,
  pathOf,
  stripShaderComments,
} from './tools/library-build.js'

const { browserslist, dependencies, peerDependencies } = manifest

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url))

/** Lets the demo and the tests import the public entries by name, from source. */
export const alias = [
  { find: /^kata2d$/, replacement: here('index.ts') },
  { find: /^kata2d\/(extend|browser|testing|server)$/, replacement: here('src/$1/index.ts') },
  { find: /^kata2d\/(net|rigid|spine)$/, replacement: here('systems/$1/index.ts') },
  { find: /^kata2d\/(devtools|vite)$/, replacement: here('tools/$1/index.ts') },
]

export default defineConfig({
  resolve: { alias },
  plugins: [keepPackageUrls],
  build: {
    lib: {
      entry: [
        'index.ts',
        'src/extend/index.ts',
        'src/browser/index.ts',
        'systems/net/index.ts',
        'src/testing/index.ts',
        'src/server/index.ts',
        'systems/rigid/index.ts',
        'systems/spine/index.ts',
        'tools/devtools/index.ts',
        'tools/vite/index.ts',
        'tools/cli/main.ts',
      ],
      formats: ['es'],
    },
    target: browserslist.map((browser) => browser.replace(/(_saf)? /, '')),
    minify: false,
    rolldownOptions: {
      external: [
        /^node:/,
        ...Object.keys({ ...dependencies, ...peerDependencies }).map((name) => new RegExp(`^${name}(/|$)`)),
      ],
      plugins: [stripShaderComments, executableCommand],
      optimization: { inlineConst: { mode: 'all', pass: 3 } },
      preserveEntrySignatures: 'allow-extension',
      output: {
        entryFileNames: ({ facadeModuleId }) => `${pathOf(facadeModuleId!)}.js`,
        chunkFileNames: 'parts/[name].js',
        minifyInternalExports: false,
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [{ name: fileOf, debugName: 'files' }],
        },
      },
    },
  },
  test: {
    // The default leaves one core idle, which on two is half the machine.
    maxWorkers: '100%',
    // The engine has no module state, and importing it afresh for each file would double the time.
    isolate: false,
    // Games make much short-lived garbage, and a larger nursery collects it less often.
    execArgv: ['--max-semi-space-size=64'],
    // These only end a hang. CI runs both projects at once, so a test may have a fifth of the machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 150_000 } },
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['tests/**/*.test.js'],
          exclude: ['tests/browser/**'],
        },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.js'],
          globalSetup: 'tests/browser/serve.js',
        },
      },
    ],
  },
})
