import { appendFileSync } from 'node:fs'

export { default } from './game.js'

export const signIn = async (credential) =>
  /^key of \w+$/.test(credential) ? { id: `id ${credential.slice(7)}`, name: credential.slice(7) } : undefined

export const onMatchEnd = (result) => appendFileSync(process.env.RESULTS_FILE, JSON.stringify(result))
