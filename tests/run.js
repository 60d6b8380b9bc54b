// `npm test`. Its parts run side by side, because the browser tests spend much of their time waiting for frames.
import { exec } from 'node:child_process'

const started = performance.now()

const run = (script) =>
  new Promise((resolve) => {
    exec(`npm run --silent ${script}`, { maxBuffer: Infinity }, (error, stdout, stderr) => {
      const seconds = Math.round((performance.now() - started) / 1000)
      const verdict = `${script} ${error ? `FAILED (${error.signal ?? `code ${error.code}`})` : 'passed'}, by ${seconds} s`
      console.log(error ? verdict : `${stdout}${stderr}${verdict}`)
      resolve({ failed: !!error, output: stdout + stderr, verdict })
    })
  })

const parts = await Promise.all(['check', 'test:node', 'test:browser'].map(run))

// What failed comes last, where a reader looks first, and where a log that keeps only its end still has it.
for (const { failed, output } of parts) if (failed) console.log(output)
console.log(`\n${parts.map(({ verdict }) => verdict).join('\n')}`)
if (parts.some(({ failed }) => failed)) process.exitCode = 1
