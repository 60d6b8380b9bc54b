/** Places by priority, least first. The order of ties depends only on what was pushed since it was cleared. */
export class Heap {
  size = 0
  #places = new Int32Array(256)
  #priorities = new Float64Array(256)

  push(place: number, priority: number): void {
    if (this.size === this.#places.length) this.#grow()
    const places = this.#places
    const priorities = this.#priorities
    let at = this.size++
    // A newcomer passes its equals, so that a search follows one of many equal paths to its end.
    while (at && priorities[(at - 1) >> 1] >= priority) {
      const parent = (at - 1) >> 1
      places[at] = places[parent]
      priorities[at] = priorities[parent]
      at = parent
    }
    places[at] = place
    priorities[at] = priority
  }

  pop(): number {
    const places = this.#places
    const priorities = this.#priorities
    const first = places[0]
    const size = --this.size
    const priority = priorities[size]
    let at = 0
    for (let child = 1; child < size; child = at * 2 + 1) {
      if (child + 1 < size && priorities[child + 1] < priorities[child]) child++
      if (priorities[child] >= priority) break
      places[at] = places[child]
      priorities[at] = priorities[child]
      at = child
    }
    places[at] = places[size]
    priorities[at] = priority
    return first
  }

  #grow(): void {
    const [places, priorities] = [new Int32Array(this.size * 2), new Float64Array(this.size * 2)]
    places.set(this.#places)
    priorities.set(this.#priorities)
    this.#places = places
    this.#priorities = priorities
  }
}
