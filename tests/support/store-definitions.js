// Adds to this release's samples the names and defaults of its features, most of which the sample game does not use.
import { writeFileSync } from 'node:fs'
import { FOLDER, versions } from '../samples/observe.js'
import { describeDefinitions } from './definitions.js'

const { name } = await versions()
writeFileSync(`${FOLDER}/${name}/definitions.json`, JSON.stringify(await describeDefinitions()), {
  flag: 'wx',
})
