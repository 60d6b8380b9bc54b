// Compiles the library with neither DOM nor Node types, so that the simulation cannot reach a host by accident.
// A feature names its host code, which the compiler then follows, so the errors in such files are dropped.
import { spawnSync } from 'node:child_process'

const HOST_CODE =
  /^(src\/browser\/|src\/extend\/(page|download|elements)\.|src\/draw\/(gl\/|lab\/|mixed\/|triangles\/|(clip-to|cutouts|develop|draw-list|label)\.)|\w+\/[\w-]+\/(page|paint)\/|systems\/gestures\/recogniser\.)/

const { stdout, stderr } = spawnSync('npx tsc -p tsconfig.simulation.json', { shell: true, encoding: 'utf8' })
const errors = stdout.split(/\n(?! )/).filter(Boolean)
if (!errors.some((error) => HOST_CODE.test(error))) errors.push(`The DOM was not kept out. ${stderr}`)
for (const error of errors.filter((each) => !HOST_CODE.test(each))) {
  console.error(error)
  process.exitCode = 1
}
