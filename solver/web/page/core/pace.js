// The pauses between moves that the player only watches. Any touch or key ends them all.

export class Pace {
  #listening = new AbortController();
  #hurried = new Promise((hurry) => {
    const { signal } = this.#listening;
    for (const type of ["pointerdown", "keydown", "click"])
      addEventListener(type, hurry, { capture: true, signal });
  });

  /** @param {number} milliseconds */
  pause(milliseconds) {
    return Promise.race([this.#hurried, new Promise((wake) => setTimeout(wake, milliseconds))]);
  }

  end() {
    this.#listening.abort();
  }
}
