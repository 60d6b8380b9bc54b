// The services that one page talks to. They are slow and fail as the dice say, and each run that is sent is checked.
import assert from 'node:assert/strict'
import { localScores } from 'kata2d/testing'
import { game } from './game.js'

const SCORES = 'kata2d/scores'

export class Outside {
  /** What the server has made of each run: its `board`, and an `id` and a `score`, or else an `error`. */
  verdicts = []
  services
  #roll
  #census
  #scores
  #waiting = []

  constructor(roll, census, assets) {
    this.#roll = roll
    this.#census = census
    this.#scores = localScores(game, { assets, seed: roll(1e9) })
    const echo = (request) => this.#later(() => request)
    this.services = {
      advert: echo,
      shop: echo,
      [SCORES]: (request) => this.#later(() => this.#serve(request)),
    }
  }

  /** Answers some of the requests that wait, in any order, or all of them. */
  async answer(all = false) {
    const due = this.#waiting.filter(() => all || !this.#roll(3))
    this.#waiting = this.#waiting.filter((each) => !due.includes(each))
    for (const settle of due) await settle(!all && !this.#roll(12))
  }

  /** Throws if the server has refused a run, and forgets the verdicts. */
  takeAccepted() {
    const verdicts = this.verdicts.splice(0)
    for (const { error } of verdicts) assert.equal(error?.message, undefined, 'An honest run was refused.')
    return verdicts
  }

  #later(work) {
    return new Promise((resolve, reject) => {
      this.#waiting.push(async (fails) => {
        this.#census.count(fails ? 'requests failed' : 'requests answered')
        try {
          if (fails) throw new Error('The network is down.')
          resolve(await work())
        } catch (error) {
          reject(error)
        }
      })
    })
  }

  async #serve(request) {
    const answer = this.#scores.services[SCORES](request)
    // After a restore, a page may send a run again under a ticket that is spent. That has thrown by now.
    if (request.type !== 'submit') return answer
    const { board } = request
    await answer.then(
      (entry) => this.verdicts.push({ board, ...entry }),
      (error) => this.verdicts.push({ board, error }),
    )
    return answer
  }
}
