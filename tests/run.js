// `npm test`. Its parts run side by side, because the browser tests spend much of their time waiting for frames.
import { exec } from 'node:child_process'

const started = performance.now()
for (const script of ['check', 'test:node', 'test:browser']) {
  exec(`npm run --silent ${script}`, { maxBuffer: Infinity }, (error, stdout, stderr) => {
    const seconds = Math.round((performance.now() - started) / 1000)
    console.log(`${stdout}${stderr}${script} ${error ? 'FAILED' : 'passed'}, by ${seconds} s`)
    if (error) process.exitCode = 1
  })
}
